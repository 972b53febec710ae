import { Radio } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../sharing/session';
import { findRelay, type RelayInfo } from '../../sharing/transport/relay';
import { Button } from '../../ui/button';
import { Card } from '../../ui/page';
import { PairSheet } from './pair-sheet';
import { RelayCard } from './relay-card';

/** A session for a page that invites, and the relay that served the app. It uses that relay unless it has one already. */
export async function withRelay(
  starting: Promise<Session>,
): Promise<{ session: Session; relay: RelayInfo | undefined }> {
  const [session, relay] = await Promise.all([starting, findRelay()]);
  if (relay && !session.lobby) session.useRelay();
  return { session, relay };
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
      {pairing && <PairSheet session={session} onClose={() => setPairing(false)} />}
    </>
  );
}
