// Import has one way in. Each kind of file has a `Reader`, and a file goes to the one that claims it.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { at, sum } from '../../machines/kit/lists';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { LeftOut } from '../plays/found';
import type { FileContents } from './file-format';
import { FORMAT } from './format';
import { partOf, type Progress } from './progress';
import { readFile, sizeProblem } from './read-file';

/** Matches and records, which the shared preview compares with this phone's. `garbled` says that letters were lost. */
export interface FoundContents {
  readonly contents: FileContents;
  readonly garbled?: boolean;
  readonly leftOut?: readonly LeftOut[];
}

/** What a file held. Anything but matches and records has a preview of its own, which `show` saves and opens. */
export type Found = FoundContents | { show(): void };

export interface ChosenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** One kind of file that Import takes. Every reader is loaded for every file, so `read` should load its own parser. */
export interface Reader {
  readonly id: string;
  /** What it reads, for a list in a sentence: "a gang’s roster". */
  readonly takes: string;
  /** It reads plays. Several such files can be chosen at once, and reading them shows its progress. */
  readonly isOfPlays?: boolean;
  /** Judges a file by its first characters. A `possible` claim counts only if no reader is `certain`. */
  claim(start: string): 'certain' | 'possible' | undefined;
  /** Why a file of this many bytes is refused unread, if it is. */
  sizeProblem(bytes: number, start: string): string | undefined;
  /** It changes nothing. The error is a sentence for the player that names the cause. */
  read(bytes: Uint8Array, name: string, progress?: Progress): Promise<Result<Found, string>>;
  /** For files that must be read beside each other, such as the pages of one list. */
  readAll?(files: readonly ChosenFile[], progress?: Progress): Promise<Result<Found, string>>;
}

/** How many of a file's bytes decide which reader gets it. */
const START = 64 * 1024;
const FILE_LIMIT = 500;

export const isZip = (start: string): boolean => start.startsWith('PK\x03\x04');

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

/** The first of the readers that claims a file. It rejects if the file itself can't be got at. */
async function readerOf(file: File, readers: readonly Reader[]): Promise<Result<[Reader, start: string], string>> {
  const start = legacyHookDecode(await bytesOf(file.slice(0, START)));
  if (file.size <= START && !start.trim()) return fail('This file is empty.');
  const claims = readers.map((each) => each.claim(start));
  const reader = readers[claims.indexOf('certain')] ?? readers[claims.indexOf('possible')];
  if (reader) return ok([reader, start]);
  return fail(`Roundkeeper can’t read this file. It takes ${readers.map(({ takes }) => takes).join('; or ')}.`);
}

/** A refusal, which names its file if there are several. */
export function aboutFile(name: string, files: readonly unknown[], cause: string): string {
  return files.length > 1 ? `${name}: ${cause}` : cause;
}

/** The one reader for all the chosen files, if they are within its limit. */
export async function readerFor(files: readonly File[], readers: readonly Reader[]): Promise<Result<Reader, string>> {
  if (files.length > FILE_LIMIT) return fail(`Choose at most ${FILE_LIMIT} files at a time.`);
  const claims: [Reader, string][] = [];
  for (const file of files) {
    const claim = await readerOf(file, readers);
    if (!claim.ok) return fail(aboutFile(file.name, files, claim.error));
    claims.push(claim.value);
  }
  const [reader, start] = at(claims, 0);
  if (files.length > 1 && claims.some(([other]) => other !== reader || !other.isOfPlays)) {
    return fail('Several files can come together only if all are plays from one app. Import these one at a time.');
  }
  const tooLarge = reader.sizeProblem(sum(files.map(({ size }) => size)), start);
  return tooLarge ? fail(aboutFile('These files count as one', files, tooLarge)) : ok(reader);
}

/** Reads the files that `readerFor` gave this reader. */
export async function readWith(
  reader: Reader,
  files: readonly File[],
  progress?: Progress,
): Promise<Result<Found, string>> {
  const chosen = await Promise.all(files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file) })));
  if (reader.readAll) return reader.readAll(chosen, progress);
  const parts: FoundContents[] = [];
  for (const { bytes, name } of chosen) {
    const read = await reader.read(bytes, name, partOf(progress, parts.length, files.length));
    if (!read.ok) return fail(aboutFile(name, files, read.error));
    if (files.length === 1 || 'show' in read.value) return read;
    parts.push(read.value);
  }
  return ok({
    contents: { ...at(parts, 0).contents, matches: parts.flatMap(({ contents }) => contents.matches) },
    garbled: parts.some(({ garbled }) => garbled),
    leftOut: parts.flatMap(({ leftOut = [] }) => leftOut),
  });
}

/** Reads one file with the reader that claims it. */
export async function readAnyFile(
  file: File,
  readers: readonly Reader[],
): Promise<Result<{ reader: Reader; found: Found }, string>> {
  const reader = await readerFor([file], readers);
  if (!reader.ok) return reader;
  const read = await readWith(reader.value, [file]);
  return read.ok ? ok({ reader: reader.value, found: read.value }) : read;
}
