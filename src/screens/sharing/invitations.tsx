import { Radio } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../sharing/session';
import { findRelay, type RelayInfo } from '../../sharing/transport/relay';
import { Button } from '../../ui/button';
import { Card } from '../../ui/page';
import { Sheet } from '../../ui/sheet';
import { Offering, type Purpose } from './offering';
import { RelayCard } from './relay-card';

/** A session for a page that invites, and the relay that served the app. It uses that relay unless it has one already. */
export async function withRelay(
  starting: Promise<Session>,
): Promise<{ session: Session; relay: RelayInfo | undefined }> {
  const [session, relay] = await Promise.all([starting, findRelay()]);
  if (relay && !session.lobby) session.useRelay();
  return { session, relay };
}

function hosting(session: Session): Purpose {
  return {
    offerWith: (ice) => ({ kind: 'offer', key: session.phone.key, ice, invitation: session.invitation }),
    pair: (pairing, peerKey) => session.pair(pairing, peerKey),
    takeOffer: async () => 'That is a host’s code. Enter the reply that the other phone shows after reading yours.',
  };
}

/** The two ways in which a host brings another phone in. */
export function Invitations({ session, relay }: { session: Session; relay: RelayInfo | undefined }): JSX.Element {
  const [pairing, setPairing] = useState(false);
  const hasRelay = session.membership.value.relay;
  const cards = [
    <Card key="direct" title="Directly">
      <p>For phones on the same Wi-Fi or hotspot, with Roundkeeper on each. It needs no internet.</p>
      <Button look={hasRelay ? 'tinted' : 'primary'} large onClick={() => setPairing(true)}>
        <Radio /> Pair a phone
      </Button>
    </Card>,
    <RelayCard key="relay" session={session} relay={relay} />,
  ];
  return (
    <>
      {hasRelay ? cards.toReversed() : cards}
      {pairing && (
        <Sheet title="Pair directly" onClose={() => setPairing(false)}>
          <Offering purpose={hosting(session)} noun="reply" onPaired={() => setPairing(false)}>
            On the other phone, tap <b>Join a match</b> on Roundkeeper’s home screen and scan this. Then scan the reply
            that it shows.
          </Offering>
        </Sheet>
      )}
    </>
  );
}
