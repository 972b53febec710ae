// Import has one way in. Each kind of file has a `Reader`, and a file goes to the one that claims it.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { LeftOut } from '../plays/found';
import type { FileContents } from './file-format';
import { FORMAT } from './format';
import { readFile, sizeProblem } from './read-file';

/** Matches and records, which the shared preview compares with this phone's. `garbled` says that letters were lost. */
export interface FoundContents {
  readonly contents: FileContents;
  readonly garbled?: boolean;
  readonly leftOut?: readonly LeftOut[];
}

/** What a file held. Anything but matches and records has a preview of its own, which `show` saves and opens. */
export type Found = FoundContents | { show(): void };

/** One kind of file that Import takes. Every reader is loaded for every file, so `read` should load its own parser. */
export interface Reader {
  readonly id: string;
  /** What it reads, for a list in a sentence: "a gang’s roster". */
  readonly takes: string;
  /** Judges a file by its first characters. A `possible` claim counts only if no reader is `certain`. */
  claim(start: string): 'certain' | 'possible' | undefined;
  /** Why a file of this many bytes is refused unread, if it is. */
  sizeProblem(bytes: number, start: string): string | undefined;
  /** It changes nothing. The error is a sentence for the player that names the cause. */
  read(bytes: Uint8Array, name: string): Promise<Result<Found, string>>;
}

/** How many of a file's bytes decide which reader gets it. */
const START = 64 * 1024;

export const startsAsJson = (start: string): boolean => /^\s*(\{(?!\\rtf)|\[\s*[[\]{"\d])/.test(start);

/** Whether JSON has one of these keys. Inside a JSON string or a CSV cell the quotation marks would be escaped. */
export function hasKey(start: string, ...keys: string[]): boolean {
  return new RegExp(`(?<![\\\\"])"(${keys.join('|')})"\\s*:`).test(start);
}

/** A backup, or the export of a match, of gangs or of cards. */
export const roundkeeperFiles: Reader = {
  id: FORMAT,
  takes: 'a backup or another Roundkeeper export',
  claim(start) {
    if (hasKey(start, 'format') && start.includes(`"${FORMAT}"`)) return 'certain';
    // Another program may have put the format last, beyond the start.
    if (hasKey(start, 'records', 'entries') && hasKey(start, 'updatedAt', 'seq')) return 'certain';
    return hasKey(start, 'format', 'exportedAt', 'matches', 'records') ? 'possible' : undefined;
  },
  sizeProblem,
  async read(bytes) {
    // The format is UTF-8, so there is nothing to detect.
    const text = legacyHookDecode(bytes);
    const read = readFile(text);
    return read.ok ? ok({ contents: read.value, garbled: text.includes('\ufffd') }) : read;
  },
};

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** Reads a file with the first of the readers that claims it. It rejects if the file itself can't be got at. */
export async function readAnyFile(
  file: File,
  readers: readonly Reader[],
): Promise<Result<{ reader: Reader; found: Found }, string>> {
  const start = legacyHookDecode(await bytesOf(file.slice(0, START)));
  if (file.size <= START && !start.trim()) return fail('This file is empty.');
  const claims = readers.map((each) => each.claim(start));
  const reader = readers[claims.indexOf('certain')] ?? readers[claims.indexOf('possible')];
  if (!reader)
    return fail(`Roundkeeper can’t read this file. It takes ${readers.map(({ takes }) => takes).join(', or ')}.`);
  const tooLarge = reader.sizeProblem(file.size, start);
  if (tooLarge) return fail(tooLarge);
  const read = await reader.read(await bytesOf(file), file.name);
  return read.ok ? ok({ reader, found: read.value }) : read;
}
