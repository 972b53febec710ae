import type { JSX } from 'preact';
import { beginLobby } from '../../sharing/host/stages';
import { LIMITS } from '../../sharing/protocol/messages';
import type { Session } from '../../sharing/session';
import type { RelayInfo } from '../../sharing/transport/relay';
import { Button, LinkButton } from '../../ui/button';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { matchRoute, navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { Card, Page } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { loadMatch } from '../match/loaded-match';
import { Unopened } from '../match/unopened';
import { Message } from '../message';
import { useLeaving } from './hooks';
import { Invitations, withRelay } from './invitations';
import { isOver } from './notifier';
import { LostHost, Roster } from './roster';
import { LOBBY_ROUTE } from './routes';
import { AllowOthers, SeatPicker } from './seat-picker';
import { routeAfter, sessionOf } from './sessions';
import { Elsewhere, SeatRequest } from './strips';
import { OBSTACLES } from './words';

/** In bytes, what a link's document takes for an entry beside its text. */
const ENTRY_COST = 200;

function Phones({ id, session, relay }: { id: string; session: Session; relay: RelayInfo | undefined }): JSX.Element {
  const { phone } = session;
  const { role, obstacle } = phone.status.value;
  const isAlone = (): boolean => phone.isHost && Object.keys(phone.party.members).length === 1;
  // If nobody joined and there is no relay link to open later, stop sharing when the player leaves this page.
  useLeaving(() => isAlone() && !session.lobby && session.live.peek() && session.leave(), session);
  if (session.ended.value === 'elsewhere') return <Elsewhere />;

  function leave(): void {
    navigate(matchRoute(id), 'replace');
    notify('This phone now plays the match alone.');
    session.leave();
  }

  return (
    <Page
      title={role === 'host' ? 'Add a phone' : 'Phones'}
      back={matchRoute(id)}
      footer={
        <LinkButton href={matchRoute(id)} look="primary" large>
          Back to the table
        </LinkButton>
      }
    >
      <SeatRequest session={session} />
      <Problem>{obstacle && OBSTACLES[obstacle]}</Problem>
      {role === 'cut-off' && obstacle !== 'removed' && <LostHost session={session} />}
      {role === 'host' && <Invitations session={session} relay={relay} />}
      {!isAlone() && <Roster session={session} />}
      <Card title="This phone’s seat">
        <SeatPicker session={session} />
        <AllowOthers session={session} />
      </Card>
      {role === 'host' && !isAlone() && isOver(session) && (
        <Button onClick={() => (beginLobby(phone), navigate(LOBBY_ROUTE, 'replace'))}>Another game</Button>
      )}
      <Button look="danger" onClick={leave}>
        {role === 'host' ? 'Stop sharing this match' : 'Leave, and play on alone'}
      </Button>
    </Page>
  );
}

/** `#/invite/<id>`: how other phones join a match, who is in it, and what to do when its host is lost. */
export function InvitePage({ id }: { id: string }): JSX.Element | null {
  const page = useLoaded(async () => {
    const opened = await loadMatch(id);
    if (!opened.ok) return <Unopened failure={opened.error} />;
    const { game, live } = opened.value;
    const { entries, key } = live.match;
    // Back can arrive here, and mustn't begin to share an old match again.
    const onward = routeAfter(key);
    if (onward) {
      navigate(onward, 'replace');
      notify('The phones have moved on from that match.');
      return null;
    }
    // Allow only half of the limit, so that the match has room to grow.
    if (JSON.stringify(entries).length + ENTRY_COST * entries.length > LIMITS.document / 2) {
      return (
        <Message title="Too long to share" back={matchRoute(id)}>
          This match’s log is over {LIMITS.document / 2e6} MB, which is more than a phone can be sent. Export it
          instead.
        </Message>
      );
    }
    const { session, relay } = await withRelay(sessionOf(opened.value));
    return (
      <div class="contents" style={hue(game.hue)}>
        <Phones id={id} session={session} relay={relay} />
      </div>
    );
  }, [id]);
  return page ?? null;
}
