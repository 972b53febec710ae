// Who is in a club. It holds only public keys and boxes, so a relay can check it too.
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { canonical } from '../../../machines/kit/json';
import { hash } from '../../sharing/protocol/keys';
import { hex, Key } from '../../sharing/protocol/checks';
import { CLUB_LIMITS } from './limits';
import { boxFor, isSignedBy, SIGNATURE_LENGTH, Signer, unwrap, wrap } from './signing';

/** In bytes, a secret of 16 with its nonce and tag. */
const WRAPPED = 56;

/** Phones that join at once can take a club a little past its limit. */
function byKey(bytes: number): v.GenericSchema<Record<string, string>> {
  return v.pipe(v.record(Key, hex(bytes)), v.maxEntries(2 * CLUB_LIMITS.members));
}

/**
 * An **epoch** is a time in which the club has one secret. A statement with `parents` begins one: the club's first, or
 * one that leaves members out. A statement without them says that `by` has joined one.
 */
export const Statement = v.object({
  by: Key,
  /** The public key that is made from the epoch's secret. */
  epoch: Key,
  /** The secrets of the epochs that this one follows, wrapped in its own, so that a new member can read the past. */
  parents: v.optional(byKey(WRAPPED)),
  /** By member, the epoch's secret in a box. */
  boxes: byKey(32 + WRAPPED),
  signature: hex(SIGNATURE_LENGTH),
  /** A signature by the epoch's key, which shows that `by` knows the secret. */
  proof: hex(SIGNATURE_LENGTH),
});
export type Statement = v.InferOutput<typeof Statement>;

export const Statements = v.pipe(v.array(Statement), v.maxLength(CLUB_LIMITS.statements));

/** By epoch, its secret. */
export type Secrets = ReadonlyMap<string, string>;

function textOf({ by, epoch, parents, boxes }: Omit<Statement, 'signature' | 'proof'>): Uint8Array {
  return utf8ToBytes(canonical(['roundkeeper statement', by, epoch, parents ?? null, boxes]));
}

function statement(by: Signer, secret: string, members: readonly string[], after?: Secrets): Statement {
  const epoch = new Signer(secret);
  const body = {
    by: by.key,
    epoch: epoch.key,
    ...(after && { parents: Object.fromEntries([...after].map(([key, earlier]) => [key, wrap(secret, earlier)])) }),
    boxes: Object.fromEntries(members.map((member) => [member, boxFor(member, secret)])),
  };
  return { ...body, signature: bytesToHex(by.sign(textOf(body))), proof: bytesToHex(epoch.sign(textOf(body))) };
}

export function beginEpoch(by: Signer, secret: string, members: readonly string[], after: Secrets): Statement {
  return statement(by, secret, members, after);
}

export function joinEpoch(by: Signer, secret: string): Statement {
  return statement(by, secret, [by.key]);
}

/** A club's id comes from its first statement, so no other can be passed off as its first. */
export function clubIdOf({ by, epoch }: Statement): string {
  return hash('club', by, epoch).slice(0, 32);
}

const idOf = ({ by, epoch, parents }: Statement): string => (parents ? epoch : `${epoch} ${by}`);

function isGenuine(each: Statement): boolean {
  const text = textOf(each);
  return isSignedBy(each.by, hexToBytes(each.signature), text) && isSignedBy(each.epoch, hexToBytes(each.proof), text);
}

/** A set of statements that only grows. The same set gives the same members on every phone. */
export class Roster {
  /** The epochs that no other follows. There are several where two phones each removed someone before they met. */
  readonly latest: readonly string[];
  /** Those who hold the secret of every latest epoch, so each removal stands. They are in the order of joining. */
  readonly members: readonly string[];
  /** Everyone who has ever been a member. */
  readonly everyone: readonly string[];
  /** By epoch, the box of each phone that holds its secret. */
  private readonly holders = new Map<string, Record<string, string>>();

  /** `statements` have been checked, and are in the order in which `with` took them. */
  constructor(
    readonly id: string,
    readonly statements: readonly Statement[] = [],
  ) {
    for (const { epoch, boxes } of statements) this.holders.set(epoch, { ...this.holders.get(epoch), ...boxes });
    const followed = new Set(statements.flatMap(({ parents = {} }) => Object.keys(parents)));
    this.latest = [...this.holders.keys()].filter((epoch) => !followed.has(epoch)).toSorted();
    this.everyone = [...new Set(statements.map(({ by }) => by))];
    this.members = this.everyone.filter((key) => this.holdsAll(key, this.latest));
  }

  /** Whether no more phones may join. Half of the statements are kept for removals. */
  get isFull(): boolean {
    return this.members.length >= CLUB_LIMITS.members || this.everyone.length >= CLUB_LIMITS.statements / 2;
  }

  hasEpoch(epoch: string): boolean {
    return this.holders.has(epoch);
  }

  /** Whether an epoch's secret has been given to members alone. */
  isPrivate(epoch: string): boolean {
    return Object.keys(this.holders.get(epoch) ?? {}).every((key) => this.members.includes(key));
  }

  /** The roster with another's statements, each of which follows those that it depends on. It stops at a false one. */
  with(arriving: readonly Statement[]): Roster {
    const known = new Set(this.statements.map(idOf));
    let roster = new Roster(this.id, this.statements);
    for (const each of arriving) {
      if (known.has(idOf(each))) continue;
      if (!roster.allows(each) || !isGenuine(each)) break;
      known.add(idOf(each));
      roster = new Roster(this.id, [...roster.statements, each]);
    }
    return roster;
  }

  /** The secret of each epoch that this phone was given, and of all the epochs before those. */
  secretsOf(signer: Signer): Secrets {
    const secrets = new Map<string, string>();
    for (const { epoch, parents } of this.statements.toReversed()) {
      if (!parents) continue;
      const box = this.holders.get(epoch)?.[signer.key];
      const secret = secrets.get(epoch) ?? (box && signer.open(box));
      if (!secret) continue;
      secrets.set(epoch, secret);
      for (const [parent, wrapped] of Object.entries(parents)) {
        const earlier = unwrap(secret, wrapped);
        if (earlier) secrets.set(parent, earlier);
      }
    }
    return secrets;
  }

  private holdsAll(key: string, epochs: readonly string[]): boolean {
    return epochs.every((epoch) => this.holders.get(epoch)?.[key] !== undefined);
  }

  private allows(each: Statement): boolean {
    const { by, epoch, parents, boxes } = each;
    const given = Object.keys(boxes);
    if (this.statements.length >= CLUB_LIMITS.statements) return false;
    if (!parents) return this.hasEpoch(epoch) && given.join() === by && this.members.length < 2 * CLUB_LIMITS.members;
    const after = Object.keys(parents);
    if (after.length === 0) return clubIdOf(each) === this.id && given.join() === by;
    return [by, ...given].every((key) => this.holdsAll(key, after));
  }
}
