// The zip of an `.xlsx` file.
import { FILE_LIMIT, partsIn, unpacked, type Part } from '../../../../backup/zip';
import { refuse } from './cells';

/** The XML files of a zip, by path in lower case. None is unpacked yet. */
export function partsOf(bytes: Uint8Array): Map<string, Part> {
  return partsIn(bytes, /\.(xml|rels)$/i, () =>
    refuse(`This workbook has more than ${FILE_LIMIT} parts, which is the limit.`),
  );
}

/** Gives a function that unpacks parts, and refuses once they come to more than `megabytes` together. */
export function unpacker(megabytes: number, what: string): (part: Part | undefined) => Promise<string> {
  let room = megabytes * 1024 * 1024;
  return async (part) => {
    if (!part) return '';
    const decoder = new TextDecoder();
    let text = '';
    for await (const piece of unpacked(part)) {
      if ((room -= piece.byteLength) < 0)
        refuse(`This workbook’s ${what} unpack to over ${megabytes} MB, the limit. Copy the roster into a new one.`);
      text += decoder.decode(piece, { stream: true });
    }
    return text;
  };
}
