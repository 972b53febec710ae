import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { beginLobby } from '../../sharing/host/stages';
import { OptimisticMatch } from '../../sharing/optimistic-match';
import type { Replica } from '../../sharing/replica';
import type { Session } from '../../sharing/session';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { Page } from '../../ui/page';
import type { LoadedMatch, Onward } from '../match/loaded-match';
import { Playing } from '../match/playing';
import { Message } from '../message';
import { whyRefused } from './notifier';
import { phonesOf } from './phones';
import { LOBBY_ROUTE } from './routes';
import { SeatPicker } from './seat-picker';
import { sessionOf } from './sessions';
import { ConnectionStrip, Elsewhere, NewsStrip, SeatRequest } from './strips';

function optimisticMatchOf({ phone }: Session, replica: Replica): OptimisticMatch {
  return new OptimisticMatch(
    phone,
    replica,
    () => performance.now(),
    (reason) => {
      const why = whyRefused(reason, replica);
      const words = reason.code === 'no-seat' || reason.code === 'not-yours' ? why : `That didn’t count. ${why}`;
      notify(words);
      return { code: 'declined', words };
    },
  );
}

interface Props {
  loaded: LoadedMatch;
  session: Session;
}

function SharedTable({ loaded, session, replica }: Props & { replica: Replica }): JSX.Element {
  const { phone } = session;
  const { store } = phone;
  const { role } = phone.status.value;
  const match = useMemo(() => optimisticMatchOf(session, replica), [session, replica]);
  const shared = useMemo(() => {
    const onward: Onward = {
      role,
      share: (next) => session.share(replica.game, next),
      openLobby: () => (beginLobby(phone), navigate(LOBBY_ROUTE, 'replace')),
    };
    return { ...loaded, match, phones: phonesOf(phone), onward };
  }, [loaded, match, role, store.members.value, store.seatCount.value, store.hostKey.value]);
  return (
    <>
      <ConnectionStrip session={session} />
      <NewsStrip session={session} />
      <SeatRequest session={session} />
      {phone.place.value === undefined ? (
        <Page title="Who are you?">
          <p class="px-1 text-muted">
            You have joined a match of {match.rules.standing(match.state).title ?? loaded.game.title}. Pick your seat.
          </p>
          <SeatPicker session={session} />
        </Page>
      ) : (
        <Playing loaded={shared} />
      )}
    </>
  );
}

/** A match that is played on several phones. */
export function SharedPlaying({ loaded }: Pick<Props, 'loaded'>): JSX.Element | null {
  const session = useLoaded(() => sessionOf(loaded), [loaded]);
  if (!session) return null;
  if (session.ended.value === 'elsewhere') return <Elsewhere />;
  const { replica } = session.phone;
  if (replica?.stage.key !== loaded.match.key) {
    return <Message title="On to the next match">It opens as soon as it has arrived from the host.</Message>;
  }
  return <SharedTable loaded={loaded} session={session} replica={replica} />;
}
