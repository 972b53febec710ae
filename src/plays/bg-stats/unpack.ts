// From the bytes of a file of BG Stats, zipped or not, to its JSON.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { sum } from '../../../machines/kit/lists';
import { SIZE_LIMIT } from '../../backup/file-format';
import { shapeProblem, trimmed } from '../../backup/read-file';
import { hasKey, isZip } from '../../backup/readers';
import { refuse, Unreadable } from '../../backup/refusal';
import { FILE_LIMIT, partsIn, unpacked } from '../../backup/zip';
import { Export } from './format';

const TOO_LARGE = `This zip unpacks to over ${SIZE_LIMIT / 1e6} MB, which is the limit.`;

/** A Mac adds a `._` file for each one that it zips. */
const WANTED = /(^|\/)(?!\._)[^/]*\.(json|bgsplay)$/i;

async function unzipped(bytes: Uint8Array): Promise<Uint8Array[]> {
  const tooMany = (): never => refuse(`This zip holds more than ${FILE_LIMIT} files, which is the limit.`);
  const parts = [...partsIn(bytes, WANTED, tooMany).values()];
  if (sum(parts.map(({ size }) => size)) > SIZE_LIMIT) refuse(TOO_LARGE);
  const files: Uint8Array[] = [];
  let room = SIZE_LIMIT;
  for (const part of parts) {
    const pieces = [];
    for await (const piece of unpacked(part)) {
      if ((room -= piece.byteLength) < 0) refuse(TOO_LARGE);
      pieces.push(piece);
    }
    files.push(new Uint8Array(await new Blob(pieces).arrayBuffer()));
  }
  return files;
}

/** The text of the file, or of each export in a zip. The format is UTF-8, so there is nothing to detect. */
export async function textsIn(bytes: Uint8Array): Promise<string[]> {
  if (!isZip(legacyHookDecode(bytes.subarray(0, 4)))) return [legacyHookDecode(bytes)];
  const files = await unzipped(bytes).catch((error: unknown) => {
    if (error instanceof Unreadable) throw error;
    return refuse('This zip is cut short, damaged or locked with a password. Export it again.');
  });
  const texts = files.map((file) => legacyHookDecode(file)).filter((text) => hasKey(text, 'plays'));
  return texts.length > 0
    ? texts
    : refuse('This zip holds no BG Stats export. Unzip it, and choose the file to import.');
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith('{')) refuse('This file has other text before the export, which must start with “{”.');
    return refuse('This BG Stats file is cut short or damaged: it isn’t complete JSON. Copy or export it again.');
  }
}

export function exportIn(source: string): Export {
  const text = trimmed(source);
  const pastLimit = shapeProblem(text);
  if (pastLimit) refuse(pastLimit);
  const file = v.safeParse(Export, parsed(text));
  return file.success ? file.output : refuse('This isn’t a whole BG Stats export: it has no list of "plays".');
}
