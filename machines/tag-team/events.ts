import * as v from 'valibot';
import { Abandon, Declare, Name, startEntries, step, Whole } from '../kit/events';
import { Action } from './turn/actions';
import { Teams } from './boards/board';
import { Card, CardAction, CardNote, Play } from './cards/card';
import { Clock, Hand } from './clock';
import { Correction } from './corrections/correction';
import { Fighters, Outcome } from './turn/outcome';
import { Rulings } from './turn/hp-loss';
import { Place } from './teams';

export const GAME_ID = 'tag-team';
export const RULES_VERSION = 1;

export const Start = v.object({ ...startEntries, teams: Teams, rulings: v.optional(Rulings) });
export type Start = v.InferOutput<typeof Start>;

/** `taps` is how many taps on one key the Action adds up; by default 1. */
const Enter = step('enter', { action: Action, taps: v.optional(Whole) });
const Remove = v.object({ type: v.literal('remove'), index: Whole });
const Clear = v.object({ type: v.literal('clear') });
const Ruling = v.object({ type: v.literal('ruling'), rulings: Rulings });
const Correct = v.object({ type: v.literal('correct'), correction: Correction });
const SetClock = v.object({ type: v.literal('clock'), hand: Hand, value: Whole });

const Seat = v.pipe(Whole, v.maxValue(1));

/** How Turns are entered from now on: by naming the cards, or Action by Action. */
export const Entry = v.picklist(['cards', 'direct']);
export type Entry = v.InferOutput<typeof Entry>;

/** A space of Merlin's Trees, copied whole. */
export const TreeSpace = v.object({ id: Name, actions: v.array(CardAction) });
export type TreeSpace = v.InferOutput<typeof TreeSpace>;

/** The card that a seat has revealed, copied whole. */
const Pick = step('pick', { seat: Seat, play: Play });
/** What the Trees give from now on. `power` takes +1 Power for the Ancient Knowledge just gained. */
const Trees = step('trees', { place: Place, spaces: v.array(TreeSpace), power: v.optional(v.boolean()) });
/** The next Health track of a Fighter whose player chooses them. */
const Track = step('track', { place: Place, face: Whole });

/** By seat: the answers to `target-needed` refusals. */
export const Targets = v.array(v.nullable(Place));
export type Targets = v.InferOutput<typeof Targets>;

/** `own` is the players' own cards as they are now. The Turn's event copies the two that it plays. */
const Advance = step('advance', { targets: v.optional(Targets), own: v.optional(v.array(Card)) });

/** What a Turn played with cards adds to its event. */
export const CardTurn = v.object({
  plays: v.strictTuple([Play, Play]),
  notes: v.array(CardNote),
  /** The places that gained Ancient Knowledge. */
  knowledge: v.array(Place),
});
export type CardTurn = v.InferOutput<typeof CardTurn>;

/** Commands that need no calculation, and are stored as they came. */
const plain = [
  Start,
  Enter,
  Remove,
  Clear,
  Ruling,
  Pick,
  step('entry', { entry: Entry }),
  step('show-order', { shown: v.boolean() }),
  Declare,
  Abandon,
] as const;

export const Command = v.variant('type', [...plain, Correct, SetClock, Trees, Track, Advance]);
export type Command = v.InferOutput<typeof Command>;

export const Event = v.variant('type', [
  ...plain,
  v.object({ ...Correct.entries, fighters: Fighters }),
  v.object({ ...SetClock.entries, clock: Clock }),
  v.object({ type: v.literal('turn'), actions: v.array(Action), ...Outcome.entries, cards: v.optional(CardTurn) }),
  v.object({ ...Trees.entries, fighters: Fighters }),
  v.object({ ...Track.entries, fighters: Fighters }),
  v.object({ type: v.literal('next-round') }),
]);
export type Event = v.InferOutput<typeof Event>;
