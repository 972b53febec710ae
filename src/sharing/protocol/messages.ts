// Everything that one phone tells another. It is all stored as JSON text, and checked as it is read.
import * as v from 'valibot';
import { Whole } from '../../../machines/kit/events';

/** Raised when phones on the earlier release could no longer play with phones on this one. */
export const PROTOCOL = 2;

export const LIMITS = {
  phones: 12,
  /** In characters of JSON. Tag Team's large button carries the players' own cards, which is the most that a tap holds. */
  request: 200_000,
  /** In bytes: all that two phones share, the log included. */
  document: 8_000_000,
  /** How many taps a guest may have that the host hasn't answered. */
  waiting: 200,
  /** How many taps the host takes from one guest in a second, once it has caught up on those that waited. */
  rate: 20,
  /** In characters, the name of a phase or the reason for a refusal. */
  words: 500,
};

export function matching(pattern: RegExp): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(pattern));
}

const hex = (bytes: number): v.GenericSchema<string> => matching(new RegExp(`^[\\da-f]{${2 * bytes}}$`));
const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const Words = v.pipe(v.string(), v.maxLength(LIMITS.words));

/** 128 random bits. */
export const Secret = hex(16);
/** A phone is known by the public half of a key that it makes for the match. */
export const Key = hex(32);

export const Invitation = v.object({
  game: Id,
  /** Where the match's phones find each other. It never changes. */
  lobby: Secret,
  /** What lets a new phone in. Removing a guest replaces it. */
  secret: Secret,
});
export type Invitation = v.InferOutput<typeof Invitation>;

/** One phone's time as the host. Each takeover starts a term with a higher number. */
export const Term = v.object({ number: v.pipe(Whole, v.maxValue(1e9)), host: v.union([Key, v.literal('')]) });
export type Term = v.InferOutput<typeof Term>;

export const NO_TERM: Term = { number: 0, host: '' };

export function nameOf({ number, host }: Term): string {
  return `${number} ${host}`;
}

export function isLater(a: Term, b: Term): boolean {
  return a.number === b.number ? a.host > b.host : a.number > b.number;
}

/** A seat's number, `table` for a phone that every player uses (as the host's is at first), or `watching`. */
export const Place = v.union([Whole, v.picklist(['table', 'watching'])]);
export type Place = v.InferOutput<typeof Place>;

/** By key, every phone that the host has let in. Null until it has chosen a place. */
export const Members = v.pipe(
  v.record(Key, v.nullable(Place)),
  v.check((members) => Object.keys(members).length <= LIMITS.phones),
);
export type Members = v.InferOutput<typeof Members>;

/** What a phone tells one other about itself. It is sent again whenever any of it changes. */
export const Handshake = v.object({
  protocol: v.literal(PROTOCOL),
  rulesVersion: Whole,
  /** Shows that the phone holds the private half of its key. */
  seal: Key,
  /** Shows that it knows the invitation's secret, without giving that away. */
  proof: Key,
  /** The term that it hosts or follows. */
  term: Term,
  /** From a guest: the place that it asks for, and whether it still lacks the match's records. */
  wants: v.optional(Place),
  unequipped: v.optional(v.boolean()),
  /** From a host, to a phone that it lets in. `present` lists the phones that are connected to it. */
  welcome: v.optional(
    v.object({
      secret: Secret,
      sample: v.boolean(),
      members: Members,
      present: v.pipe(v.array(Key), v.maxLength(LIMITS.phones)),
    }),
  ),
  /** From a host, to a phone that it turns away. */
  turnedAway: v.optional(v.picklist(['uninvited', 'full'])),
});
export type Handshake = v.InferOutput<typeof Handshake>;

/** The one field that a handshake of any release has. */
export const AnyHandshake = v.object({ protocol: v.number() });

export const Action = v.variant('kind', [
  v.object({ kind: v.literal('do'), command: v.looseObject({ type: Id }) }),
  v.object({ kind: v.picklist(['undo', 'redo']) }),
]);
export type Action = v.InferOutput<typeof Action>;

/** A tap, with what its player was looking at. */
export const Request = v.object({
  /** It becomes the id of the entry, so no log can take a tap twice. */
  id: Id,
  action: Action,
  seat: v.optional(Whole),
  phase: Words,
  /** The id of the last of the host's entries that the player had seen. */
  seen: Id,
  /** The id of the last entry on the screen, which may be an earlier tap that the host hasn't answered. */
  after: Id,
});
export type Request = v.InferOutput<typeof Request>;

/** Why a tap doesn't count. */
export const Reason = v.variant('code', [
  /** Another phone's entry got in first, and with `moved-on` it changed the phase. `by` is that phone's seat. */
  v.object({ code: v.picklist(['moved-on', 'overtaken']), by: v.optional(Whole) }),
  v.object({ code: v.literal('rules'), words: Words }),
  v.object({
    code: v.picklist(['no-seat', 'other-copy', 'no-step', 'too-fast', 'too-many', 'too-large', 'unreadable', 'closed']),
  }),
]);
export type Reason = v.InferOutput<typeof Reason>;

/** A refusal counts even if its reason can't be read, as the tap would otherwise wait for ever. */
export const Refusal = v.object({ id: Id, reason: v.fallback(Reason, { code: 'unreadable' }) });
export type Refusal = v.InferOutput<typeof Refusal>;

/** The value in a piece of JSON text, or undefined if it is anything else or doesn't fit the schema. */
export function decoded<T>(schema: v.GenericSchema<unknown, T>, text: unknown): T | undefined {
  try {
    return typeof text === 'string' ? v.parse(schema, JSON.parse(text), { abortEarly: true }) : undefined;
  } catch {
    return undefined;
  }
}
