import { Radio } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepAwake } from '../../pwa/wake-lock';
import { routeOf } from '../../sharing/protocol/codes';
import { LIMITS } from '../../sharing/protocol/messages';
import { findRelay, type RelayInfo } from '../../sharing/transport/relay';
import type { Session } from '../../sharing/session';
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
import { Copyable, QrCode } from './code-views';
import { Elsewhere } from './strips';
import { useLasting, useLeaving } from './hooks';
import { PairSheet } from './pair-sheet';
import { LostHost, Roster, SeatPicker } from './roster';
import { sessionOf } from './sessions';
import { OBSTACLES } from './words';

/** In bytes, what a relay counts for an entry beside its text. */
const ENTRY_COST = 200;
const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;
/** In milliseconds, how long the relay may be silent before the host is told. */
const RELAY_WARNING_DELAY = 2000;

function RelayCard({ session, relay }: { session: Session; relay: RelayInfo | undefined }): JSX.Element {
  const isDown = useLasting(session.lobby?.connected.value === false, RELAY_WARNING_DELAY);
  if (!relay && !session.lobby) {
    return (
      <Card title="Through a relay">
        <p>
          There is no relay at this address. To use one, run <b>roundkeeper --relay --host 0.0.0.0</b> on a laptop on
          the same network, and open the address that it prints on every phone.
        </p>
      </Card>
    );
  }
  // On the relay's own computer, the page's address is one that no phone can open.
  const isLocal = LOOPBACK.test(location.hostname);
  const link = new URL(routeOf(session.invitation), (isLocal && relay?.origins[0]) || location.href).href;
  return (
    <Card title="Through this relay">
      <Problem>
        {isDown && 'The relay isn’t answering. Start it again, and the phones find each other by themselves.'}
      </Problem>
      <p>Each player points their phone’s camera at this, or opens the link.</p>
      <QrCode text={link} label="The invitation as a QR code" />
      <a
        data-testid="invite-link"
        href={link}
        target="_blank"
        rel="noreferrer"
        class="block min-h-11 truncate py-2.5 text-tint underline"
      >
        {link}
      </a>
      <Copyable text={link} label="The invitation’s link" />
      {isLocal && relay?.origins.length === 0 && (
        <p class="text-warn">
          This relay listens on this computer alone. To let phones in, start it with --host 0.0.0.0.
        </p>
      )}
    </Card>
  );
}

function Invitations({ session, relay }: { session: Session; relay: RelayInfo | undefined }): JSX.Element {
  const [pairing, setPairing] = useState(false);
  const cards = [
    <Card key="direct" title="Directly">
      <p>For phones on the same Wi-Fi or hotspot, with Roundkeeper on each. It needs no internet.</p>
      <Button look={session.lobby ? 'tinted' : 'primary'} large onClick={() => setPairing(true)}>
        <Radio /> Pair a phone
      </Button>
    </Card>,
    <RelayCard key="relay" session={session} relay={relay} />,
  ];
  return (
    <>
      {session.lobby ? cards.toReversed() : cards}
      {pairing && <PairSheet session={session} onClose={() => setPairing(false)} />}
    </>
  );
}

function Phones({ id, session, relay }: { id: string; session: Session; relay: RelayInfo | undefined }): JSX.Element {
  const { phone } = session;
  const { role, obstacle } = phone.status.value;
  const isAlone = (): boolean => phone.isHost && Object.keys(phone.party.members).length === 1;
  useEffect(keepAwake, []);
  // If nobody joined and there is no relay link to open later, stop sharing when the player leaves this page.
  useLeaving(() => isAlone() && !session.lobby && session.leave(), session);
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
      <Problem>{obstacle && OBSTACLES[obstacle]}</Problem>
      {role === 'cut-off' && obstacle !== 'removed' && <LostHost session={session} />}
      {role === 'host' && <Invitations session={session} relay={relay} />}
      {!isAlone() && <Roster session={session} />}
      <Card title="This phone’s seat">
        <SeatPicker session={session} />
      </Card>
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
    const { entries } = live.match;
    // Allow only half of the limit, so that the match has room to grow.
    if (JSON.stringify(entries).length + ENTRY_COST * entries.length > LIMITS.document / 2) {
      return (
        <Message title="Too long to share" back={matchRoute(id)}>
          This match’s log is over {LIMITS.document / 2e6} MB, which is more than a phone can be sent. Export it
          instead.
        </Message>
      );
    }
    const [session, relay] = await Promise.all([sessionOf(opened.value), findRelay()]);
    if (relay) session.useRelay();
    return (
      <div class="contents" style={hue(game.hue)}>
        <Phones id={id} session={session} relay={relay} />
      </div>
    );
  }, [id]);
  return page ?? null;
}
