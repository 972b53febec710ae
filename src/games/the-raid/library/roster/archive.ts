// The zip of an `.xlsx` file. A zip's own sizes may be false, so every byte is counted as it is unpacked.
import { Unzip, UnzipPassThrough, unzipSync } from 'fflate';
import { refuse } from './cells';

const FILE_LIMIT = 5000;
/** Deflate packs at most 1,032 bytes into one, so no piece of this size unpacks to much over 4 MB. */
const PIECE = 4096;

export interface Part {
  /** How large it claims to be when unpacked. */
  readonly size: number;
  readonly pieces: Uint8Array[];
  readonly isPacked: boolean;
}

/** Leaves packed files to the browser, whose inflater is fast even on a stream that was made to be slow. */
class StillPacked extends UnzipPassThrough {
  static override compression = 8;
}

/** The XML files of a zip, by path in lower case. None is unpacked yet. */
export function partsOf(bytes: Uint8Array): Map<string, Part> {
  const parts = new Map<string, Part>();
  let files = 0;
  unzipSync(bytes, {
    filter({ name, originalSize: size, compression }) {
      if (++files > FILE_LIMIT) refuse(`This workbook has more than ${FILE_LIMIT} parts, which is the limit.`);
      if (/\.(xml|rels)$/i.test(name)) parts.set(name.toLowerCase(), { size, pieces: [], isPacked: compression > 0 });
      return false;
    },
  });
  const zip = new Unzip((file) => {
    const pieces = parts.get(file.name.toLowerCase())?.pieces;
    if (!pieces || pieces.length > 0) return;
    file.ondata = (_, piece) => void pieces.push(piece);
    file.start();
  });
  zip.register(StillPacked);
  for (let at = 0; at < bytes.length; at += PIECE) zip.push(bytes.subarray(at, at + PIECE));
  return parts;
}

/** Gives a function that unpacks parts, and refuses once they come to more than `megabytes` together. */
export function unpacker(megabytes: number, what: string): (part: Part | undefined) => Promise<string> {
  let room = megabytes * 1024 * 1024;
  return async (part) => {
    if (!part) return '';
    const pieces = part.pieces.values();
    const packed = new ReadableStream<BufferSource>({
      pull(stream) {
        const { value } = pieces.next();
        return value ? stream.enqueue(value.slice()) : stream.close();
      },
    });
    const reader = (part.isPacked ? packed.pipeThrough(new DecompressionStream('deflate-raw')) : packed).getReader();
    const decoder = new TextDecoder();
    let text = '';
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      if ((room -= next.value.byteLength) < 0) {
        await reader.cancel();
        refuse(`This workbook’s ${what} unpack to over ${megabytes} MB, the limit. Copy the roster into a new one.`);
      }
      text += decoder.decode(next.value, { stream: true });
    }
    return text;
  };
}
