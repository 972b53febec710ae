import { freeName, sameName } from '../../machines/kit/names';
import { matchDetails } from '../match/details';
import { playersFrom, reassigned, sitters, type Person, type Players } from '../players/people';
import { profiles } from '../players/profiles';
import type { Library } from '../records/library';
import { APP, newId, type Summary } from '../storage/rows';
import type { Hints } from './same-players';

/** A player in a file whom this phone doesn't know by any of these ids. */
export interface Stranger {
  readonly id: string;
  readonly ids: readonly string[];
  readonly name: string;
  readonly matches: number;
  /** The ids of everyone who has sat at a table with them, and so can't be the same person. */
  readonly met: ReadonlySet<string>;
  /** The player here who is hinted at or has the same name, and so is offered as the answer. */
  readonly likely: Person | undefined;
  /** Without one, a player here whose name starts as theirs does, such as Sam for Samantha Berg. It is only a hint. */
  readonly similar: Person | undefined;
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

const isReal = ({ sample }: Summary): boolean => !sample;

export function playersIn(library: Library, matches: readonly Summary[]): Players {
  return playersFrom(
    library.historyOf(APP, profiles.name).fold(profiles.kind).values,
    library.historyOf(APP, reassigned.name).fold(reassigned.kind).values,
    matches.filter(isReal),
    library.historyOf(APP, matchDetails.name).fold(matchDetails.kind).values,
  );
}

/** Whether one name is the start of the other. */
function isSimilar(a: string, b: string): boolean {
  return Math.min(a.length, b.length) > 1 && (a.startsWith(b) || b.startsWith(a));
}

/**
 * Those of `everyone` who are new here. `matches` are the file's, and `distinct` has the ids of the players here whom the
 * file already tells from its strangers. The most doubtful come first, and then those with the most matches.
 */
export function strangersIn(
  matches: readonly Summary[],
  everyone: Players,
  ours: Players,
  distinct: ReadonlySet<string>,
  hints: Hints,
): Stranger[] {
  const tablesOf = new Map([...everyone.profiles.keys()].map((id): [string, string[][]] => [id, []]));
  for (const table of matches.filter(isReal).map((match) => sitters(match, everyone))) {
    for (const id of table) tablesOf.get(id)?.push(table);
  }
  const found = everyone.people.flatMap(({ id, ids }) => {
    const name = everyone.profiles.get(id)?.name;
    if (!name || ids.some((each) => ours.profiles.has(each))) return [];
    const tables = ids.flatMap((each) => tablesOf.get(each) ?? []);
    return { id, ids, name, matches: tables.length, met: new Set(tables.flat()) };
  });
  const free = new Set(ours.people.filter(({ ids }) => !ids.some((id) => distinct.has(id))));
  const hinted = ({ ids }: Pick<Stranger, 'ids'>): Person | undefined => ids.map((id) => hints.get(id)).find(Boolean);
  for (const person of found.flatMap((stranger) => hinted(stranger) ?? [])) free.delete(person);
  // Of two strangers with one name, only the more frequent is taken for the player here.
  const named = found
    .toSorted((a, b) => b.matches - a.matches)
    .map((stranger) => {
      const likely = hinted(stranger) ?? [...free].find((person) => sameName(person.name, stranger.name));
      if (likely) free.delete(likely);
      return { ...stranger, likely };
    });
  const strangers = named.map((stranger) => {
    const name = stranger.name.toLowerCase();
    const similar = stranger.likely
      ? undefined
      : [...free].find((person) => isSimilar(person.name.toLowerCase(), name));
    if (similar) free.delete(similar);
    return { ...stranger, similar };
  });
  const order = ({ similar, likely }: Stranger): number => (similar ? 0 : likely ? 1 : 2);
  return strangers.toSorted((a, b) => order(a) - order(b));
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

/** Adds the answers to a library as edits. A stranger is merged into a player here, or given a name that is free. */
export function welcome(library: Library, ours: Players, questions: readonly Question[]): Library {
  const history = library.historyOf(APP, profiles.name);
  const taken = ours.people.map(({ name }) => name);
  // The edits are to different records, so one fold serves them all.
  const fold = history.fold(profiles.kind);
  const edits = questions.map(({ stranger: { id, name: written }, answer }) => {
    const name = answer ? written : freeName(written, taken);
    if (!answer) taken.push(name);
    const set = history.assignmentsTo(profiles.kind, id, { name, into: answer?.id ?? null }, '');
    return { draft: { id: newId(), at: Date.now(), records: [id], set }, replaces: fold.replacedBy(id, set) };
  });
  for (const { draft, replaces } of edits) if (draft.set.length > 0) history.append(draft, replaces);
  return library;
}
