import { NAME_LIMIT } from '../../../machines/kit/events';
import { fail, ok, type Result } from '../../../machines/kit/result';
import { profiles, sameName, seatings, type Person } from '../../match/players';
import type { Summary } from '../../storage/rows';
import { when } from '../summary-words';

/** Every real match, under the names that it was played with, and everyone who is known. */
export interface Register {
  readonly matches: readonly Summary[];
  readonly people: readonly Person[];
}

export interface Renaming {
  readonly name: string;
  /** Someone else has that name. */
  readonly merges: boolean;
}

/** Someone who has joined a person, and can be separated again. */
export interface Part {
  readonly ids: readonly string[];
  /** The name that it would have alone. */
  readonly name: string;
  readonly matches: number;
}

type Undo = () => void;

function seats(match: Summary, ids: readonly string[]): boolean {
  return match.seats.some(({ playerId }) => ids.includes(playerId));
}

/** What giving a person the typed name would come to, or why it can't be done. */
export function planRename({ matches, people }: Register, person: Person, typed: string): Result<Renaming, string> {
  const name = typed.trim();
  if (!name) return fail('A player needs a name.');
  const other = people.find((each) => each.id !== person.id && sameName(each.name, name));
  if (!other) return ok({ name, merges: false });
  const met = matches.find((match) => seats(match, person.ids) && seats(match, other.ids));
  return met
    ? fail(`${person.name} and ${other.name} sat in the same match (${when(met.startedAt)}), so they can’t be merged.`)
    : ok({ name: other.name, merges: true });
}

/** Renames all of a person's ids, and their remembered seats. */
export async function rename(person: Person, { name, merges }: Renaming): Promise<Undo> {
  const [stored, seated] = await Promise.all([profiles.all(), seatings.all()]);
  const before = person.ids.map((id) => [id, stored.get(id) ?? { name: person.name }] as const);
  const isTheirs = (typed: string): boolean => sameName(typed.trim(), person.name);
  const tables = [...seated].filter(([, names]) => names.some(isTheirs));
  for (const [id, { was }] of before) profiles.put(id, { name, was: was ?? (merges ? person.name : undefined) });
  for (const [game, names] of tables)
    seatings.put(
      game,
      names.map((typed) => (isTheirs(typed) ? name : typed)),
    );
  return () => {
    for (const [id, profile] of before) profiles.put(id, profile);
    for (const [game, names] of tables) seatings.put(game, names);
  };
}

/** The ids that have joined a person, by a merge or by an import under the same name. */
export async function partsOf({ matches, people }: Register, person: Person): Promise<Part[]> {
  const stored = await profiles.all();
  const joined = person.ids.slice(1);
  const wasOf = (id: string): string | undefined => stored.get(id)?.was;
  return joined.flatMap((id) => {
    // Ids that were merged as one player leave as one.
    const ids = wasOf(id) ? joined.filter((other) => wasOf(other) === wasOf(id)) : [id];
    if (ids[0] !== id) return [];
    const was = wasOf(id) ?? person.name;
    let name = was;
    for (let number = 2; people.some((each) => sameName(each.name, name)); number++) {
      name = `${was.slice(0, NAME_LIMIT - 4)} ${number}`;
    }
    return { ids, name, matches: matches.filter((match) => seats(match, ids)).length };
  });
}

export async function separate(person: Person, { ids, name }: Part): Promise<Undo> {
  const stored = await profiles.all();
  for (const id of ids) profiles.put(id, { name });
  return () => {
    for (const id of ids) profiles.put(id, stored.get(id) ?? { name: person.name });
  };
}
