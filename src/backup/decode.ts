import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';

/** Given more to choose from, the detector names encodings that no browser decodes. */
const ENCODINGS = ['UTF-8', 'windows-1252', 'UTF-16'];

/** The text of a player's file, whichever of the usual encodings it was saved in. */
export function textOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return legacyHookDecode(bytes, encoding ?? undefined);
}
