import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ok } from '../../../machines/kit/result';
import { membershipSlot } from '../../club/choices';
import {
  readCode,
  readInvitation,
  readLink,
  writeCode,
  type ClubOffer,
  type Offer,
} from '../../sharing/protocol/codes';
import { publicKey } from '../../sharing/protocol/keys';
import type { Invitation } from '../../sharing/protocol/messages';
import { relayName } from '../../sharing/protocol/relay-address';
import { checkRelay } from '../../sharing/transport/check-relay';
import { membershipIn } from '../../sharing/membership';
import { beginPairing, type Pairing } from '../../sharing/transport/pairing';
import type { Session } from '../../sharing/session';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { Card, Page } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { addressWarning } from '../address-notice';
import { Message } from '../message';
import { useArrival, Waiting } from './arrival';
import { CodeReader, Copyable, QrCode } from './code-views';
import { sessionFor } from './sessions';
import { useLeaving } from './hooks';
import { pairingAdvice, SCAN_ADVICE_DELAY } from './pairing-words';
import { relayFaultWords } from './relay-form';
import { CODE_FAULTS, NO_NETWORK, NO_WEBRTC, OTHER_CLUB, OWN_CODE } from './words';

const TITLE = 'Join a match';
/** In milliseconds, how long a phone looks for the host on a relay before it says what to try. */
const RELAY_ADVICE_DELAY = 4000;

const NO_RELAY = ['Put this phone on the same network as the relay.', 'Check that it runs as “roundkeeper --relay”.'];
const NO_HOST = [
  'Wake the host’s phone, with the match or its invitation on the screen.',
  'Check that the link is whole, or scan it again.',
];

const LINK_FAULTS = {
  ...CODE_FAULTS,
  damaged: 'This invitation is cut short or has been changed. Ask the host for it again.',
  older:
    'This invitation is from an older Roundkeeper, which can’t play with this one. Update the other phone, and ask for a new invitation.',
  'not-https':
    'That invitation is to a relay without HTTPS, which this app can’t reach. Open it with the phone’s own camera or browser.',
};

function ByLink({ invitation }: { invitation: Invitation }): JSX.Element {
  const { relay } = invitation;
  const [attempt, setAttempt] = useState(0);
  const session = useLoaded(async () => {
    const joined = await sessionFor(invitation, 'link');
    joined.useRelay(relay);
    return joined;
  }, [attempt]);
  const fault = useLoaded(async () => relay && checkRelay(relay), []);
  useArrival(session, () => setAttempt(attempt + 1));
  // A guest never sees home, which says this too, and is on this page for only a moment.
  useEffect(() => {
    const warning = addressWarning();
    if (warning) notify(warning);
  }, []);
  const hasRelay = session?.lobby?.connected.value;
  return (
    <Page title={TITLE}>
      <Card>
        <p role="status" class="text-xl">
          Looking for the host…
        </p>
        {relay && (
          <p>
            The relay is <b class="wrap-anywhere">{relayName(relay)}</b>.
          </p>
        )}
        {relay && !hasRelay && <Problem>{fault && relayFaultWords(fault, relay)}</Problem>}
        {session && (hasRelay || !relay) && (
          <Waiting
            session={session}
            after={RELAY_ADVICE_DELAY}
            trouble={hasRelay ? 'The host’s phone isn’t answering.' : 'The relay isn’t answering.'}
            tips={hasRelay ? NO_HOST : NO_RELAY}
          />
        )}
      </Card>
    </Page>
  );
}

interface Replied {
  readonly session: Session;
  readonly pairing: Pairing;
  readonly reply: string;
}

async function replyTo({ key, ice, invitation }: Offer): Promise<Replied | string> {
  const known = membershipIn(invitation.lobby);
  if (known && publicKey(known.privateKey) === key) return OWN_CODE;
  const pairing = await beginPairing(ice).catch(() => undefined);
  if (!pairing) return NO_WEBRTC;
  const session = pairing.ice.addresses.length > 0 ? await sessionFor(invitation, 'code') : undefined;
  if (session?.pair(pairing, key)) {
    return {
      session,
      pairing,
      reply: writeCode({ kind: 'reply', key: session.phone.key, ice: pairing.ice, to: ice.user }),
    };
  }
  pairing.connection.close();
  return session ? CODE_FAULTS.damaged : NO_NETWORK;
}

/** The card with this phone's reply to a member of its club, or what is wrong. */
async function replyToMember(offer: ClubOffer, onAgain: () => void): Promise<JSX.Element | string> {
  if (!membershipSlot.value.peek()) return OTHER_CLUB;
  const { Replying, replyToClub } = await import('../club/pair');
  const reply = await replyToClub(offer);
  if (typeof reply === 'string') return reply;
  return (
    <Card title="Pair with a member">
      <Replying reply={reply} onPaired={() => navigate('#/club', 'replace')} onAgain={onAgain} />
    </Card>
  );
}

function ByCode(): JSX.Element {
  const [toMember, setToMember] = useState<JSX.Element>();
  const [replied, setReplied] = useState<Replied>();
  const [wasRemoved, setWasRemoved] = useState(false);
  useArrival(replied?.session, () => (setReplied(undefined), setWasRemoved(true)));
  useLeaving(() => replied?.pairing.channel.readyState === 'open' || replied?.pairing.connection.close(), replied);

  async function takeCode(text: string): Promise<string | undefined> {
    const [toClub] = /#\/join\/club\d[\w.-]*/.exec(text) ?? [];
    const link = toClub ? ok(toClub) : readLink(text, location.href);
    if (link.ok) {
      navigate(link.value, 'replace');
      return undefined;
    }
    if (link.error !== 'no-code') return LINK_FAULTS[link.error];
    const code = readCode(text);
    if (!code.ok) return CODE_FAULTS[code.error];
    if (code.value.kind === 'reply') return 'That is a guest’s reply. Enter the code that the host’s phone shows.';
    const outcome = await (code.value.kind === 'club'
      ? replyToMember(code.value, () => setToMember(undefined))
      : replyTo(code.value));
    if (typeof outcome === 'string') return outcome;
    if ('session' in outcome) setReplied(outcome);
    else setToMember(outcome);
    return undefined;
  }

  if (toMember) return <Page title={TITLE}>{toMember}</Page>;
  return (
    <Page title={TITLE}>
      {replied ? (
        <Card title="Now let the host scan this">
          <QrCode text={replied.reply} label="This phone’s reply as a QR code" />
          <Copyable text={replied.reply} label="This phone’s reply" />
          <Waiting
            session={replied.session}
            after={SCAN_ADVICE_DELAY}
            trouble="If the host has scanned it and nothing happens:"
            tips={pairingAdvice()}
          />
          <Button onClick={() => setReplied(undefined)}>Read a new code</Button>
        </Card>
      ) : (
        <Card title="Read the host’s code">
          <p>
            The host taps <b>Play on several phones</b> at home, or <b>Add a phone</b> in a match’s menu, and then{' '}
            <b>Pair a phone</b>. Both phones need to be on the same Wi-Fi or hotspot. An invitation to a relay can be
            read here too.
          </p>
          <Problem>{wasRemoved && 'This phone was removed before, so it needs pairing once more.'}</Problem>
          <CodeReader noun="code" onRead={takeCode} />
        </Card>
      )}
    </Page>
  );
}

/** `#/join` reads a host's code, and `#/join/<invitation>` finds a host on a relay. */
export function JoinPage({ invitation: text }: { invitation: string }): JSX.Element {
  if (!text) return <ByCode />;
  const invitation = readInvitation(text);
  if (!invitation.ok) return <Message title={TITLE}>{LINK_FAULTS[invitation.error]}</Message>;
  return <ByLink key={text} invitation={invitation.value} />;
}
