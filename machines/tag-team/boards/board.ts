import * as v from 'valibot';
import { Integer, Name } from '../../kit/events';

/** The largest figure on a board or in one entry. */
export const FIGURE_LIMIT = 99;

export const Figure = v.pipe(Integer, v.minValue(-FIGURE_LIMIT), v.maxValue(FIGURE_LIMIT));
const Amount = v.pipe(Figure, v.minValue(0));
export const Flag = v.optional(v.boolean());

export const Effect = v.variant('kind', [
  v.object({ kind: v.literal('power'), amount: Figure, to: v.picklist(['self', 'partner']) }),
  v.object({ kind: v.literal('flip'), face: Amount }),
  v.object({ kind: v.literal('return'), hp: Figure }),
  v.object({ kind: v.literal('turn-token'), token: Amount }),
  v.object({ kind: v.literal('reminder'), text: Name }),
  /** The Fighter Unleashes a Scheme, after both cards. */
  v.object({ kind: v.literal('scheme') }),
]);
export type Effect = v.InferOutput<typeof Effect>;

/** An effect printed on one space of a Health track or a counter. */
export const Icon = v.object({ at: Figure, effect: Effect });
export type Icon = v.InferOutput<typeof Icon>;

export const Track = v.pipe(
  v.object({
    max: v.pipe(Amount, v.minValue(1)),
    /** The last space. */
    floor: v.pipe(Figure, v.maxValue(0)),
    ko: v.array(Figure),
    stops: v.array(Figure),
    icons: v.array(Icon),
    temporaryPower: v.array(v.object({ low: Figure, high: Figure, amount: Amount })),
    /** After a flip the marker starts on the Fighter's Power, not on the maximum. */
    startsAtPower: Flag,
  }),
  v.check(({ max, floor, ko, stops, icons }) => {
    const marked = icons.flatMap(({ at, effect }) => (effect.kind === 'return' ? [at, effect.hp] : [at]));
    return [...ko, ...stops, ...marked].every((space) => space >= floor && space <= max);
  }, 'off-track'),
);
export type Track = v.InferOutput<typeof Track>;

/** One side of a board, or one of several tracks. With no track, a Fighter can't be KO'd. */
const Face = v.object({ name: Name, track: v.nullable(Track) });

export const Counter = v.pipe(
  v.object({
    id: Name,
    name: Name,
    min: Amount,
    max: Amount,
    start: Amount,
    /** Each fires when the counter rises onto or past its space. */
    triggers: v.array(Icon),
    /** Makes it a dial: the step after `max` is this one. */
    wrapsTo: v.optional(Amount),
    /** Some Attacks add it to their value. */
    boostsAttacks: Flag,
    /** It counts cards this Round: it includes the card just revealed, and resets each Round. */
    countsCards: Flag,
    /** Maximum HP is the space under it. */
    capsHp: Flag,
    /** The `scales` ruling says whether it prevents HP loss. */
    mayProtect: Flag,
    /** It rises at the end of a Turn that has spent one of the Fighter's tracks. */
    countsSpentTracks: Flag,
    /** It counts planted Schemes. Those that have been revealed are out of the game, and lower its top. */
    countsSchemes: Flag,
  }),
  v.check(
    ({ min, max, start, wrapsTo = start }) => [start, wrapsTo].every((step) => step >= min && step <= max),
    'start-off-counter',
  ),
);
export type Counter = v.InferOutput<typeof Counter>;

export const Token = v.object({
  id: Name,
  name: Name,
  count: v.pipe(Amount, v.minValue(1)),
  holders: v.picklist(['self', 'opponents', 'anyone']),
  /** A Fighter who holds this many loses. */
  losesAt: v.optional(v.pipe(Amount, v.minValue(1))),
  twoSided: Flag,
  /** What its front and back are called. Such a token is tossed at setup, so the player says how it fell. */
  sides: v.optional(v.strictTuple([Name, Name])),
  /** It starts on its own Fighter. */
  startsHeld: Flag,
  /** On any other Fighter it voids the next Attack's HP loss, and then goes home. */
  shields: Flag,
  /** One Fighter holds them at a time: giving one to another sends the rest back to the supply. */
  exclusive: Flag,
});
export type Token = v.InferOutput<typeof Token>;

export const Box = v.picklist(['arthurs-legacy', 'first-box', 'home-made']);
export type Box = v.InferOutput<typeof Box>;

export const Board = v.pipe(
  v.object({
    id: Name,
    name: Name,
    box: Box,
    /** The Fighter's colour, in OKLCH degrees. */
    hue: v.pipe(v.number(), v.minValue(0), v.maxValue(360)),
    /** Base Power. */
    power: Amount,
    /** Power that the Partner starts with on top of their own. */
    partnerPower: v.optional(Amount),
    faces: v.pipe(v.array(Face), v.nonEmpty()),
    /** No face is in play until the player chooses one. Otherwise the first is. */
    choosesFace: Flag,
    counters: v.array(Counter),
    tokens: v.array(Token),
  }),
  v.check(({ faces, counters, tokens }) => {
    const icons = [...faces.flatMap(({ track }) => track?.icons ?? []), ...counters.flatMap((each) => each.triggers)];
    return icons.every(({ effect }) => {
      if (effect.kind === 'flip') return effect.face < faces.length;
      return effect.kind !== 'turn-token' || effect.token < tokens.length;
    });
  }, 'icon-without-piece'),
);
export type Board = v.InferOutput<typeof Board>;

const Team = v.strictTuple([Board, Board]);
export const Teams = v.strictTuple([Team, Team]);
export type Teams = v.InferOutput<typeof Teams>;
