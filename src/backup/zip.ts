// The files in a zip. Its own sizes may be false, so the caller counts every byte as it is unpacked.
import { Unzip, UnzipPassThrough, unzipSync } from 'fflate';

export const FILE_LIMIT = 5000;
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

/** The `wanted` files of a zip, by path in lower case. None is unpacked yet. It throws if the zip is damaged. */
export function partsIn(bytes: Uint8Array, wanted: RegExp, onTooMany: () => never): Map<string, Part> {
  const parts = new Map<string, Part>();
  let files = 0;
  unzipSync(bytes, {
    filter({ name, originalSize: size, compression }) {
      if (++files > FILE_LIMIT) onTooMany();
      if (wanted.test(name)) parts.set(name.toLowerCase(), { size, pieces: [], isPacked: compression > 0 });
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

/** A part's bytes, a piece at a time. Leaving the loop stops the unpacking. */
export async function* unpacked(part: Part): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const pieces = part.pieces.values();
  const packed = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull(stream) {
      const { value } = pieces.next();
      return value ? stream.enqueue(value.slice()) : stream.close();
    },
  });
  const reader = (part.isPacked ? packed.pipeThrough(new DecompressionStream('deflate-raw')) : packed).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}
