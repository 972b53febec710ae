import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { OptimisticMatch } from '../../sharing/optimistic-match';
import type { Session } from '../../sharing/session';
import { useLoaded } from '../../ui/loading';
import { notify } from '../../ui/notices';
import { Page } from '../../ui/page';
import type { LoadedMatch } from '../match/loaded-match';
import { Playing } from '../match/playing';
import { ConnectionStrip, Elsewhere, NewsStrip } from './strips';
import { SeatPicker } from './roster';
import { sessionOf } from './sessions';
import { reasonWords } from './words';

function optimisticMatchOf(session: Session): OptimisticMatch {
  return new OptimisticMatch(
    session.phone,
    () => performance.now(),
    (reason) => {
      const why = reasonWords(reason, session.phone.replica.seats);
      const words = reason.code === 'no-seat' ? why : `That didn’t count. ${why}`;
      notify(words);
      return { code: 'declined', words };
    },
  );
}

function SharedTable({ loaded, session }: { loaded: LoadedMatch; session: Session }): JSX.Element {
  const { phone } = session;
  const place = phone.place.value;
  const seat = typeof place === 'number' ? place : place === 'watching' ? null : undefined;
  const match = useMemo(() => optimisticMatchOf(session), [session]);
  const remoteSeats = Object.keys(phone.party.members)
    .map((key) => phone.placeOf(key))
    .flatMap((other) => (typeof other === 'number' && other !== place ? other : []));
  const shared = useMemo(() => ({ ...loaded, match, seat, remoteSeats }), [loaded, match, seat, remoteSeats.join()]);
  if (session.ended.value === 'elsewhere') return <Elsewhere />;
  return (
    <>
      <ConnectionStrip session={session} />
      <NewsStrip session={session} />
      {place === undefined ? (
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
export function SharedPlaying({ loaded }: { loaded: LoadedMatch }): JSX.Element | null {
  const session = useLoaded(() => sessionOf(loaded), [loaded]);
  return session ? <SharedTable loaded={loaded} session={session} /> : null;
}
