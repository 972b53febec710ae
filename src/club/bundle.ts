// What one item of a feed says, and how it is compressed and encrypted.
import { bytesToNumberBE, numberToBytesBE } from '@noble/ciphers/utils.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { Name, NAME_LIMIT, Whole } from '../../machines/kit/events';
import { Change } from '../../machines/kit/records';
import { fail, ok, type Result } from '../../machines/kit/result';
import { shapeProblem } from '../backup/read-file';
import { decrypt, deriveKey, encrypt } from '../sharing/transport/cipher';
import { Time } from '../storage/rows';
import { Settings } from './membership';
import { CLUB_LIMITS } from './protocol/limits';
import type { Secrets } from './protocol/roster';
import { KEY_LENGTH, SIGNATURE_LENGTH } from './protocol/signing';

/** Raised when an earlier release would misread what a phone now sends, as it would a new kind of change. */
export const BUNDLE_VERSION = 1;

/** A match's log. With `after`, it is the entries that follow a piece in an earlier item of the same feed. */
const Piece = v.object({
  id: Name,
  /** The id of the rules that replay it. */
  rules: Name,
  after: v.optional(v.object({ place: Whole, last: Name })),
  entries: v.pipe(v.array(v.looseObject({ id: Name })), v.nonEmpty()),
});
export type Piece = v.InferOutput<typeof Piece>;

/** Deletes or restores the match whose log has this `version`. The highest `count` stands, and a restore wins a tie. */
const Deletion = v.object({ version: Name, isDeleted: v.boolean(), count: Whole });
export type Deletion = v.InferOutput<typeof Deletion>;

const RecordChange = v.object({ game: Name, kind: Name, change: Change });
export type RecordChange = v.InferOutput<typeof RecordChange>;

const Profile = v.object({ name: v.pipe(v.string(), v.maxLength(NAME_LIMIT)), hasLeft: v.boolean() });
export type Profile = v.InferOutput<typeof Profile>;

const Bundle = v.object({
  /** When it was sent. It is only ever shown. */
  at: Time,
  profile: v.optional(Profile),
  settings: v.optional(Settings),
  changes: v.optional(v.array(RecordChange)),
  pieces: v.optional(v.array(Piece)),
  deletions: v.optional(v.array(Deletion)),
});
export type Bundle = v.InferOutput<typeof Bundle>;

const Versioned = v.object({ version: Whole });

/** In bytes, the length of the number that says how long the JSON is. */
const SIZE_LENGTH = 4;

const keyOf = (secret: string): Uint8Array => deriveKey('club items', secret);

/** The body of an item: the epoch's public key, and then the encrypted bundle. Undefined if it is past a limit. */
export function seal(bundle: Bundle, epoch: string, secret: string): Uint8Array | undefined {
  const json = utf8ToBytes(JSON.stringify({ version: BUNDLE_VERSION, ...bundle }));
  if (json.length > CLUB_LIMITS.bundle) return undefined;
  const packed = concatBytes(numberToBytesBE(json.length, SIZE_LENGTH), deflateSync(json));
  const body = concatBytes(hexToBytes(epoch), encrypt(keyOf(secret), packed));
  return body.length + SIGNATURE_LENGTH <= CLUB_LIMITS.item ? body : undefined;
}

function unpack(packed: Uint8Array): unknown {
  const size = Number(bytesToNumberBE(packed.subarray(0, SIZE_LENGTH)));
  if (size > CLUB_LIMITS.bundle) return undefined;
  const text = new TextDecoder().decode(inflateSync(packed.subarray(SIZE_LENGTH), { out: new Uint8Array(size) }));
  return shapeProblem(text) ? undefined : JSON.parse(text);
}

/** `no-secret`: this phone hasn't been given that epoch's secret yet. */
export function unseal(body: Uint8Array, secrets: Secrets): Result<Bundle, 'no-secret' | 'newer' | 'damaged'> {
  const secret = secrets.get(bytesToHex(body.subarray(0, KEY_LENGTH)));
  if (!secret) return fail('no-secret');
  try {
    const packed = decrypt(keyOf(secret), body.subarray(KEY_LENGTH));
    const json = packed && unpack(packed);
    if (v.parse(Versioned, json).version > BUNDLE_VERSION) return fail('newer');
    // It is checked and not parsed, so that a field which a later release has added is kept.
    return v.is(Bundle, json) ? ok(json) : fail('damaged');
  } catch {
    return fail('damaged');
  }
}
