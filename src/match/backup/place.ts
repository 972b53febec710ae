import type { StoredMatch } from '../../storage/logs';

/** Where a match from a file goes. `copied`: it and a stored one started alike, and went different ways. */
export type Placement =
  | { readonly outcome: 'known' | 'extended'; readonly stored: StoredMatch }
  | { readonly outcome: 'added' | 'copied'; readonly stored?: undefined };

function sortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal as JSON, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || JSON.stringify(a, sortedKeys) === JSON.stringify(b, sortedKeys);
}

function sharedLength(a: StoredMatch, b: StoredMatch): number {
  const parting = a.entries.findIndex((entry, index) => !sameJson(entry, b.entries[index]));
  return parting < 0 ? a.entries.length : parting;
}

/**
 * Compares a match with the stored ones that may be copies of it. It goes by their logs and not by their ids, since
 * two phones give the same copy different ids.
 */
export function place(match: StoredMatch, candidates: readonly StoredMatch[]): Placement {
  const kin = candidates
    .map((stored) => ({ stored, shared: sharedLength(match, stored) }))
    .filter(({ stored, shared }) => shared > 0 || stored.summary.id === match.summary.id)
    .toSorted((a, b) => b.shared - a.shared);
  const whole = kin.find(({ shared }) => shared === match.entries.length);
  if (whole) return { outcome: 'known', stored: whole.stored };
  // A damaged log must not spoil a shorter one that still opens.
  const shorter = kin.find(
    ({ stored, shared }) => shared === stored.entries.length && (!match.summary.damaged || stored.summary.damaged),
  );
  if (shorter) return { outcome: 'extended', stored: shorter.stored };
  return { outcome: kin.length > 0 ? 'copied' : 'added' };
}
