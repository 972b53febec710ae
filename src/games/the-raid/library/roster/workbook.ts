import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { refuse, Unreadable } from './cells';

const MOST_BYTES = 8 * 1024 * 1024;
/** A filled cell past column ZZ or row 9,999, for which the reader would build every cell before it. */
const FAR_CELL = /<(?:\w+:)?(?:c|row) [^<>]*\br=["'](?:[A-Z]{3}|[A-Z]*\d{5})[^<>]*(?<!\/)>/;
const TOO_LARGE =
  'This workbook is over 8 MB unpacked, or has cells past row 9,999 or column ZZ. Copy the roster into a new one.';

export function isWorkbook(bytes: Uint8Array): boolean {
  return /^PK[^]*xl\/workbook\.xml/.test(strFromU8(bytes, true));
}

/** The workbook's XML alone, unpacked once its size is known to be safe. */
function checked(bytes: Uint8Array): ArrayBuffer {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/.test(name) && ((size += originalSize) <= MOST_BYTES || refuse(TOO_LARGE)),
  });
  if (Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part)))) refuse(TOO_LARGE);
  return zipSync(parts, { level: 0 }).slice().buffer;
}

/** Each sheet of an `.xlsx` file that isn't empty, as the text that copying it would give. */
export async function sheetsIn(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  try {
    const sheets = await readWorkbook(checked(bytes), { trim: false });
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, text: Papa.unparse(data, { delimiter: '\t', newline: '\n' }) }))
      .filter(({ text }) => text.trim());
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    return refuse('This workbook is damaged or cut short. Save it again, as .xlsx or as CSV.');
  }
}
