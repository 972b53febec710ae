import * as v from 'valibot';
import type { Rules } from '../../../machines/kit/rules';
import type { Settle, StoredMatch } from '../../storage/logs';
import { APP } from '../../storage/records';
import type { StoredRecord } from '../../storage/rows';
import { Settings } from '../../storage/settings';
import { settlerOf, summaryOf } from '../summary';
import { Profile } from '../players';
import { restore, type RulesOf } from '../matches';
import { type Contents, type Progress } from './file-format';

/** A file's contents once every match has been replayed and every record checked. */
export interface Inspected {
  readonly matches: readonly (StoredMatch & { readonly settle?: Settle })[];
  readonly records: readonly { readonly record: StoredRecord; readonly sound: boolean }[];
}

const APP_RECORDS: Rules['records'] = { player: Profile, settings: Settings };
/** How long the page may go without a frame, in milliseconds. */
const SLICE = 40;

/** A log that replays is the truth, so its summary is made anew. One that doesn't keeps the file's. */
function inspectMatch(rules: Rules | undefined, stored: StoredMatch): Inspected['matches'][number] {
  const { id, sample, deleted } = stored.summary;
  const match = restore(rules, stored);
  if (!match.ok) return { ...stored, summary: { ...stored.summary, damaged: true } };
  const summary = { ...summaryOf(match.value, id, sample), ...(deleted && { deleted }) };
  return { ...stored, summary, settle: rules?.settle && settlerOf(match.value) };
}

async function isSound({ game, kind, value }: StoredRecord, rulesOf: RulesOf): Promise<boolean> {
  const schemas = (game === APP ? APP_RECORDS : (await rulesOf(game))?.records) ?? {};
  const schema = Object.hasOwn(schemas, kind) ? schemas[kind] : undefined;
  return value === null || !schema || v.is(schema, value);
}

export async function inspect(contents: Contents, rulesOf: RulesOf, progress?: Progress): Promise<Inspected> {
  const matches = [];
  let paused = performance.now();
  for (const stored of contents.matches) {
    matches.push(inspectMatch(await rulesOf(stored.summary.game), stored));
    if (performance.now() - paused < SLICE) continue;
    progress?.(matches.length, contents.matches.length);
    await new Promise((resolve) => setTimeout(resolve));
    paused = performance.now();
  }
  const records = [];
  for (const record of contents.records) records.push({ record, sound: await isSound(record, rulesOf) });
  return { matches, records };
}
