import * as v from 'valibot';
import { Name, type Player } from '../../../machines/kit/events';
import { at } from '../../../machines/kit/lists';
import { freeName } from '../../../machines/kit/names';
import type { Seat } from '../../../machines/kit/standing';
import { readStarts } from '../../storage/logs';
import { records } from '../../storage/records';
import { APP, type Summary } from '../../storage/rows';
import {
  chainOf,
  defaultName,
  guestId,
  isDefaultName,
  isGuest,
  profiles,
  type Profile,
  type Profiles,
} from './profiles';
import { GAME_WITH_GANGS, gangNamesIn, upgrades } from './version-1';

/** A player, with everyone who has been merged into them. */
export interface Person extends Player {
  /** Every id under which they have played. */
  readonly ids: readonly string[];
}

/** Who really sat in a match's seats, by seat number, where that isn't who its log says. */
export const Seats = v.record(v.string(), Name);
export type Seats = v.InferOutput<typeof Seats>;

/** By the match's `originOf`. */
export const reassigned = records(APP, 'seats', Seats);

/** All that one phone, or one file, knows of who played. */
export interface Players {
  readonly profiles: Profiles;
  /** Those of the profiles that aren't stored in their present form yet. */
  readonly upgraded: Profiles;
  /** In order of name. */
  readonly people: readonly Person[];
  /** By any of a person's ids. A guest's id is absent. */
  readonly byId: ReadonlyMap<string, Person>;
  readonly seats: ReadonlyMap<string, Seats>;
}

interface Sources {
  readonly profiles: Profiles;
  readonly seats: Players['seats'];
  readonly gangNames: readonly string[];
  /** Anyone with a seat in these counts too, even without a profile. */
  readonly matches: readonly Summary[];
}

export function playersFrom({ seats, gangNames, matches, ...stored }: Sources): Players {
  const found = new Map<string, Profile>(stored.profiles);
  for (const { playerId, name } of matches.flatMap((match) => match.seats)) {
    if (!found.has(playerId) && !isGuest(playerId)) found.set(playerId, { name });
  }
  const upgraded = upgrades(found, gangNames);
  const all = new Map([...found, ...upgraded]);
  const byId = new Map<string, Player & { ids: string[] }>();
  for (const id of all.keys()) {
    const root = chainOf(all, id).at(-1) ?? id;
    const profile = all.get(root);
    if (!profile || profile.guest || isDefaultName(profile.name)) continue;
    const person = byId.get(root) ?? { id: root, name: profile.name, ids: [root] };
    if (id !== root) person.ids.push(id);
    byId.set(root, person).set(id, person);
  }
  const people = [...new Set(byId.values())].toSorted((a, b) => a.name.localeCompare(b.name));
  return { profiles: all, upgraded, people, byId, seats };
}

/** The first call after an update from version 1 also stores its profiles in their present form. */
export async function loadPlayers(matches: readonly Summary[] = []): Promise<Players> {
  const [stored, seats] = await Promise.all([profiles.all(), reassigned.all()]);
  const old = [...stored.values()].some(({ into }) => into === undefined);
  const starts = old ? await readStarts(GAME_WITH_GANGS).catch(() => undefined) : undefined;
  const players = playersFrom({ profiles: stored, seats, gangNames: gangNamesIn(starts ?? []), matches });
  if (starts) saveUpgrades(players);
  return players;
}

export async function knownPlayers(): Promise<readonly Person[]> {
  return (await loadPlayers()).people;
}

/** Call it before changing any name, as a seat with no profile goes by its name until then. */
export function saveUpgrades({ upgraded }: Players): void {
  for (const [id, profile] of upgraded)
    profiles.update(id, (stored) => (stored?.into === undefined ? profile : stored));
}

/** What every copy of a match has in common, on any phone. It takes the summary as it is stored. */
function originOf({ game, startedAt, seats }: Summary): string {
  return [game, startedAt, seats[0]?.playerId].join(' ');
}

/** The id in each seat of a match, before any merge is followed. */
export function sitters(summary: Summary, { seats }: Players): string[] {
  const changed = seats.get(originOf(summary));
  return summary.seats.map(({ playerId }, seat) => changed?.[seat] ?? playerId);
}

/** A summary with each seat under its player's present id and name. */
export interface SeatedMatch extends Summary {
  readonly origin: string;
}

/** Nobody has two seats, and no two seats have one name, whatever has been merged or imported since. */
export function seated(summary: Summary, players: Players): SeatedMatch {
  const ids = sitters(summary, players);
  const seats: Summary['seats'] = [];
  function playerIn({ playerId, name }: Seat, seat: number): Player {
    const id = at(ids, seat);
    const person = players.byId.get(id);
    if (person && !seats.some((other) => other.playerId === person.id)) return person;
    if (id !== playerId) return { id: guestId(id), name: defaultName(seat) };
    // A sample's players have no profile, and neither have some from old files.
    return { id: players.profiles.has(id) || isDefaultName(name) ? guestId(id) : id, name };
  }

  for (const [index, seat] of summary.seats.entries()) {
    const { id, name } = playerIn(seat, index);
    seats.push({
      ...seat,
      playerId: id,
      name: freeName(
        name,
        seats.map((other) => other.name),
      ),
    });
  }
  return { ...summary, seats, origin: originOf(summary) };
}
