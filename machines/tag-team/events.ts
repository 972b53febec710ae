import * as v from 'valibot';
import { Abandon, Declare, Name, startEntries, eventSchema, Whole } from '../kit/events';
import { Action } from './turn/actions';
import { Teams } from './boards/board';
import { Card, CardAction, Play } from './cards/card';
import { Answers, CardTurn } from './cards/card-turn';
import { Announced } from './cards/instants';
import { Clock, Hand } from './clock';
import { Correction } from './corrections/correction';
import { Deck } from './decks/deck';
import { Fighters, Outcome } from './turn/outcome';
import { Rulings } from './turn/hp-loss';
import { Place, Seat } from './teams';

export const GAME_ID = 'tag-team';
export const RULES_VERSION = 1;

/** How Turns are entered from now on: by naming the cards, or Action by Action. */
export const InputMode = v.picklist(['cards', 'direct']);
export type InputMode = v.InferOutput<typeof InputMode>;

/** Without `entry`, a Fight starts with cards only if all four Fighters are from Arthur's Legacy. */
export const Start = v.object({
  ...startEntries,
  teams: Teams,
  rulings: v.optional(Rulings),
  entry: v.optional(InputMode),
  /** The teams came from more than one phone, so no one library has all their boards. */
  brought: v.optional(v.boolean()),
});
export type Start = v.InferOutput<typeof Start>;

/** `taps` is how many taps on one key the Action adds up; by default 1. */
const Enter = eventSchema('enter', { action: Action, taps: v.optional(Whole) });
/** With `action`, that Action is removed, wherever other entries have left it in the list. */
const Remove = eventSchema('remove', { index: Whole, action: v.optional(Action) });
/** With `seat`, only the Actions aimed at that seat's Fighters are cleared. */
const Clear = eventSchema('clear', { seat: v.optional(Seat) });
const Ruling = v.object({ type: v.literal('ruling'), rulings: Rulings });
const Correct = v.object({ type: v.literal('correct'), correction: Correction });
const SetClock = v.object({ type: v.literal('clock'), hand: Hand, value: Whole });

/** A space of Merlin's Trees, copied whole. */
export const TreeSpace = v.object({ id: Name, actions: v.array(CardAction) });
export type TreeSpace = v.InferOutput<typeof TreeSpace>;

/** The card that a seat has revealed, copied whole. */
const Pick = eventSchema('pick', { seat: Seat, play: Play });
/** What the Trees give from now on. `power` takes +1 Power for the Ancient Knowledge just gained. */
const Trees = eventSchema('trees', { place: Place, spaces: v.array(TreeSpace), power: v.optional(v.boolean()) });
/** The next Health track of a Fighter whose player chooses them. */
const Track = eventSchema('track', { place: Place, face: Whole });

/** The card that a seat has just added in the Build step, for its Instant bonus. */
const Instant = eventSchema('instant', { play: Play });

const Advance = eventSchema('advance', {
  ...Answers.entries,
  /** The players' own cards as they are now. The Turn's event copies the two that it plays. */
  own: v.optional(v.array(Card)),
  /** By seat, the ids of the cards that the Turn must play, as its answers are about them. None means by hand. */
  cards: v.optional(v.array(Name)),
});

const Turn = { ...Outcome.entries, cards: v.optional(CardTurn) };

/** A Turn that has been played. `cards` is absent when it was entered by hand. */
export const PlayedTurn = v.object({ ...Turn, before: Fighters });
export type PlayedTurn = v.InferOutput<typeof PlayedTurn>;

/** What the Trees gave after one Ancient Knowledge. It holds only while `from` is the ids of what they gave before. */
export const Listing = v.object({ from: v.array(Name), spaces: v.array(TreeSpace), power: v.boolean() });
export type Listing = v.InferOutput<typeof Listing>;

/** The answers for one Turn that is played again. `track` is chosen before it, and `trees` are listed after it. */
export const Said = v.object({ ...Answers.entries, track: v.optional(Whole), trees: v.optional(v.array(Listing)) });
export type Said = v.InferOutput<typeof Said>;

/** An entry that can be put into the past, or taken out of it. */
export const Amendment = v.variant('type', [Correct, Trees, Track, Instant]);
export type Amendment = v.InferOutput<typeof Amendment>;

/** A change to an earlier step. A step is a place in the list of the log's events that stand. */
export const Revision = v.object({
  step: Whole,
  /** Another card for one seat in that Turn. */
  play: v.optional(Play),
  /** Other Actions for that Turn, in place of those that were entered. */
  actions: v.optional(v.array(Action)),
  /** By step: the entries that replace it, or that come just before it if it is a Turn or starts a Round. */
  entries: v.optional(v.record(v.string(), v.array(Amendment))),
  /** By step: what the players have said to questions that the Turns didn't ask before. */
  answers: v.record(v.string(), Said),
});
export type Revision = v.InferOutput<typeof Revision>;

/** All that playing the Turns again can change. */
const Replayed = v.object({
  fighters: Fighters,
  clock: Clock,
  decks: v.pipe(v.array(Deck), v.length(2)),
  lastTurn: v.nullable(PlayedTurn),
  treesDue: v.array(Place),
  trees: v.exactOptional(v.pipe(v.array(v.array(TreeSpace)), v.length(4))),
  instants: v.exactOptional(v.array(Announced)),
  pending: v.exactOptional(v.array(Action)),
});

const { play: _, ...unplayed } = Revision.entries;
const ChangeCard = eventSchema('change-card', { step: Whole, play: Play, answers: unplayed.answers });
const ChangeEntries = eventSchema('change-entries', unplayed);

/** The figure corrected at `step` had been wrong since the step `since`. `choice` answers a `mistake-needed` refusal. */
const Backdate = eventSchema('backdate', {
  step: Whole,
  since: Whole,
  choice: v.optional(Whole),
  answers: unplayed.answers,
});
export type Backdate = v.InferOutput<typeof Backdate>;

/** Commands that need no calculation, and are stored as they came. */
const plain = [
  Start,
  Enter,
  Remove,
  Clear,
  Ruling,
  Pick,
  eventSchema('entry', { entry: InputMode }),
  // Without `seat`, it is about both decks.
  eventSchema('show-order', { shown: v.boolean(), seat: v.optional(Seat) }),
  Declare,
  Abandon,
] as const;

const PlayEvent = v.variant('type', [
  ...plain,
  v.object({ ...Correct.entries, fighters: Fighters }),
  v.object({ ...SetClock.entries, clock: Clock }),
  eventSchema('turn', { actions: v.array(Action), ...Turn }),
  v.object({ ...Trees.entries, fighters: Fighters }),
  v.object({ ...Track.entries, fighters: Fighters }),
  v.object({ ...Instant.entries, ...Outcome.entries }),
  eventSchema('next-round', {}),
]);
export type PlayEvent = v.InferOutput<typeof PlayEvent>;

/** What a change to an earlier step came to. `at` is the Turn changed, and `was` the card that it had. */
const Revise = eventSchema('revise', {
  ...Revision.entries,
  at: Clock,
  was: v.optional(Name),
  table: Replayed,
  /** By step: the events that now stand in its place, for every step that this change or an earlier one has altered. */
  rewritten: v.optional(v.record(v.string(), v.array(PlayEvent))),
});
export type Revise = v.InferOutput<typeof Revise>;

export const Event = v.variant('type', [...PlayEvent.options, Revise]);
export type Event = v.InferOutput<typeof Event>;

export const Command = v.variant('type', [
  ...plain,
  ...Amendment.options,
  SetClock,
  Advance,
  ChangeCard,
  ChangeEntries,
  Backdate,
]);
export type Command = v.InferOutput<typeof Command>;
