// The format of a game that players define. `docs/game-format.md` describes each key.
import * as v from 'valibot';
import { Integer, Name, NAME_LIMIT, Whole } from '../kit/events';

export const LIMITS = {
  players: 12,
  rounds: 999,
  phases: 20,
  turns: 10,
  tracks: 12,
  fields: 40,
  scores: 40,
  tiebreaks: 10,
  values: 40,
  checks: 20,
  victories: 5,
  options: 12,
  reminders: 12,
  /** Counters of one track for each opponent. */
  perOpponent: 2,
  /** Characters in a sentence, such as a hint or a warning. */
  sentence: 300,
  figure: 999_999_999,
};

export const Figure = v.pipe(Integer, v.minValue(-LIMITS.figure), v.maxValue(LIMITS.figure));
const Label = v.pipe(Name, v.maxLength(NAME_LIMIT));
const Id = v.pipe(Label, v.regex(/^(?!(?:true|false|null|this)$)[\p{L}_][\p{L}\d_]*$/u, 'not-an-id'));
const upTo = (most: number): v.GenericSchema<number> => v.pipe(Whole, v.minValue(1), v.maxValue(most));

/** A list that may be left out or null. Its length is checked before any of its items. */
function list<S extends v.GenericSchema>(
  item: S,
  most: number,
): v.NullishSchema<v.GenericSchema<unknown, v.InferOutput<S>[]>, () => never[]> {
  const short = v.pipe(v.custom<unknown[]>(Array.isArray), v.maxLength(most));
  return v.nullish(v.pipe(short, v.array(item)), () => []);
}

const Turns = v.pipe(
  v.nullable(v.unwrap(list(Label, LIMITS.turns))),
  v.transform((steps) => steps ?? undefined),
);

const Sentence = v.pipe(Name, v.maxLength(LIMITS.sentence));
const Flag = v.nullish(v.boolean(), false);
/** A number, or a formula that gives one. */
const orFormula = (figure: v.GenericSchema<number>): v.GenericSchema<unknown, number | string | null> =>
  v.nullish(
    v.lazy((input) => (typeof input === 'string' ? v.string() : figure)),
    null,
  );
const When = v.nullish(v.picklist(['round', 'end']), 'end');

const Track = v.pipe(
  v.object({
    id: Id,
    name: Label,
    start: v.nullish(Figure, 0),
    min: v.nullish(Figure, null),
    max: v.nullish(Figure, null),
    /** Reaching or passing it, from `start`, puts the player out. */
    out: v.nullish(Figure, null),
    /** Another track of the same player, at which a rise stops. */
    upTo: v.nullish(Id, null),
    /** One player at most has it, and whoever gains it takes it from them. */
    held: Flag,
    /** A team has one between them. */
    shared: Flag,
    /** Each player has this many counters for each opponent. The track's figure is the highest of them. */
    perOpponent: v.nullish(v.pipe(Whole, v.maxValue(LIMITS.perOpponent)), 0),
    /** Each 1 that it moves also moves another track by this much. */
    moves: v.nullish(v.object({ track: Id, by: Figure }), null),
  }),
  v.check(({ start, min, max }) => start >= (min ?? start) && start <= (max ?? start), 'start-off-track'),
  v.check(({ start, out }) => start !== out, 'starts-out'),
  v.check(({ held, perOpponent, start }) => !held || (perOpponent === 0 && start === 0), 'held-from-start'),
);
export type Track = v.InferOutput<typeof Track>;

const Field = v.pipe(
  v.object({
    id: Id,
    name: Label,
    /** Each round before play or after it; once, at the end or at any time; or as a box that takes a turn to fill. */
    when: v.picklist(['bid', 'round', 'end', 'any', 'turn']),
    kind: v.nullish(v.picklist(['number', 'tick', 'held', 'choice']), 'number'),
    options: list(Label, LIMITS.options),
    /** The figures that are expected. Any other gets a warning. */
    min: orFormula(Figure),
    max: orFormula(Figure),
    step: v.nullish(upTo(LIMITS.figure), 1),
    /** A team writes one between them. */
    shared: Flag,
    hint: v.nullish(Sentence, null),
  }),
  v.check(({ kind, options }) => kind !== 'choice' || options.length > 1, 'too-few-options'),
);
export type Field = v.InferOutput<typeof Field>;

export function isEachRound({ when }: Field): boolean {
  return when === 'bid' || when === 'round';
}

const SecondVersion = v.object({
  version: v.optional(v.literal(2)),
  name: Label,
  about: v.nullish(Sentence, null),
  players: v.pipe(
    v.strictTuple([upTo(LIMITS.players), upTo(LIMITS.players)]),
    v.check(([fewest, most]) => fewest <= most, 'fewest-over-most'),
  ),
  /** How many teams there are, unless the match says otherwise. Neighbours are on different ones. */
  teams: v.nullish(v.pipe(upTo(LIMITS.players), v.minValue(2)), null),
  /** What a player may record that they played as, such as "Deck". */
  role: v.nullish(Label, null),
  wins: v.picklist(['highest', 'lowest', 'last-standing', 'together']),
  /** What sides that are level in first place get. */
  ties: v.nullish(v.picklist(['draw', 'shared']), 'draw'),
  rounds: orFormula(upTo(LIMITS.rounds)),
  roundName: v.nullish(Label, null),
  target: v.nullish(Figure, null),
  /** The round at whose end this holds for any player is the last. */
  endsWhen: v.nullish(v.string(), null),
  /** What moves one seat on in each round. The player after the dealer goes first. */
  passes: v.nullish(v.picklist(['dealer', 'first']), null),
  /** A held round field, whose holder goes first in the next round. */
  starter: v.nullish(Id, null),
  /** One for each round, starting again after the last. */
  reminders: list(Label, LIMITS.reminders),
  /** A phase with `turns`, even none, is taken by each player. */
  phases: list(v.object({ name: Label, turns: v.optional(Turns) }), LIMITS.phases),
  tracks: list(Track, LIMITS.tracks),
  fields: list(Field, LIMITS.fields),
  /** Each can use those before it. One that is `shown` is on screen. */
  values: list(v.object({ id: Id, name: Label, formula: v.string(), when: When, shown: Flag }), LIMITS.values),
  /** A team adds up its players' points, except on a `shared` line, which it scores once. */
  scores: list(v.object({ name: Label, points: v.string(), when: When, shared: Flag }), LIMITS.scores),
  tiebreaks: list(v.string(), LIMITS.tiebreaks),
  checks: list(
    v.object({ when: v.nullish(v.picklist(['bid', 'round', 'end']), 'end'), holds: v.string(), warning: Sentence }),
    LIMITS.checks,
  ),
  /** Ways to win at once. `ask` is what the players must confirm, if the figures can't tell. */
  victories: list(v.object({ name: Label, holds: v.string(), ask: v.nullish(Sentence, null) }), LIMITS.victories),
});

const FIRST_VERSION_KEYS = {
  game: ['name', 'players', 'wins', 'rounds', 'target', 'phases', 'tracks', 'fields', 'scores', 'tiebreaks'],
  tracks: ['id', 'name', 'start', 'min', 'max', 'out'],
  fields: ['id', 'name', 'when'],
  scores: ['name', 'points'],
};

function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === 'object' && json !== null && !Array.isArray(json);
}

function only(json: unknown, keys: readonly string[]): unknown {
  return isObject(json) ? Object.fromEntries(keys.flatMap((key) => (key in json ? [[key, json[key]]] : []))) : json;
}

/** Version 1 ignores the keys that it doesn't know, so there those of version 2 mean nothing. */
function withoutLaterKeys(json: unknown): unknown {
  if (!isObject(json) || (typeof json['version'] === 'number' && json['version'] >= 2)) return json;
  const game = only(json, FIRST_VERSION_KEYS.game) as Record<string, unknown>;
  for (const part of ['tracks', 'fields', 'scores'] as const) {
    const items = game[part];
    if (Array.isArray(items)) game[part] = items.map((item) => only(item, FIRST_VERSION_KEYS[part]));
  }
  return game;
}

/** A game as its players have written it, with a default for each key that they left out. */
export const Definition = v.pipe(v.unknown(), v.transform(withoutLaterKeys), SecondVersion);
export type Definition = v.InferOutput<typeof SecondVersion>;

/** A game with no phases gets one unnamed phase, unless it consists only of writing down points. */
export function phasesPlayed({ phases, fields, tracks, rounds }: Definition): Definition['phases'] {
  const isPlain = tracks.length > 0 || (rounds !== null && !fields.some(({ when }) => when === 'round'));
  return phases.length > 0 ? phases : isPlain ? [{ name: '' }] : [];
}
