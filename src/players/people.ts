import * as v from 'valibot';
import { Name, type Player } from '../../machines/kit/events';
import { at } from '../../machines/kit/lists';
import { freeName } from '../../machines/kit/names';
import type { Seat } from '../../machines/kit/standing';
import { matchDetails, withDetails, type Detailed, type Details } from '../match/details';
import { records } from '../records/store';
import { APP, type Summary } from '../storage/rows';
import { chainOf, defaultName, guestId, isGuest, profiles, type Profile, type Profiles } from './profiles';

/** A player, with everyone who has been merged into them. */
export interface Person extends Player {
  /** Every id under which they have played. */
  readonly ids: readonly string[];
}

/** Who really sat in a match's seats, by seat number, where that isn't who its log says. */
export const Seats = v.record(v.string(), Name);
export type Seats = v.InferOutput<typeof Seats>;

/** By the match's `originOf`. */
export const reassigned = records(APP, 'seats', { schema: Seats });

/** All that one phone, or one file, knows of who played, and has added to its matches since. */
export interface Players {
  readonly profiles: Profiles;
  /** In order of name. */
  readonly people: readonly Person[];
  /** By any of a person's ids. A guest's id is absent. */
  readonly byId: ReadonlyMap<string, Person>;
  readonly seats: ReadonlyMap<string, Seats>;
  readonly details: ReadonlyMap<string, Details>;
}

/** Anyone with a seat in `matches` counts too, even without a profile. */
export function playersFrom(
  stored: Profiles,
  seats: Players['seats'],
  matches: readonly Summary[],
  details: Players['details'] = new Map(),
): Players {
  const all = new Map<string, Profile>(stored);
  for (const { playerId, name } of matches.flatMap((match) => match.seats)) {
    if (!all.has(playerId) && !isGuest(playerId)) all.set(playerId, { name, into: null });
  }
  const byId = new Map<string, Player & { ids: string[] }>();
  const taken = new Set<string>();
  for (const id of [...all.keys()].toSorted()) {
    const root = chainOf(all, id).at(-1) ?? id;
    const profile = all.get(root);
    if (!profile || profile.guest) continue;
    // Two phones can give one name to different people.
    const name =
      taken.has(profile.name.toLowerCase()) && !byId.has(root) ? freeName(profile.name, [...taken]) : profile.name;
    const person = byId.get(root) ?? { id: root, name, ids: [root] };
    if (id !== root) person.ids.push(id);
    taken.add(name.toLowerCase());
    byId.set(root, person).set(id, person);
  }
  const people = [...new Set(byId.values())].toSorted((a, b) => a.name.localeCompare(b.name));
  return { profiles: all, people, byId, seats, details };
}

export async function loadPlayers(matches: readonly Summary[] = []): Promise<Players> {
  const [stored, seats, details] = await Promise.all([profiles.all(), reassigned.all(), matchDetails.all()]);
  return playersFrom(stored, seats, matches, details);
}

export async function knownPlayers(): Promise<readonly Person[]> {
  return (await loadPlayers()).people;
}

/** A play that came from an export of a match has the origin of that match, so the two share what players add to either. */
const originIn = (playId: string): string => playId.replace(/^match:([^:]+):(\d+):/, '$1 $2 ');

/** What every copy of a match has in common, on any phone. It takes the summary as it is stored. */
export function originOf({ game, startedAt, seats, past }: Summary): string {
  return past ? originIn(at(past.ids, 0)) : [game, startedAt, seats[0]?.playerId].join(' ');
}

/** Every id under which records may know a match. A past play may have come to another phone under another of its ids. */
export function recordIdsOf(summary: Summary): string[] {
  return summary.past?.ids.map(originIn) ?? [originOf(summary)];
}

/** The one of those that is in use. */
export function keyOf(summary: Summary, { seats, details }: Players): string {
  return recordIdsOf(summary).find((id) => details.has(id) || seats.has(id)) ?? originOf(summary);
}

/** The id in each seat of a match, before any merge is followed. */
export function sitters(summary: Summary, players: Players): string[] {
  const changed = players.seats.get(keyOf(summary, players));
  return summary.seats.map(({ playerId }, seat) => changed?.[seat] ?? playerId);
}

/** A summary with each seat under its player's present id and name, and with the details that players have given it. */
export interface SeatedMatch extends Detailed {
  readonly origin: string;
}

/** Nobody has two seats, and no two seats have one name, whatever has been merged or imported since. */
export function seated(summary: Summary, players: Players): SeatedMatch {
  const ids = sitters(summary, players);
  const seats: Summary['seats'] = [];
  function playerIn({ playerId, name }: Seat, seat: number): Player {
    const id = at(ids, seat);
    const person = players.byId.get(id);
    // Where someone has been merged into another player of this match, that player keeps their own seat.
    const isAnothers = person && id !== person.id && ids.includes(person.id);
    if (person && !isAnothers && !seats.some((other) => other.playerId === person.id)) return person;
    if (id !== playerId) return { id: guestId(id), name: defaultName(seat) };
    // A sample's players have no profile.
    return { id: players.profiles.has(id) ? guestId(id) : id, name };
  }

  for (const [index, seat] of summary.seats.entries()) {
    const { id, name } = playerIn(seat, index);
    const taken = seats.map((other) => other.name);
    seats.push({ ...seat, playerId: id, name: freeName(name, taken) });
  }
  const origin = keyOf(summary, players);
  return { ...withDetails(summary, players.details.get(origin)), seats, origin };
}
