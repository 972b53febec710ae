import { at } from '../../machines/kit/lists';
import { cleanName, freeName, sameName } from '../../machines/kit/names';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { Evening } from '../evening/record';
import type { Summary } from '../storage/rows';
import type { Person, Players } from './people';
import { chainOf, profiles, type Profile } from './profiles';
import { seatings } from './seating';

export interface Renaming {
  readonly name: string;
  /** The other player who has that name. */
  readonly into?: Person;
}

export type RenameRefusal =
  | { readonly code: 'no-name' }
  | { readonly code: 'met'; readonly other: Person; readonly match: Summary }
  | { readonly code: 'entered'; readonly other: Person; readonly evening: Evening };

/** Someone who has been merged into a person, and can be separated again with all who were merged into them. */
export interface Part {
  readonly id: string;
  /** The name that they would have alone. */
  readonly name: string;
  readonly ids: readonly string[];
}

type Undo = () => void;

/** What giving a person the typed name would come to, or why it can't be done. `matches` are under present ids. */
export function planRename(
  { people }: Players,
  matches: readonly Summary[],
  person: Person,
  typed: string,
  evenings: readonly Evening[] = [],
): Result<Renaming, RenameRefusal> {
  const name = cleanName(typed);
  if (!name) return fail({ code: 'no-name' });
  const other = people.find((each) => each.id !== person.id && sameName(each.name, name));
  if (!other) return ok({ name });
  const match = matches.find(({ seats }) => [person, other].every(({ id }) => seats.some((s) => s.playerId === id)));
  if (match) return fail({ code: 'met', other, match });
  // Those in a series are whoever sits in its matches.
  const evening = evenings.find(
    ({ format, entrants }) =>
      format !== 'series' && [person, other].every(({ ids }) => entrants.flat().some(({ id }) => ids.includes(id))),
  );
  return evening ? fail({ code: 'entered', other, evening }) : ok({ name: other.name, into: other });
}

function change(players: Players, id: string, profile: Profile): Undo {
  profiles.put(id, profile);
  return () => profiles.put(id, players.profiles.get(id) ?? profile);
}

/** Renames a person or merges them into another, and does the same in the seats that setup remembers. */
export async function rename(players: Players, person: Person, { name, into }: Renaming): Promise<Undo> {
  const isTheirs = (typed: string): boolean => sameName(cleanName(typed), person.name);
  const tables = [...(await seatings.all())].filter(([, names]) => names.some(isTheirs));
  const undo = change(players, person.id, into ? { name: person.name, into: into.id } : { name, into: null });
  for (const [game, names] of tables)
    seatings.put(
      game,
      names.map((typed) => (isTheirs(typed) ? name : typed)),
    );
  return () => {
    undo();
    for (const [game, names] of tables) seatings.put(game, names);
  };
}

export function partsOf({ profiles: all, people }: Players, person: Person): Part[] {
  const taken = people.map(({ name }) => name);
  return person.ids.flatMap((id) => {
    const profile = all.get(id);
    if (id === person.id || !profile) return [];
    const ids = person.ids.filter((other) => chainOf(all, other).includes(id));
    return { id, ids, name: freeName(profile.name, taken) };
  });
}

export function separate(players: Players, { id, name }: Part): Undo {
  // Where two phones each merged one player into the other, the one who stays must stop pointing at the one who leaves.
  const person = at(chainOf(players.profiles, id).toReversed(), 0);
  const stays = change(players, person, { name, ...players.profiles.get(person), into: null });
  const leaves = change(players, id, { name, into: null });
  return () => [leaves, stays].forEach((undo) => undo());
}
