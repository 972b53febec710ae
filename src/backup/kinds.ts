import * as v from 'valibot';
import type { RecordKind } from '../../machines/kit/records';
import { evenings } from '../evening/record';
import { matchDetails } from '../match/details';
import type { RulesOf } from '../match/matches';
import { reassigned } from '../players/people';
import { profiles } from '../players/profiles';
import { seatings } from '../players/seating';
import { upgraded } from '../records/collection';
import { Library, type KindOf } from '../records/library';
import { storedSettings } from '../records/settings';
import type { Records } from '../records/store';
import { APP, CHANGE } from '../storage/rows';
import { readRows } from '../storage/values';

/** The kinds of record that belong to no game. */
export const APP_RECORDS = [
  profiles,
  reassigned,
  matchDetails,
  seatings,
  evenings,
  storedSettings,
] as readonly Records<unknown>[];

/** A kind that this release doesn't know is kept, merged and exported like any other. */
const UNKNOWN: RecordKind = { schema: v.unknown() };

/** Loads the rules of every game that has records in these libraries, for their kinds of record. */
export async function loadKinds(rulesOf: RulesOf, ...libraries: readonly Library[]): Promise<KindOf> {
  const own = APP_RECORDS.map(({ name, kind }) => [name, kind] as const);
  const kinds = new Map<string, ReadonlyMap<string, RecordKind>>([[APP, new Map(own)]]);
  for (const { game } of libraries.flatMap((library) => library.all())) {
    if (!kinds.has(game)) kinds.set(game, new Map(Object.entries((await rulesOf(game))?.records ?? {})));
  }
  return (game, kind) => kinds.get(game)?.get(kind) ?? UNKNOWN;
}

/** Every change on this phone, saved or not. */
export async function readLibrary(): Promise<Library> {
  await upgraded();
  return Library.ofRows(await readRows(CHANGE));
}
