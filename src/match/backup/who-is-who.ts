import * as v from 'valibot';
import { freeName, sameName } from '../../../machines/kit/names';
import { APP, type StoredRecord } from '../../storage/rows';
import { playersFrom, Seats, sitters, type Person, type Players } from '../players/people';
import { Profile } from '../players/profiles';
import { gangNamesIn } from '../players/version-1';
import type { Contents } from './file-format';

/** A player in a file whom this phone doesn't know by any of these ids. */
export interface Stranger {
  readonly id: string;
  readonly ids: readonly string[];
  readonly name: string;
  readonly matches: number;
  /** The ids of everyone who has sat at a table with them, and so can't be the same person. */
  readonly met: ReadonlySet<string>;
  /** The player here whom they probably are: one whom the other phone has merged with them, or else a namesake. */
  readonly likely: Person | undefined;
}

/** By a stranger's id, the id of the player here whom they are, or null for someone new. */
export type Identities = ReadonlyMap<string, string | null>;

export interface Question {
  readonly stranger: Stranger;
  /** The players here whom they can be, given the answers before this one. */
  readonly options: readonly Person[];
  /** The player's answer, or until there is one the likely player. Undefined is someone new. */
  readonly answer: Person | undefined;
}

function valuesOf<T>(file: Contents, kind: string, schema: v.GenericSchema<T>): Map<string, T> {
  const own = file.records.filter((row) => row.game === APP && row.kind === kind);
  return new Map(own.flatMap(({ id, value }) => (v.is(schema, value) ? [[id, value]] : [])));
}

function realMatches({ matches }: Contents): Contents['matches'][number]['summary'][] {
  return matches.map(({ summary }) => summary).filter(({ sample }) => !sample);
}

export function playersIn(file: Contents): Players {
  return playersFrom({
    profiles: valuesOf(file, 'player', Profile),
    seats: valuesOf(file, 'seats', Seats),
    gangNames: gangNamesIn(file.matches.map(({ entries }) => entries[0])),
    matches: realMatches(file),
  });
}

/** The file's people who are new here, those who are probably known first. */
export function strangersIn(file: Contents, theirs: Players, ours: Players): Stranger[] {
  const tablesOf = new Map([...theirs.profiles.keys()].map((id): [string, string[][]] => [id, []]));
  for (const table of realMatches(file).map((match) => sitters(match, theirs))) {
    for (const id of table) tablesOf.get(id)?.push(table);
  }
  const strangers = theirs.people.flatMap(({ ids: all, name }) => {
    const ids = all.filter((id) => !ours.profiles.has(id));
    const [id] = ids;
    if (!id) return [];
    const tables = ids.flatMap((each) => tablesOf.get(each) ?? []);
    const merged = all.map((each) => ours.byId.get(each)).find(Boolean);
    const likely = merged ?? ours.people.find((person) => sameName(person.name, name));
    return { id, ids, name, matches: tables.length, met: new Set(tables.flat()), likely };
  });
  return strangers.toSorted((a, b) => Number(!a.likely) - Number(!b.likely));
}

/** One question for each stranger. One that has no options needn't be asked. */
export function questionsOf(strangers: readonly Stranger[], ours: Players, answers: Identities): Question[] {
  const idsOf = new Map(ours.people.map((person) => [person, [...person.ids]]));
  return strangers.map((stranger) => {
    const options = ours.people.filter((person) => !idsOf.get(person)?.some((id) => stranger.met.has(id)));
    const chosen = answers.has(stranger.id) ? answers.get(stranger.id) : stranger.likely?.id;
    const answer = options.find(({ id }) => id === chosen);
    if (answer) idsOf.get(answer)?.push(...stranger.ids);
    return { stranger, options, answer };
  });
}

/** The rows for the file's players who are new here. Those who are known keep the names that they have on this phone. */
export function newPlayers(
  file: Contents,
  theirs: Players,
  ours: Players,
  questions: readonly Question[],
): StoredRecord[] {
  const arriving = new Map([...theirs.profiles].filter(([id]) => !ours.profiles.has(id)));
  const taken = ours.people.map(({ name }) => name);
  for (const { stranger, answer } of questions) {
    for (const id of stranger.ids) {
      const profile = arriving.get(id);
      if (profile?.into && !stranger.ids.includes(profile.into)) arriving.set(id, { ...profile, into: stranger.id });
    }
    const name = answer ? stranger.name : freeName(stranger.name, taken);
    if (!answer) taken.push(name);
    arriving.set(stranger.id, { ...arriving.get(stranger.id), name, into: answer?.id ?? null });
  }
  const rows = new Map(
    file.records.flatMap((row) => (row.game === APP && row.kind === 'player' ? [[row.id, row]] : [])),
  );
  return [...arriving].map(([id, value]) => ({ game: APP, kind: 'player', id, updatedAt: 0, ...rows.get(id), value }));
}
