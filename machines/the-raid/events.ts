import * as v from 'valibot';
import { Abandon, Declare, Name, startEntries, eventSchema, Whole } from '../kit/events';
import { Commitment, Salt } from '../kit/secrets';
import { Consequences } from './battle/consequences';
import { TestResult } from './battle/end-phase';
import { Condition, conditionFrom, Move, Seat } from './battle/fighters';
import { recruits } from './battle/recruits';
import { Contents, ManifestContents, StashBox } from './battle/stash-boxes';
import { Battlefield } from './before/crews';
import { Bonus, Revision, Underdog } from './before/underdog';
import { Turf } from './campaigns/turf';
import { Rulings } from './context';
import { Fighter, Profile } from './gangs/fighter';
import { Roster } from './gangs/gang';
import { Ask, Correction, GoBack, PostCommand, PostEvent } from './post-battle/asks';
import { Choice, D3 } from './rewards/choices';
import { GangSheet } from './rewards/sheet';
import { Award } from './scenario';

/** Version 2 has a step for Hiring, so the same entries lead to other steps than in version 1. */
export const RULES_VERSION = 2;

const D6 = v.pipe(Whole, v.minValue(1), v.maxValue(6));
const RollOff = v.optional(v.strictTuple([D6, D6]));
const moves = { moves: v.array(Move) };
const follows = Consequences.entries;

/** Storing an event drops an `undefined` field, so live play must not see one either. */
function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
const Change = v.pipe(v.partial(Condition), v.transform(defined));
const Edits = v.pipe(v.partial(Profile), v.transform(defined));

export const Start = v.object({
  ...startEntries,
  campaign: v.boolean(),
  /** The named campaign that both gangs are in, and the Turf of it that they fight for. */
  campaignId: v.optional(Name),
  stake: v.optional(Turf),
  /** Every Turf that they could fight for, so that a corrected stake counts as it would have then. */
  stakes: v.optional(v.array(Turf)),
  gangs: v.strictTuple([Roster, Roster]),
  rulings: v.optional(Rulings, {}),
  /** Makes it a free battle of that name, in place of The Raid. */
  scenario: v.optional(Name),
});

const Roles = eventSchema('roles', { defender: Seat, rolls: RollOff });
/** Puts an attacker in or out of the crew, or a defending Hanger-on in or out of the deck. */
const Pick = eventSchema('pick', { index: Whole, picked: v.boolean(), ...recruits });
const Muster = eventSchema('muster', {
  rolls: v.pipe(v.array(v.object({ index: Whole, roll: D6 })), v.nonEmpty()),
  ...recruits,
});
/** `force` is a correction: it skips the checks of the rules. */
const Mark = eventSchema('mark', { index: Whole, change: Change, force: v.optional(v.boolean()), ...recruits });
/** Under `BOX_WOUNDS` the box is on the table again, whatever became of it. `by` says who destroyed it. */
const HitBox = eventSchema('hit-box', { box: Whole, woundsLost: StashBox.entries.woundsLost, by: v.optional(Seat) });
const Carry = eventSchema('carry', {
  box: Whole,
  carriers: v.array(Whole),
  force: v.optional(v.boolean()),
  ...recruits,
});
/** Answers "Who took them Out of Action?". Null is nobody. */
const Credit = eventSchema('credit', { index: Whole, by: v.nullable(Whole), ...recruits });
/** Answers "Were they already down when the last round ended?". */
const Dated = eventSchema('date', { earlier: v.boolean() });
/** How a fighter's test in the End phase turned out. */
const Test = eventSchema('test', { index: Whole, result: TestResult, ...recruits });
const MissedTest = eventSchema('missed-test', { index: Whole, result: TestResult, ...recruits });
/** A rally earned no XP in earlier releases, whose entries lack `earnsXp`. */
const tested = { ...moves, earnsXp: v.optional(v.boolean()) };
const Edit = eventSchema('edit', { index: Whole, profile: Edits, ...recruits });
/** `isStarter` says that the fighter was left out of the Starting Crew by mistake, and so counts towards its rating. */
const Recruit = eventSchema('recruit', {
  seat: Seat,
  fighter: Fighter,
  inDeck: v.optional(v.boolean()),
  isStarter: v.optional(v.boolean()),
});
const SetRound = eventSchema('set-round', { round: v.pipe(Whole, v.minValue(1), v.maxValue(99)) });
const SetBottled = eventSchema('set-bottled', { seat: Seat, bottled: v.boolean() });
/** With no rolls, the player fails the test by choice. */
const Bottle = eventSchema('bottle', { seat: Seat, rolls: v.pipe(v.array(D6), v.maxLength(2)) });

/** `card` is a place in the hand. */
const card = { seat: Seat, card: Whole };

/** `isReplacement` says that the last manifest was on a phone that can't reveal it. */
const replacement = { isReplacement: v.optional(v.boolean()) };
/** What opens a manifest that was on the defender's phone alone. */
const opened = { contents: v.optional(v.array(Contents)), salt: v.optional(Salt) };

/** Commands that are stored as they came. */
const plain = [
  Start,
  /** Moves on from a step that needs nothing more. With `anyway`, another phone's questions stay open. */
  eventSchema('next', { anyway: v.optional(v.boolean()) }),
  eventSchema('boxes', { roll: D3 }),
  /** One gang's die, for roles or for Priority. */
  eventSchema('roll-off', { seat: Seat, roll: D6 }),
  eventSchema('bottle-die', { seat: Seat, die: v.pipe(Whole, v.maxValue(1)), roll: D6 }),
  /** Closes the defender's crew. `order` is the shuffled Reinforcements deck, top first, unless its cards are drawn at random. */
  eventSchema('shuffle', { order: v.array(Whole), atRandom: v.optional(v.boolean()) }),
  /** `boxes` is how many it lists, as the roll for them may have changed while it was on its way. */
  eventSchema('manifest', { commitment: Commitment, boxes: v.optional(Whole), ...replacement }),
  /** The players end the battle now, and go on to the reveal. */
  eventSchema('end-battle', {}),
  /** Corrects the Turf that the battle was for. Null is none. */
  eventSchema('stake', { turf: v.nullable(Turf) }),
  eventSchema('choose', { choice: Choice, ...recruits }),
  eventSchema('condition', {
    index: Whole,
    name: v.pipe(Name, v.transform(conditionFrom)),
    on: v.boolean(),
    ...recruits,
  }),
  eventSchema('draw-card', { seat: Seat }),
  eventSchema('name-card', { ...card, name: v.string() }),
  eventSchema('name-card', { ...card, commitment: Commitment }),
  /** Puts back a card that a corrected Underdog shouldn't have had. */
  eventSchema('return-card', card),
  /** Says who earns the XP for a deed. Null is nobody. */
  eventSchema('deed', { id: Name, by: v.nullable(Whole), ...recruits }),
  eventSchema('award', Award.entries),
  /** `award` is a place among the awards, or with `seat` among that seat's. */
  eventSchema('withdraw-award', { award: Whole, seat: v.optional(Seat) }),
  /** Changes the rulings that only the Post-Battle Sequence reads. */
  eventSchema('rule', { rulings: v.pick(Rulings, ['injuryTable', 'xpUse']) }),
  /** Skips the rest of the Post-Battle Sequence. With `anyway`, the players have agreed to leave its open questions. */
  eventSchema('end-sequence', { anyway: v.optional(v.boolean()) }),
  /**
   * Takes back the whole Post-Battle Sequence and the rewards, so that the sheet can be changed and applied again. On
   * several phones, `seat` is the one that asks for it.
   */
  eventSchema('reopen-sheet', { seat: v.optional(Seat) }),
  Declare,
  Abandon,
] as const;

export const Command = v.variant('type', [
  ...plain,
  /** Without `defender`, Recovery decides, or else the winner of the roll-off attacks. */
  v.partial(Roles, ['defender']),
  eventSchema('manifest', { contents: ManifestContents, ...replacement }),
  /** Either a roll for the battlefield, or the one that the players agreed on. */
  eventSchema('battlefield', { roll: D6 }),
  eventSchema('battlefield', { battlefield: Battlefield }),
  Pick,
  Muster,
  /** Without `underdog`, the ruling in force decides. */
  eventSchema('underdog', { underdog: v.optional(v.nullable(Underdog)), bonus: v.optional(Bonus) }),
  /** Without `index`, the top card. With it, the card that the players drew from their own deck. */
  eventSchema('draw', { index: v.optional(Whole), ...recruits }),
  /** Either both gangs' dice, by seat, or the seat that won. */
  eventSchema('priority', { rolls: RollOff, seat: v.optional(Seat) }),
  Mark,
  /** Without `woundsLost`, the box is put back as it was. */
  v.partial(HitBox, ['woundsLost']),
  Carry,
  Credit,
  Dated,
  Bottle,
  Test,
  MissedTest,
  Edit,
  Recruit,
  SetRound,
  SetBottled,
  eventSchema('reveal', opened),
  /** With `sequence`, the Post-Battle Sequence follows. */
  eventSchema('apply', { sequence: v.optional(v.boolean()) }),
  /** `name` and `salt` open a card whose name was on its player's phone alone. */
  eventSchema('play-card', { ...card, name: v.optional(v.string()), salt: v.optional(Salt) }),
  PostCommand,
  Correction,
]);
export type Command = v.InferInput<typeof Command>;
export type CheckedCommand = v.InferOutput<typeof Command>;

export const Event = v.variant('type', [
  ...plain,
  v.object({ ...Roles.entries, ...moves }),
  eventSchema('manifest', { contents: v.array(Contents), ...replacement }),
  eventSchema('battlefield', { battlefield: Battlefield, roll: v.optional(D6) }),
  v.object({ ...Pick.entries, ...moves }),
  v.object({ ...Muster.entries, ...moves }),
  eventSchema('underdog', {
    ratings: v.array(v.nullable(Whole)),
    underdog: v.nullable(Underdog),
    bonus: v.nullable(Bonus),
  }),
  eventSchema('revise-underdog', { revision: Revision, ...moves }),
  eventSchema('draw', { index: Whole, ...recruits, ...moves }),
  eventSchema('priority', { rolls: RollOff, seat: Seat }),
  v.object({ ...Mark.entries, ...follows, ...moves }),
  v.object({ ...HitBox.entries, becomes: StashBox, ...follows }),
  v.object({ ...Carry.entries, becomes: StashBox, ...follows, ...moves }),
  v.object({ ...Bottle.entries, passed: v.boolean() }),
  /** The Bottle test of the last round, made after a correction. */
  eventSchema('missed-bottle', { ...v.omit(Bottle, ['type']).entries, passed: v.boolean(), ...follows }),
  v.object({ ...Credit.entries, ...moves }),
  v.object({ ...Dated.entries, ...follows }),
  v.object({ ...Test.entries, ...tested }),
  v.object({ ...MissedTest.entries, ...tested }),
  v.object({ ...Edit.entries, ...follows }),
  v.object({ ...Recruit.entries, ...follows }),
  v.object({ ...SetRound.entries, ...follows }),
  v.object({ ...SetBottled.entries, ...follows }),
  eventSchema('reveal', { points: v.strictTuple([Whole, Whole]), winners: v.array(Seat), ...opened }),
  /** With `asks`, the Post-Battle Sequence follows. */
  eventSchema('apply', { sheets: v.strictTuple([GangSheet, GangSheet]), asks: v.optional(v.array(Ask)) }),
  eventSchema('play-card', { ...card, name: v.string(), salt: v.optional(Salt) }),
  PostEvent,
  GoBack,
]);
export type Event = v.InferOutput<typeof Event>;

export type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;
export type CommandOf<T extends Command['type']> = Extract<CheckedCommand, { type: T }>;

/** The event without the manifest, the order of the deck or the name of a card in hand. */
export function redact(event: Event): Event {
  if (event.type === 'manifest' && 'contents' in event) return { ...event, contents: [] };
  if (event.type === 'name-card' && 'name' in event) return { ...event, name: '' };
  return event.type === 'shuffle' ? { ...event, order: [] } : event;
}
