import * as v from 'valibot';
import { check } from '../../../machines/kit/check';
import { Name, Whole } from '../../../machines/kit/events';
import { fail, ok, type Result } from '../../../machines/kit/result';
import { entryOf } from '../../storage/logs';
import { legible, StoredRecord, type Entry } from '../../storage/rows';
import { textOf } from '../decode';
import { flawWords } from '../flaw-words';
import { FORMAT, FORMAT_VERSION, SIZE_LIMIT, travels, type Contents } from './file-format';

const FOREIGN = 'This isn’t a Roundkeeper file.';
/** Far more than any real file needs, and far less than the database can store. */
const DEPTH_LIMIT = 64;

const Header = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });
const Numbered = v.object({ seq: Whole });
// A match needs only its id: whatever else is wrong with it, it comes in as damaged.
const File = v.object({
  matches: v.array(v.object({ summary: v.looseObject({ id: Name }), entries: v.array(v.unknown()) })),
  records: v.array(StoredRecord),
});

/** Why a file of this many bytes is refused unread, if it is. */
export function sizeProblem(bytes: number): string | undefined {
  return bytes > SIZE_LIMIT ? `This file is over ${SIZE_LIMIT / 1e6} MB, which is the limit.` : undefined;
}

function deeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => deeperThan(depth - 1, inner));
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

/** Reads a Roundkeeper file. The error is a sentence for the player that names the cause. */
export function readFile(source: Uint8Array | string): Result<Contents, string> {
  const tooLarge = sizeProblem(source.length);
  if (tooLarge) return fail(tooLarge);
  const text = textOf(source).trim();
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
  if (version !== FORMAT_VERSION)
    return fail('This file is damaged: its format version is missing or not a known one.');
  if (deeperThan(DEPTH_LIMIT, json)) return fail('This file is damaged: its data is nested too deeply.');
  const file = check(File, json);
  if (!file.ok) return fail(`This file is damaged at ${flawWords(file.error).slice(0, 200)}.`);
  return ok({
    matches: file.value.matches.map(({ summary, entries }) => ({
      summary: legible(summary),
      entries: numbered(entries),
    })),
    records: file.value.records.filter(travels),
  });
}
