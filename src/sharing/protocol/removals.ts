// A removal stands on every phone that hears of it, whichever phone is the host by then.
import { mayHost } from './election';
import { hash, randomHex } from './keys';
import { LIMITS, type Removal } from './messages';
import { without, type Party } from './party';

/** Gives this phone's shared key with another. */
type SharedKey = (key: string) => string | undefined;

function sealOf(sharedKey: string | undefined, removed: string): string {
  return hash('removal', sharedKey ?? randomHex(32), removed);
}

export function isRemoved({ removals }: Party, key: string): boolean {
  return removals.some((removal) => removal.key === key);
}

export function removalOf(party: Party, host: string, guest: string, sharedKey: SharedKey): Removal {
  const stayers = Object.keys(without(party.members, [host, guest]));
  const seals = Object.fromEntries(stayers.map((key) => [key, sealOf(sharedKey(key), guest)]));
  return { key: guest, by: host, seals };
}

/** A watcher can pass on a removal, but can't make one up. A phone that could take over needs no seal. */
export function isGenuine(party: Party, me: string, reporter: string, removal: Removal, sharedKey: SharedKey): boolean {
  const { key, by, seals } = removal;
  if (key === me || isRemoved(party, key) || party.removals.length >= LIMITS.removals) return false;
  return mayHost(party, reporter) || (mayHost(party, by) && seals[me] === sealOf(sharedKey(by), key));
}

/**
 * The removed phone knows the invitation's secret, so that is replaced. It may have used it already, to join under another
 * key while this phone knew nothing. So only the phones that its remover knew stay, and those in `kept`.
 */
export function withRemoval(party: Party, removal: Removal, kept: readonly string[]): Partial<Party> {
  const stayers = [removal.by, ...Object.keys(removal.seals), ...kept].filter((key) => key !== removal.key);
  const gone = Object.keys(party.members).filter((key) => !stayers.includes(key));
  return { removals: [...party.removals, removal], members: without(party.members, gone), secret: randomHex(16) };
}
