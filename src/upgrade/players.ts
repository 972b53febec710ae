// In version 1, everyone with one name was one person, a merge was a renaming, and a seat with no name typed became a
// player called "Player 1" or after its gang.
import * as v from 'valibot';
import { Name } from '../../machines/kit/events';
import { sameName } from '../../machines/kit/names';
import type { RecordCopy } from '../backup/file-format';
import { isGuest, type Profile } from '../players/profiles';
import { APP, type StoredMatch } from '../storage/rows';

const OldProfile = v.object({
  name: Name,
  into: v.optional(v.nullable(Name)),
  /** The name from before a merge. */
  was: v.optional(Name),
  guest: v.optional(v.boolean()),
});
type OldProfile = v.InferOutput<typeof OldProfile>;

const Names = v.array(v.object({ name: v.string() }));
const Start = v.object({ event: v.object({ players: Names, gangs: Names }) });

const isUnnamed = (name: string): boolean => /^player \d+$/i.test(name);

/** The names of the gangs that stood in for their players. */
function gangNamesIn(matches: readonly StoredMatch[]): string[] {
  const names = matches.flatMap(({ entries: [start] }) => {
    if (!v.is(Start, start)) return [];
    const { players, gangs } = start.event;
    return players.flatMap(({ name }, seat) => (sameName(name, gangs[seat]?.name ?? '') ? name : []));
  });
  return [...new Set(names)];
}

/** The rows of the players as they are now, with one for each seat of these matches that had none. */
export function upgradePlayers(
  rows: readonly RecordCopy[],
  matches: readonly StoredMatch[],
  hasRecord: (id: string) => boolean,
): RecordCopy[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (const { playerId: id, name } of matches.flatMap(({ summary }) => (summary.sample ? [] : summary.seats))) {
    const row = { game: APP, kind: 'player', id, updatedAt: 0, value: { name }, history: { seen: [], edits: {} } };
    if (!byId.has(id) && !isGuest(id) && !hasRecord(id)) byId.set(id, row);
  }
  const all = [...byId].flatMap(([id, { value }]): [string, OldProfile][] =>
    v.is(OldProfile, value) ? [[id, value]] : [],
  );
  const earlier = all.filter(([, { into }]) => into === null);
  const gangNames = gangNamesIn(matches);
  const profiles = new Map<string, Profile>();
  for (const [id, old] of all.toSorted(([, a], [, b]) => Number(!!a.was) - Number(!!b.was))) {
    const isFirst = old.into === undefined;
    const guest = old.guest || isUnnamed(old.name) || (isFirst && gangNames.some((name) => sameName(name, old.name)));
    const namesakes = guest || !isFirst ? [] : earlier.filter(([, { name }]) => sameName(name, old.name));
    // Ids that were merged as one player can be separated as one.
    const [into = old.into ?? null] = namesakes.find(([, { was }]) => was === old.was) ?? namesakes[0] ?? [];
    profiles.set(id, { name: (into && old.was) || old.name, into, ...(guest && { guest }) });
    if (isFirst) earlier.push([id, old]);
  }
  return [...byId.values()].map((row) => ({ ...row, value: profiles.get(row.id) ?? row.value }));
}
