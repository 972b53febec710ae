import * as v from 'valibot';
import type { Ledger, Rules } from '../../../machines/kit/rules';
import type { Settlement } from '../../storage/history';
import type { StoredMatch } from '../../storage/logs';
import { APP, type StoredRecord } from '../../storage/rows';
import { StoredSettings } from '../../storage/settings';
import { restore, type RulesOf } from '../matches';
import { Seats } from '../players/people';
import { Profile } from '../players/profiles';
import { settlementOf, summaryOf } from '../summary';
import type { Contents } from './file-format';
import { pacer, type Progress } from './progress';

export interface InspectedMatch extends StoredMatch {
  readonly settlement?: Settlement | undefined;
}

export interface InspectedRecord {
  readonly record: StoredRecord;
  readonly sound: boolean;
  /** Absent for a kind of record that this release doesn't know. */
  readonly schema: v.GenericSchema | undefined;
  readonly ledger: Ledger | undefined;
  readonly lastUsed: readonly string[];
}

/** A file's contents once every match has been replayed and every record checked. */
export interface Inspected {
  readonly matches: readonly InspectedMatch[];
  readonly records: readonly InspectedRecord[];
}

const APP_RECORDS: Rules['records'] = { player: Profile, seats: Seats, settings: StoredSettings };

/** A log that replays is the truth, so its summary is made anew. One that doesn't keeps the file's. */
function inspectMatch(rules: Rules | undefined, stored: StoredMatch): InspectedMatch {
  const { id, sample, deleted } = stored.summary;
  const match = restore(rules, stored);
  if (!match.ok) return { ...stored, summary: { ...stored.summary, damaged: true } };
  const summary = { ...summaryOf(match.value, id, sample), ...(deleted && { deleted }) };
  return { ...stored, summary, settlement: rules?.settle && settlementOf(match.value) };
}

async function inspectRecord(record: StoredRecord, rulesOf: RulesOf): Promise<InspectedRecord> {
  const { game, kind, value } = record;
  const rules = await rulesOf(game);
  const schemas = (game === APP ? APP_RECORDS : rules?.records) ?? {};
  const schema = Object.hasOwn(schemas, kind) ? schemas[kind] : undefined;
  const sound = value === null || !schema || v.is(schema, value);
  return { record, sound, schema, ledger: schema && rules?.ledgers?.[kind], lastUsed: rules?.lastUsed ?? [] };
}

export async function inspect(contents: Contents, rulesOf: RulesOf, progress?: Progress): Promise<Inspected> {
  const pace = pacer(contents.matches.length + contents.records.length, progress);
  const matches = [];
  const records = [];
  for (const stored of contents.matches) {
    await pace(matches.length);
    matches.push(inspectMatch(await rulesOf(stored.summary.game), stored));
  }
  for (const record of contents.records) {
    await pace(matches.length + records.length);
    records.push(await inspectRecord(record, rulesOf));
  }
  return { matches, records };
}
