// Everything that one phone tells another. It is all stored as JSON text, and checked as it is read.
import * as v from 'valibot';
import { NAME_LIMIT, Whole } from '../../../machines/kit/events';
import { Commitment } from '../../../machines/kit/secrets';
import { Secrets } from '../../match/secrets';
import { Key, Secret } from './checks';

/** Raised when phones on the earlier release could no longer play with phones on this one. */
export const PROTOCOL = 3;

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
  /** In characters of JSON, all that one phone has posted. A gang that is brought to a setup is the most that it holds. */
  posts: 500_000,
  removals: 100,
  /** How many steps back Undo looks for the player's own. */
  undo: 100,
};

const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));

export const Invitation = v.object({
  /** Where the phones find each other. It never changes. */
  lobby: Secret,
  /** What lets a new phone in. Removing a guest replaces it. */
  secret: Secret,
  /** The address of a relay other than the one that served the app. */
  relay: v.optional(v.string()),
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

const Keys = v.pipe(v.array(Key), v.maxLength(LIMITS.phones));

export const Player = v.object({ id: Id, name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(4 * NAME_LIMIT)) });

/** What the phones are doing together. A match's `key` is its own, and the others' are random. */
export const Stage = v.variant('kind', [
  v.object({ kind: v.literal('lobby'), key: Id }),
  v.object({
    kind: v.literal('setup'),
    key: Id,
    game: Id,
    variant: v.optional(v.string()),
    players: v.pipe(v.array(Player), v.maxLength(100)),
  }),
  v.object({ kind: v.literal('match'), key: Id, game: Id, sample: v.boolean() }),
]);
export type Stage = v.InferOutput<typeof Stage>;
export type MatchStage = Extract<Stage, { kind: 'match' }>;

/** By name, the values that one phone has told the others outside the log. */
export const Posts = v.record(v.string(), v.unknown());
export type Posts = v.InferOutput<typeof Posts>;

/** The host `by` removed the phone `key`. `seals` has a hash for each phone that stayed, which only those two can make. */
export const Removal = v.object({ key: Key, by: Key, seals: v.record(Key, Key) });
export type Removal = v.InferOutput<typeof Removal>;

/** By the key of the phone that asks, a seat that another phone has. */
const Asks = v.record(Key, Whole);
export type Asks = v.InferOutput<typeof Asks>;

/** What a host tells a phone that it lets in. */
const Welcome = v.object({
  secret: Secret,
  members: Members,
  /** The phones that are connected to it. */
  present: Keys,
  stage: Stage,
  asks: Asks,
  /** The seat that the guest asked for has been refused. */
  declined: v.optional(v.boolean()),
  /** The key of the earlier match that the guest is still in, if the host doesn't have it. */
  lacks: v.optional(Id),
});
export type Welcome = v.InferOutput<typeof Welcome>;

/** What a phone tells one other about itself. It is sent again whenever any of it changes. */
export const Handshake = v.object({
  protocol: v.literal(PROTOCOL),
  /** Shows that the phone holds the private half of its key. */
  seal: Key,
  /** Shows that it knows the invitation's secret, without giving that away. */
  proof: Key,
  /** The term that it hosts or follows. */
  term: Term,
  /** The version of its rules for the host's game. */
  rulesVersion: v.optional(Whole),
  /** The key of the stage that it is at. */
  stage: v.optional(Id),
  removals: v.optional(v.pipe(v.array(Removal), v.maxLength(LIMITS.removals))),
  /** Its player has left, or has stopped sharing. */
  left: v.optional(v.boolean()),
  /** The secrets of a seat that is now the other phone's, and the commitments of those that it has stored in turn. */
  secrets: v.optional(Secrets),
  stored: v.optional(v.array(Commitment)),
  /** From a guest: the place that it asks for, and by key its answers to the phones that ask for its own. */
  wants: v.optional(Place),
  answers: v.optional(v.record(Key, v.boolean())),
  welcome: v.optional(Welcome),
  /** From a host, to a phone that it turns away. */
  turnedAway: v.optional(v.picklist(['uninvited', 'removed', 'full'])),
});
export type Handshake = v.InferOutput<typeof Handshake>;

/** The fields of a handshake that depend on what the phone is doing. */
export type HandshakeBody = Omit<Handshake, 'protocol' | 'seal' | 'proof'>;

/** The one field that a handshake of any release has. */
export const AnyHandshake = v.object({ protocol: v.number() });

export const Action = v.variant('kind', [
  /** A command that `isSeparate` didn't join a run of taps on its own phone, so it mustn't on the host. */
  v.object({ kind: v.literal('do'), command: v.looseObject({ type: Id }), isSeparate: v.optional(v.boolean()) }),
  /** `entries` are the ids of the taps that made the step. Without them it is the last step. */
  v.object({ kind: v.literal('undo'), entries: v.optional(v.array(Id)) }),
  v.object({ kind: v.literal('redo') }),
]);
export type Action = v.InferOutput<typeof Action>;

/** A tap, with what its player was looking at. */
export const Request = v.object({
  /** It becomes the id of the entry, so no log can take a tap twice. */
  id: Id,
  action: Action,
  seat: v.optional(Whole),
  /** The key of the phase. */
  phase: v.string(),
  /** The id of the last of the host's entries that the player had seen. */
  seen: Id,
  /** The id of the last entry on the screen, which may be an earlier tap that the host hasn't answered. */
  after: Id,
});
export type Request = v.InferOutput<typeof Request>;

/** Why a tap doesn't count. */
export const Reason = v.variant('code', [
  /**
   * `by` is another seat. Its entry got in first and changed the phase (`moved-on`), set the same thing (`overtaken`), or
   * depends on the step to undo (`depended-on`). With `not-yours`, the tap would change its gang or its secrets.
   */
  v.object({ code: v.picklist(['moved-on', 'overtaken', 'depended-on', 'not-yours']), by: v.optional(Whole) }),
  /** The game's own refusal, which the guest words. */
  v.object({ code: v.literal('rules'), refusal: v.looseObject({ code: Id }) }),
  v.object({
    code: v.picklist([
      'no-seat',
      'other-copy',
      'no-step',
      'too-fast',
      'too-many',
      'too-large',
      'unreadable',
      'wrong-secret',
      'closed',
    ]),
  }),
]);
export type Reason = v.InferOutput<typeof Reason>;

/** A refusal counts even if its reason can't be read, as the tap would otherwise wait for ever. */
export const Refusal = v.object({ id: Id, reason: v.fallback(Reason, { code: 'unreadable' }) });
export type Refusal = v.InferOutput<typeof Refusal>;
