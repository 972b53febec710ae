import * as v from 'valibot';
import { Name, type Player } from '../../machines/kit/events';
import { fail, ok, type Result } from '../../machines/kit/result';
import { newId, type Summary } from '../storage/rows';
import { APP, records } from '../storage/records';

/** `was` is the name that a player had before being merged into another. */
export const Profile = v.object({ name: Name, was: v.optional(Name) });

export const profiles = records(APP, 'player', Profile);
/** The names last typed for each game, seat by seat. */
export const seatings = records(APP, 'seating', v.array(v.string()));

export function sameName(a: string, b: string): boolean {
  return a.localeCompare(b, undefined, { sensitivity: 'accent' }) === 0;
}

/** The name of a seat whose player typed none. */
export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

/** Everyone with one name is one person, so merging players is renaming, and touches no log. */
export interface Person extends Player {
  /** Every id under which they have played. `id` is the first. */
  readonly ids: readonly string[];
}

/** Everyone with a profile, and anyone without one who has a seat in `matches`, as in an imported match. */
export async function knownPlayers(matches: readonly Summary[] = []): Promise<Person[]> {
  const all = await profiles.all();
  for (const { playerId, name } of matches.flatMap(({ seats }) => seats)) {
    if (!all.has(playerId)) all.set(playerId, { name });
  }
  const people: (Player & { ids: string[] })[] = [];
  // Merged ids go last, so that new matches don't leave with one that is separated again.
  for (const [id, { name }] of [...all].toSorted(([, a], [, b]) => Number(!!a.was) - Number(!!b.was))) {
    const known = people.find((person) => sameName(person.name, name));
    if (known) known.ids.push(id);
    else people.push({ id, name, ids: [id] });
  }
  return people;
}

/** A summary with each seat under its player's present id and name. */
export function renamed(summary: Summary, people: readonly Person[]): Summary {
  const seats = summary.seats.map((seat) => {
    const person = people.find(({ ids }) => ids.includes(seat.playerId));
    return person ? { ...seat, playerId: person.id, name: person.name } : seat;
  });
  return { ...summary, seats };
}

export async function lastSeating(game: string): Promise<string[]> {
  return (await seatings.get(game)) ?? [];
}

/** The players with these names, new ones for new names. The names are remembered for the game's next setup. */
export async function seatPlayers(
  game: string,
  typed: readonly string[],
  unnamed: (seat: number) => string = defaultName,
): Promise<Result<Player[], string>> {
  const names = typed.map((name, seat) => name.trim() || unnamed(seat));
  const repeated = names.find((name, seat) => names.slice(0, seat).some((other) => sameName(name, other)));
  if (repeated) return fail(`Two players are called “${repeated}”. Give each a name of their own.`);

  const known = await knownPlayers();
  seatings.put(game, [...typed]);
  return ok(
    names.map((name) => {
      const found = known.find((player) => sameName(player.name, name));
      if (found) return { id: found.id, name: found.name };
      const id = newId();
      profiles.put(id, { name });
      return { id, name };
    }),
  );
}
