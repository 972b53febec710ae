import * as v from 'valibot';
import { check } from '../../machines/kit/check';
import { Name, Whole } from '../../machines/kit/events';
import { sum } from '../../machines/kit/lists';
import { fail, ok, type Result } from '../../machines/kit/result';
import { entryOf } from '../storage/logs';
import { CHANGE, repairSummary, staysOnDevice, type Entry } from '../storage/rows';
import { flawWords } from '../match/flaw-words';
import { RecordCopy, SIZE_LIMIT, type FileContents } from './file-format';
import { FORMAT, FORMAT_VERSION } from './format';
import { FileRecord } from '../records/library';

const FOREIGN = 'This isn’t a Roundkeeper file.';
/** Far more than any real file needs, and far less than the database can store. */
const DEPTH_LIMIT = 64;
/** Each is about twice what 50 MB of the densest real matches have. Parsing many more would use up a phone's memory. */
const CONTAINER_LIMIT = 3_500_000;
const ITEM_LIMIT = 7_500_000;
const ENTRY_LIMIT = 1_000_000;

const TOO_MANY = 'This file has more separate pieces of data than a backup of its size can, so it wasn’t read.';

const Header = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const Version = v.pipe(Whole, v.minValue(1));
const WithChanges = v.object({ changes: v.unknown() });
const Numbered = v.object({ seq: Whole });
// A match needs only its id: whatever else is wrong with it, it comes in as damaged.
const File = v.object({
  matches: v.array(v.object({ summary: v.looseObject({ id: Name }), entries: v.array(v.unknown()) })),
  records: v.array(v.lazy((record) => (v.is(WithChanges, record) ? FileRecord : RecordCopy))),
});

/** Why a file of this many bytes is refused unread, if it is. */
export function sizeProblem(bytes: number): string | undefined {
  return bytes > SIZE_LIMIT ? `This file is over ${SIZE_LIMIT / 1e6} MB, which is the limit.` : undefined;
}

/** Counts brackets and commas outside strings, so that a file is refused before parsing it can do harm. */
export function shapeProblem(text: string): string | undefined {
  let [depth, containers, items, quoted] = [0, 0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === '"') quoted = !quoted;
    else if (quoted) index += mark === '\\' ? 1 : 0;
    else if (mark === ']' || mark === '}') depth--;
    else if (mark === ',' && ++items > ITEM_LIMIT) return TOO_MANY;
    else if (mark === '[' || mark === '{') {
      if (++depth > DEPTH_LIMIT) return `This file’s data is nested too deeply: the limit is ${DEPTH_LIMIT} levels.`;
      if (++containers > CONTAINER_LIMIT) return TOO_MANY;
    }
  }
  return undefined;
}

function whyNotJson(text: string): string {
  if (!text) return 'This file is empty.';
  if (!text.includes(`"${FORMAT}"`)) return `${FOREIGN} A backup is a JSON file that the app exported.`;
  if (!text.startsWith('{')) return 'This file has other text before the backup, which must start with “{”.';
  return 'This file is cut short or damaged: it isn’t complete JSON. Copy or export it again.';
}

/** The store needs rising numbers. A row without one is kept inside a numbered row, which won't replay. */
function numbered(rows: readonly unknown[]): Entry[] {
  let last = -1;
  return rows.map((row) => {
    const fits = v.is(Numbered, row) && row.seq > last;
    last = fits ? row.seq : Math.min(last + 1, Number.MAX_SAFE_INTEGER);
    return (fits ? entryOf(row as Entry) : { seq: last, unreadable: row }) as Entry;
  });
}

/** Old DOS editors end a file with a mark of their own. */
export function trimmed(source: string): string {
  return (source.endsWith('\x1a') ? source.slice(0, -1) : source).trim();
}

/** Reads a Roundkeeper file. The error is a sentence for the player that names the cause. */
export function readFile(source: string): Result<FileContents, string> {
  const text = trimmed(source);
  const pastLimit = sizeProblem(text.length) ?? shapeProblem(text);
  if (pastLimit) return fail(pastLimit);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return fail(whyNotJson(text));
  }
  if (!v.is(Header, json)) return fail(`${FOREIGN} It is JSON, but doesn’t have "format": "${FORMAT}".`);
  const { version } = json;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    return fail(`This file is from a newer Roundkeeper (format version ${version}). Update the app, then import it.`);
  }
  if (!v.is(Version, version)) return fail('This file is damaged: its format version is missing or not a known one.');
  const file = check(File, json);
  if (!file.ok) return fail(`This file is damaged at ${flawWords(file.error).slice(0, 200)}.`);
  if (sum(file.value.matches.map(({ entries }) => entries.length + 1)) > ENTRY_LIMIT) return fail(TOO_MANY);
  const records = file.value.records.filter((record) => !staysOnDevice(record) && record.game !== CHANGE);
  const copies = records.flatMap((record) => ('changes' in record ? [] : record));
  return ok({
    matches: file.value.matches.map(({ summary, entries }) => ({
      summary: repairSummary(summary),
      entries: numbered(entries),
    })),
    records: records.flatMap((record) => ('changes' in record ? record : [])),
    ...((copies.length > 0 || version < FORMAT_VERSION) && { copies }),
  });
}
