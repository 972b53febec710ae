import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';

const WINDOWS = [1251, 1252, 1253, 1254, 1255, 1256].map((page) => `windows-${page}`);

/**
 * Unicode, and the code pages that spreadsheets save in. Given more, the detector names encodings that no browser decodes.
 * Windows-1250 is left out, because the detector takes many short Western rosters for it.
 */
const ENCODINGS = ['UTF-8', 'UTF-16', ...WINDOWS, 'Shift_JIS', 'EUC-JP', 'GB18030', 'Big5', 'EUC-KR'];

/** The text of a player's file, whichever of the usual encodings it was saved in. */
export function textOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return legacyHookDecode(bytes, encoding ?? undefined);
}
