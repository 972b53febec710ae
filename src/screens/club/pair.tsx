// Pairs two members' phones directly, with no match and no relay.
import { Radio } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Club } from '../../club/club';
import { clubOffer, isFromOwnClub, PairedEnd } from '../../club/links/paired';
import { keepAwake } from '../../pwa/wake-lock';
import { writeCode, type ClubOffer } from '../../sharing/protocol/codes';
import type { Link } from '../../sharing/transport/link';
import { beginPairing, type Pairing } from '../../sharing/transport/pairing';
import { Button } from '../../ui/button';
import { notify } from '../../ui/notices';
import { Sheet } from '../../ui/sheet';
import { Advice, Copyable, QrCode } from '../sharing/code-views';
import { useLasting, useLeaving } from '../sharing/hooks';
import { Offering, type Purpose } from '../sharing/offering';
import { pairingAdvice, SCAN_ADVICE_DELAY } from '../sharing/pairing-words';
import { CODE_FAULTS, NO_NETWORK, NO_WEBRTC, OTHER_CLUB, OWN_CODE, PAIRED } from '../sharing/words';

const FOR_A_MATCH = 'That code is for a match. To play in it, tap “Join a match” at home and read it there.';

interface Reply {
  readonly code: string;
  readonly pairing: Pairing;
  readonly link: Link;
}

/** Resolves to the reply, or to what is wrong. */
export async function replyToClub(offer: ClubOffer): Promise<Reply | string> {
  if (!isFromOwnClub(offer)) return OTHER_CLUB;
  const pairing = await beginPairing(offer.ice).catch(() => undefined);
  if (!pairing) return NO_WEBRTC;
  const [end, { ice }] = [new PairedEnd(), pairing];
  const link = ice.addresses.length > 0 ? end.link(pairing, offer.key) : undefined;
  if (link) return { code: writeCode({ kind: 'reply', key: end.key, ice, to: offer.ice.user }), pairing, link };
  pairing.connection.close();
  return ice.addresses.length > 0 ? CODE_FAULTS.damaged : NO_NETWORK;
}

interface ReplyingProps {
  reply: Reply;
  onPaired: () => void;
  onAgain: () => void;
}

/** The second half of pairing: it shows this phone's reply until the other has read it. */
export function Replying({ reply, onPaired, onAgain }: ReplyingProps): JSX.Element {
  const isUp = reply.link.up.value;
  const isLate = useLasting(true, SCAN_ADVICE_DELAY);
  useEffect(() => {
    if (!isUp) return;
    notify(PAIRED);
    onPaired();
  }, [isUp]);
  useEffect(keepAwake, []);
  useLeaving(() => reply.pairing.channel.readyState === 'open' || reply.link.close(), reply);
  return (
    <>
      <p class="leading-tight">Now let the other phone scan this reply.</p>
      <QrCode text={reply.code} label="This phone’s reply as a QR code" />
      <Copyable text={reply.code} label="This phone’s reply" />
      {isLate && <Advice trouble="If the other phone has scanned it and nothing happens:" tips={pairingAdvice()} />}
      <Button onClick={onAgain}>Start again</Button>
    </>
  );
}

/** Both phones may have opened this. The one that reads the other's code first gives up its own, and replies. */
function PairSheet({ club, onClose }: { club: Club; onClose: () => void }): JSX.Element {
  const [end] = useState(() => new PairedEnd());
  const [reply, setReply] = useState<Reply>();
  const purpose: Purpose = {
    offerWith: (ice) => clubOffer(club.id, end.key, ice),
    pair: (pairing, peerKey) => end.link(pairing, peerKey) !== undefined,
    async takeOffer(offer) {
      if (offer.kind !== 'club') return FOR_A_MATCH;
      const outcome = offer.key === end.key ? OWN_CODE : await replyToClub(offer);
      if (typeof outcome === 'string') return outcome;
      setReply(outcome);
      return undefined;
    },
  };
  return (
    <Sheet title="Pair with a member" onClose={onClose}>
      {reply ? (
        <Replying reply={reply} onPaired={onClose} onAgain={() => setReply(undefined)} />
      ) : (
        <Offering purpose={purpose} noun="code" onPaired={onClose}>
          Tap <b>Pair with a member</b> on the other phone too. One phone scans the other’s code, and then shows a reply
          for the other to scan.
        </Offering>
      )}
    </Sheet>
  );
}

export function PairButton({ club }: { club: Club }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Radio /> Pair with a member
      </Button>
      {isOpen && <PairSheet club={club} onClose={() => setOpen(false)} />}
    </>
  );
}
