// Each phone appends encrypted items to a feed of its own, which is one Yjs array. An item's signature covers a hash of
// all the items before it, so checking the last of a run checks the whole run.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { ContentBinary, decodeUpdate, Doc, encodeStateAsUpdate, encodeStateVector, Item } from 'yjs';
import { hash } from '../../sharing/protocol/keys';
import { CLUB_LIMITS } from './limits';
import { isSignedBy, SIGNATURE_LENGTH, type Signer } from './signing';

/** How many items a feed has, and the hash of them all. */
export interface Head {
  readonly length: number;
  readonly hash: string;
}

/** Consecutive items of one feed. `writer` is the public key of the phone whose feed it is. */
export interface Run {
  readonly writer: string;
  readonly from: number;
  readonly items: readonly Uint8Array[];
}

export function emptyHead(club: string, writer: string): Head {
  return { length: 0, hash: hash('feed', club, writer) };
}

/** The Yjs client id of a feed. */
export function clientOf(writer: string): number {
  return parseInt(writer.slice(0, 13), 16);
}

export function bodyOf(item: Uint8Array): Uint8Array {
  return item.subarray(0, -SIGNATURE_LENGTH);
}

export function signItem(signer: Signer, head: Head, body: Uint8Array): Uint8Array {
  return concatBytes(body, signer.sign(digest(head, body)));
}

function digest(head: Head, bytes: Uint8Array): Uint8Array {
  return sha256.create().update(hexToBytes(head.hash)).update(bytes).digest();
}

export function headAfter(head: Head, items: readonly Uint8Array[]): Head {
  return items.reduce((last, item) => ({ length: last.length + 1, hash: bytesToHex(digest(last, item)) }), head);
}

/** The head after these items, if they are the ones that the writer put next. */
export function verifiedHead(writer: string, head: Head, items: readonly Uint8Array[]): Head | undefined {
  const last = items.at(-1);
  if (!last || items.some(({ length }) => length <= SIGNATURE_LENGTH || length > CLUB_LIMITS.item)) return undefined;
  const before = headAfter(head, items.slice(0, -1));
  const isSigned = isSignedBy(writer, last.subarray(-SIGNATURE_LENGTH), digest(before, bodyOf(last)));
  return isSigned ? headAfter(before, [last]) : undefined;
}

/** The Yjs update that adds a run. Blanks stand for the earlier items, so that those needn't be read. */
export function updateOf({ writer, from, items }: Run): Uint8Array {
  const doc = new Doc();
  doc.clientID = clientOf(writer);
  const feed = doc.getArray(writer);
  feed.push(Array<null>(from).fill(null));
  const before = encodeStateVector(doc);
  // Yjs doesn't take a subclass, such as Node's Buffer.
  feed.push(items.map((item) => new Uint8Array(item)));
  return encodeStateAsUpdate(doc, before);
}

/** The run in an update. It is undefined if the update deletes anything, or does more than add to one writer's feed. */
export function runIn(update: Uint8Array, writers: readonly string[]): Run | undefined {
  const { structs, ds: deletions } = decodeUpdate(update);
  const [first] = structs;
  const writer = writers.find((each) => clientOf(each) === first?.id.client);
  const items = structs.flatMap((each) =>
    each instanceof Item && each.content instanceof ContentBinary && each.id.client === first?.id.client
      ? [each.content.content]
      : [],
  );
  if (!first || !writer || deletions.clients.size > 0 || items.length < structs.length) return undefined;
  return { writer, from: first.id.clock, items };
}
