import * as v from 'valibot';
import type { Declare, Player } from '../kit/events';
import type { BottleRoll } from './battle/bottle-rolls';
import { NO_DEEDS, type DeedLog } from './battle/deeds';
import type { MissedBottleTest, MissedTest, TestResult } from './battle/end-phase';
import type { Combatant } from './battle/fighters';
import type { Contents, StashBox } from './battle/stash-boxes';
import type { Battlefield } from './before/crews';
import type { Bonus, Underdog } from './before/underdog';
import type { Turf } from './campaigns/turf';
import type { Roster } from './gangs/gang';
import type { Ask, NotedOutcome } from './post-battle/asks';
import { NO_CHOICES, type Choices } from './rewards/choices';
import type { GangSheet } from './rewards/sheet';
import { UNROLLED, type RollOff } from './roll-off';
import type { Award } from './scenario';
import type { Sealed } from './secrets';

/** Where the scenario is silent or, read literally, odd. The first option of each is the default. */
export const Rulings = v.object({
  /** `per-100`: the cheaper crew, given a gap of 100 credits, with a Tactics card for each full 100. */
  underdog: v.optional(v.picklist(['per-100', 'players', 'none']), 'per-100'),
  outOfActionXp: v.optional(v.picklist(['2', '1']), '2'),
  /** No defender is standing, but the Reinforcements deck has cards. */
  emptyTable: v.optional(v.picklist(['goes-on', 'ends']), 'goes-on'),
  /** The last defenders withdraw, or flee after a failed Bottle test. */
  leavers: v.optional(v.picklist(['wiped-out', 'not-wiped-out']), 'wiped-out'),
  /** The Lasting Injury table, and the capture and Doc rules that go with it. `2018` stands for all before 2023. */
  injuryTable: v.optional(v.picklist(['2023', '2018', '2026']), '2023'),
  /** Whether an Advancement costs XP. */
  xpUse: v.optional(v.picklist(['spent', 'recorded']), 'spent'),
});
export type Rulings = v.InferOutput<typeof Rulings>;

export interface Context {
  readonly players: readonly Player[];
  /** Whether the gangs are saved ones, with a Stash on record and rewards to apply. */
  readonly campaign: boolean;
  /** The named campaign that the battle belongs to, and the Turf of it that the winner takes. */
  readonly campaignId?: string | undefined;
  readonly stake?: Turf | undefined;
  readonly isStakeCorrected?: boolean;
  /** The Turf that the gangs could have fought for, as it stood when the battle began. */
  readonly stakes?: readonly Turf[] | undefined;
  /** Whether the Post-Battle Sequence stops at Hiring, which it doesn't in version 1 of the rules. */
  readonly hasHiring: boolean;
  /** By seat, as they came to the battle. */
  readonly gangs: readonly Roster[];
  readonly rulings: Rulings;
  /** The name of a free battle. Null in The Raid. */
  readonly scenario: string | null;
  readonly fighters: readonly Combatant[];
  /** The defender's seat. It means nothing until `hasRoles`. */
  readonly defender: number;
  readonly hasRoles: boolean;
  /** The dice so far of the roll-off for roles, or for this round's Priority. */
  readonly rollOff: RollOff;
  readonly boxes: readonly StashBox[];
  /** Secret. Null until the defender has entered it. */
  readonly manifest: readonly Contents[] | Sealed | null;
  readonly battlefield: Battlefield | null;
  /** Secret. */
  readonly deckOrder: readonly number[];
  /** The deck has no order. `deckOrder` only lists the cards that were shuffled together. */
  readonly drawsAtRandom: boolean;
  readonly hasCrews: boolean;
  readonly underdog: Underdog | null;
  readonly bonus: Bonus | null;
  /** Those who count towards a Crew Rating if they took part. Null until the Underdog is named. */
  readonly starters: readonly number[] | null;
  /** The players named an Underdog other than the ruling's. */
  readonly isUnderdogAgreed: boolean;
  /** The fighters drawn from the deck in this step. */
  readonly drawn: readonly number[];
  /** 0 before the battle. */
  readonly round: number;
  /** The defender was Wiped Out last round, and no correction has said otherwise. */
  readonly extraRound: boolean;
  /** The fighters as they stood when this round began. */
  readonly roundBegan: readonly Combatant[];
  /** Those whose fall was entered in this round, but may belong to the last. */
  readonly undated: readonly number[];
  readonly deedLog: DeedLog;
  readonly priority: number | null;
  readonly lastPriority: number | null;
  /** The seat that last activated a fighter this round. */
  readonly lastActed: number | null;
  /** Secret. Each seat's Tactics cards, by name where one has been typed. */
  readonly hands: readonly (readonly (string | Sealed)[])[];
  readonly hasHands: boolean;
  /** By seat, how many cards a corrected Underdog has yet to put back. */
  readonly surplus: readonly number[];
  readonly awards: readonly Award[];
  /** This round's Bottle tests. */
  readonly tested: readonly { readonly seat: number; readonly passed: boolean }[];
  /** The one die so far of a Bottle test that takes two. */
  readonly bottleDie: { readonly seat: number; readonly die: number; readonly roll: number } | null;
  /** This round's Cool checks and recovery tests, those that changed nothing included. */
  readonly testResults: readonly { readonly index: number; readonly result: TestResult }[];
  readonly lastTestResults: Context['testResults'];
  readonly missedBottleTests: readonly MissedBottleTest[];
  readonly missedTests: readonly MissedTest[];
  /** The seats that have failed a Bottle test. */
  readonly bottled: readonly number[];
  /** Each gang's latest Bottle test, unless the players have overruled it. */
  readonly bottleRolls: readonly BottleRoll[];
  /** The End phase goes back for a test that a correction has made due. */
  readonly reopens: boolean;
  /** By seat, as counted at the reveal. */
  readonly finalPoints: readonly number[] | null;
  /** Both seats in a draw, and neither while there is no result. */
  readonly winners: readonly number[];
  readonly declared: boolean;
  /** Whether the declared winners win or draw, if the players said. */
  readonly result?: Declare['result'];
  /** The result was declared before the battle's end. */
  readonly conceded?: boolean;
  readonly choices: Choices;
  /** By seat, once applied. */
  readonly sheets: readonly GangSheet[] | null;
  /** The rolls and choices that the Post-Battle Sequence still needs, and its outcomes so far. */
  readonly asks: readonly Ask[];
  readonly outcomes: readonly NotedOutcome[];
  /** The numbers of the outcomes that corrections have taken back. */
  readonly takenBack: readonly number[];
  /** By seat, how many outcomes it has entered, those that were taken back included. */
  readonly outcomeCounts: readonly number[];
}

export const EMPTY_TABLE: Context = Object.freeze({
  players: [],
  campaign: false,
  hasHiring: false,
  gangs: [],
  rulings: v.parse(Rulings, {}),
  scenario: null,
  fighters: [],
  defender: 1,
  hasRoles: false,
  rollOff: UNROLLED,
  boxes: [],
  manifest: null,
  battlefield: null,
  deckOrder: [],
  drawsAtRandom: false,
  hasCrews: false,
  underdog: null,
  bonus: null,
  starters: null,
  isUnderdogAgreed: false,
  drawn: [],
  round: 0,
  extraRound: false,
  roundBegan: [],
  undated: [],
  deedLog: NO_DEEDS,
  priority: null,
  lastPriority: null,
  lastActed: null,
  hands: [[], []],
  hasHands: false,
  surplus: [0, 0],
  awards: [],
  tested: [],
  bottleDie: null,
  testResults: [],
  lastTestResults: [],
  missedBottleTests: [],
  missedTests: [],
  bottled: [],
  bottleRolls: [],
  reopens: false,
  finalPoints: null,
  winners: [],
  declared: false,
  choices: NO_CHOICES,
  sheets: null,
  asks: [],
  outcomes: [],
  takenBack: [],
  outcomeCounts: [0, 0],
});
