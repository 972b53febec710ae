import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readCode, writeCode, type Code, type Ice } from '../../sharing/protocol/codes';
import { beginPairing, finishPairing, type Pairing } from '../../sharing/transport/pairing';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { notify } from '../../ui/notices';
import { Problem } from '../../ui/problem';
import { Advice, closeCamera, CodeReader, Copyable, openCamera, QrCode } from './code-views';
import { useLeaving } from './hooks';
import { pairingAdvice } from './pairing-words';
import { CODE_FAULTS, NO_NETWORK, NO_WEBRTC, PAIRED } from './words';

/** In milliseconds. Two phones that can reach each other meet in well under a second. */
const PAIRING_TIMEOUT = 6000;

/** A browser hides its address from a page that may not use the camera, so that is asked for first. */
async function offerWithCamera(): Promise<Pairing | string> {
  const camera = await openCamera().catch(() => undefined);
  const pairing = await beginPairing().catch(() => undefined);
  closeCamera(camera);
  if (pairing?.ice.addresses.length) return pairing;
  pairing?.connection.close();
  return pairing ? NO_NETWORK : NO_WEBRTC;
}

/** What two phones are being paired for. */
export interface Purpose {
  offerWith(ice: Ice): Code;
  /** Uses the connection once it opens. False if `peerKey` is not a usable key. */
  pair(pairing: Pairing, peerKey: string): boolean;
  /** Takes a code that isn't a reply, and resolves to what is wrong with it, if anything is. */
  takeOffer(offer: Exclude<Code, { kind: 'reply' }>): Promise<string | undefined>;
}

interface Props {
  purpose: Purpose;
  /** What the other phone is expected to show. */
  noun: 'code' | 'reply';
  /** Says what to do on the other phone. */
  children: ComponentChildren;
  onPaired: () => void;
}

function Attempt({ purpose, noun, children, onPaired, onAgain }: Props & { onAgain: () => void }): JSX.Element {
  const pairing = useLoaded(offerWithCamera, []);
  const [status, setStatus] = useState<'offering' | 'connecting' | 'failed'>('offering');
  const offering = typeof pairing === 'object' ? pairing : undefined;
  // An offer that nobody has answered is of no more use.
  useLeaving(() => offering?.connection.remoteDescription ?? offering?.connection.close(), offering);

  if (!pairing) return <p class="text-lg">Allow the camera, to scan the other phone’s reply.</p>;
  if (!offering || status === 'failed') {
    return (
      <>
        {typeof pairing === 'string' ? (
          <Problem>{pairing}</Problem>
        ) : (
          <Advice trouble="The phones can’t reach each other." tips={pairingAdvice()} />
        )}
        <Button look="primary" large onClick={onAgain}>
          Try again
        </Button>
      </>
    );
  }
  if (status === 'connecting')
    return (
      <p role="status" class="py-8 text-center text-xl">
        Connecting…
      </p>
    );

  const takeReply = async (text: string): Promise<string | undefined> => {
    const code = readCode(text);
    if (!code.ok) return CODE_FAULTS[code.error];
    if (code.value.kind !== 'reply') return purpose.takeOffer(code.value);
    if (code.value.to !== offering.ice.user)
      return 'That is the reply to an earlier code. Have the other phone read this one.';
    if (!purpose.pair(offering, code.value.key)) return CODE_FAULTS.damaged;
    setStatus('connecting');
    if (await finishPairing(offering, code.value.ice, PAIRING_TIMEOUT).catch(() => false)) {
      notify(PAIRED);
      onPaired();
    } else {
      offering.connection.close();
      setStatus('failed');
    }
    return undefined;
  };

  const code = writeCode(purpose.offerWith(offering.ice));
  return (
    <>
      <p class="leading-tight">{children} </p>
      <CodeReader noun={noun} onRead={takeReply}>
        <QrCode text={code} label="This phone’s code as a QR code" />
      </CodeReader>
      <Copyable text={code} label="This phone’s code" />
    </>
  );
}

/** The first half of pairing directly: it shows a code, and reads the other phone's reply. */
export function Offering(props: Props): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onAgain={() => setAttempt(attempt + 1)} />;
}
