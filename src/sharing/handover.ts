// When a match that began on one phone is shared, the host holds every seat's secrets. Each goes to the phone that takes
// its seat, and back to the host if that phone picks another. A secret that a guest made itself never moves.
import type { Secrets } from '../match/secrets';
import type { PartyStore } from './party-store';
import { commitmentTo } from './protocol/commitments';
import type { HandshakeBody } from './protocol/messages';
import type { Peer } from './protocol/peer';

function only(secrets: Secrets, isWanted: (secret: Secrets[string], commitment: string) => unknown): Secrets {
  return Object.fromEntries(Object.entries(secrets).filter(([commitment, secret]) => isWanted(secret, commitment)));
}

/** Stores what a host or a guest has handed over, forgets what it has stored, and returns what to tell it. */
export function handOver(store: PartyStore, peer: Peer): Pick<HandshakeBody, 'secrets' | 'stored'> {
  const { stage, term } = store.now;
  const { platform, key } = store;
  const { secrets: offered = {}, stored = [], stage: theirs } = peer.handshake ?? {};
  if (stage?.kind !== 'match' || theirs !== stage.key || store.seatCount.peek() === 0) return {};
  const serverOf = (seat: number): string => store.holderOf(seat) ?? term.host;
  const own = platform.secretsOf(stage.key);
  const taken = only(offered, (secret, name) => serverOf(secret.seat) === key && commitmentTo(secret) === name);
  const fresh = Object.entries(only(taken, (_, name) => !own[name]));
  // A guest with no place, as under a new invitation, may be about to take the same seat again.
  const hasChosen = term.host === key || store.placeOf(key) !== undefined;
  const isDue = ({ seat, received }: Secrets[string]): unknown =>
    hasChosen && serverOf(seat) === peer.key && (received ?? term.host === key);
  const kept = only(own, (secret, name) => !(isDue(secret) && stored.includes(name)));
  if (fresh.length > 0 || Object.keys(kept).length < Object.keys(own).length) {
    const received = fresh.map(([name, secret]) => [name, { ...secret, received: true }] as const);
    platform.saveSecrets(stage.key, { ...kept, ...Object.fromEntries(received) });
  }
  return { secrets: only(kept, isDue), stored: Object.keys(taken) };
}
