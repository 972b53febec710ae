import * as v from 'valibot';
import type { Player } from '../../machines/kit/events';
import { cleanName, sameName } from '../../machines/kit/names';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { Seat } from '../../machines/kit/standing';
import { records } from '../records/store';
import { APP, newId } from '../storage/rows';
import { loadPlayers, reassigned, type Players, type SeatedMatch } from './people';
import { defaultName, guestId, isGuest, profiles } from './profiles';

/** The names last typed for each game, seat by seat. */
export const seatings = records(APP, 'seating', { schema: v.array(v.string()), lastUsed: true });

export async function lastSeating(game: string): Promise<string[]> {
  return (await seatings.get(game)) ?? [];
}

/** The id of the player with this name, who is created if there is none. A seat with no name is a guest's. */
export function idFor({ people }: Players, name: string): string {
  if (!name) return guestId();
  const known = people.find((person) => sameName(person.name, name));
  if (known) return known.id;
  const id = newId();
  profiles.put(id, { name, into: null });
  return id;
}

/** The players with these names. The names are remembered for the game's next setup. */
export async function seatPlayers(
  game: string,
  typed: readonly string[],
  unnamed: (seat: number) => string = defaultName,
): Promise<Result<Player[], string>> {
  const given = typed.map(cleanName);
  const names = given.map((name, seat) => name || unnamed(seat));
  const repeated = names.find((name, seat) => names.slice(0, seat).some((other) => sameName(name, other)));
  if (repeated) return fail(`Two players are called “${repeated}”. Give each a name of their own.`);

  const players = await loadPlayers();
  seatings.put(game, given);
  return ok(
    names.map((name, seat) => {
      const id = idFor(players, given[seat] ?? '');
      return { id, name: players.byId.get(id)?.name ?? name };
    }),
  );
}

/** The player who takes a new last seat beside these, or why they can't. */
export async function latePlayer(seated: readonly { name: string }[], typed: string): Promise<Result<Player, string>> {
  const given = cleanName(typed);
  const name = given || defaultName(seated.length);
  if (seated.some((other) => sameName(other.name, name))) return fail(`“${name}” is in this match already.`);
  const players = await loadPlayers();
  const id = idFor(players, given);
  return ok({ id, name: players.byId.get(id)?.name ?? name });
}

/**
 * Adds those who joined a match on another phone to this phone's players. As in an import, one who has the name of a
 * player here is taken to be that player, unless the two are both at the table.
 */
export async function addJoiners(joiners: readonly Seat[], table: readonly Seat[]): Promise<void> {
  const players = await loadPlayers();
  const absent = players.people.filter(({ ids }) => !table.some(({ playerId }) => ids.includes(playerId)));
  for (const { playerId, name } of joiners) {
    if (isGuest(playerId) || players.profiles.has(playerId)) continue;
    profiles.put(playerId, { name, into: absent.find((person) => sameName(person.name, name))?.id ?? null });
  }
}

/**
 * Gives a seat of a match to the player with this name, or to nobody, and returns what undoes that. A player who has
 * another seat in it changes places. The log stays as it is.
 */
export function reassign(players: Players, match: SeatedMatch, seat: number, name: string): () => void {
  const id = idFor(players, cleanName(name));
  const other = match.seats.findIndex(({ playerId }) => playerId === id);
  const displaced = match.seats[seat]?.playerId;
  const before = players.seats.get(match.origin) ?? {};
  reassigned.put(match.origin, { ...before, ...(other >= 0 && displaced && { [other]: displaced }), [seat]: id });
  return () => reassigned.put(match.origin, before);
}
