import * as v from 'valibot';
import { at } from '../kit/lists';
import { placeAmong, type Standing } from '../kit/standing';
import { datingDue, type Dating } from './battle/consequences';
import { deedsOf, type Deed } from './battle/deeds';
import {
  arrivals,
  bottleTestsDue,
  coolTarget,
  edgePicker,
  isTest,
  missedBottleTestsDue,
  missedTestsDue,
  testsDue,
  REINFORCEMENTS_A_ROUND,
  verdict,
  type BottleTest,
  type MissedTest,
  type Verdict,
} from './battle/end-phase';
import { is, SEATS, type Combatant } from './battle/fighters';
import { type Contents, type StashBox, scoreBox, type Score } from './battle/stash-boxes';
import { dueDefender, inRecovery, isEligible, joinsOn, unrolled } from './before/crews';
import { crewRatings, dueUnderdog, tacticsCards, type Underdog } from './before/underdog';
import type { Context } from './context';
import type { State } from './machine';
import { PostStep } from './post-battle/asks';
import { viewRewards, type GangRewards } from './rewards/view';
import { isTied, rollOffWinner, UNROLLED } from './roll-off';
import { homeSeat, livePoints, pointLines } from './scenario';
import { isSealed } from './secrets';
import { BATTLE, BEFORE, stepOf, type StepName } from './steps';

export interface FighterView extends Combatant {
  /** Could be in a crew, given the roles. */
  readonly eligible: boolean;
  readonly joinsOn: { readonly least: number; readonly most: number };
  /** Null when the fighter's figure is unknown. */
  readonly woundsLeft: number | null;
  readonly toughnessLeft: number | null;
  /** The least 2D6 that passes each Cool check. */
  readonly stays: number | null;
  readonly rallies: number | null;
  /** The status that leaving by a battlefield edge gives. */
  readonly byTheEdge: 'withdrawn' | 'ran-off';
}

export interface BoxView extends StashBox {
  readonly score: Score;
  /** Null until the reveal. */
  readonly contents: Contents | null;
}

/** The questions that are open, and those that the End phase would raise as things stand. Fighters go by index. */
interface Due {
  readonly crewRolls: readonly number[];
  /** Out of Action, with nobody yet named as the cause. */
  readonly credits: readonly number[];
  /** Play doesn't move on until it is answered. */
  readonly dating: Dating | null;
  readonly bottleTests: readonly BottleTest[];
  readonly fleeing: readonly number[];
  readonly recovery: readonly number[];
  readonly rally: readonly number[];
  /** The last round's tests that a correction has made due. Play waits for them, and the Bottle tests come first. */
  readonly missedBottleTests: readonly BottleTest[];
  readonly missedTests: readonly MissedTest[];
  readonly edgePicker: number;
  readonly verdict: Verdict;
  readonly afterResult: AfterResult;
}

type Hidden =
  | 'manifest'
  | 'deckOrder'
  | 'drawsAtRandom'
  | 'fighters'
  | 'boxes'
  | 'finalPoints'
  | 'choices'
  | 'hands'
  | 'roundBegan'
  | 'deedLog';

export interface View extends Omit<Context, Hidden> {
  readonly step: StepName;
  readonly stage: 'before' | 'battle' | 'after' | 'post-battle';
  /** The seat with Home Turf. */
  readonly home: number | null;
  /** In the Action phase, the seat whose activation it is. */
  readonly activeSeat: number | null;
  /** How many Tactics cards each seat holds. */
  readonly handSizes: readonly number[];
  /** By seat, whether any of them has a name, so that it matters which is played. */
  readonly handsNamed: readonly boolean[];
  readonly attacker: number;
  readonly fighters: readonly FighterView[];
  readonly boxes: readonly BoxView[];
  readonly hasManifest: boolean;
  /** By seat: live, then as counted at the reveal. */
  readonly points: readonly number[];
  readonly inRecovery: readonly number[];
  /** Null unless Recovery leaves the roles to a roll-off. */
  readonly rolesRollOff: { readonly winner: number | null } | null;
  readonly rollOffTied: boolean;
  /** Null until the players have rolled off, where they must. */
  readonly dueDefender: number | null;
  readonly ratings: readonly (number | null)[];
  readonly dueUnderdog: Underdog | null | 'unknown';
  /** By seat, before the defender's trades. */
  readonly tacticsCards: readonly number[];
  /** The Reinforcements deck in roster order, which gives nothing away. */
  readonly deck: readonly number[];
  /** In a deck that has no order, the cards of which the next is one. Any that were put at the bottom come last. */
  readonly nextCards: readonly number[];
  /** How many more may be drawn from it in this step. */
  readonly drawsLeft: number;
  readonly due: Due;
  readonly deeds: readonly Deed[];
  /** By seat. Null until the reveal. */
  readonly rewards: readonly GangRewards[] | null;
}

function viewFighter(fighter: Combatant, context: Context): FighterView {
  const { wounds, woundsLost, toughness, fleshWounds } = fighter;
  return {
    ...fighter,
    eligible: isEligible(fighter, homeSeat(context)),
    stays: coolTarget(context, fighter, 'fleeing'),
    rallies: coolTarget(context, fighter, 'rally'),
    joinsOn: joinsOn(fighter),
    woundsLeft: wounds === null ? null : Math.max(0, wounds - woundsLost),
    toughnessLeft: toughness === null ? null : Math.max(0, toughness - fleshWounds),
    byTheEdge: fighter.broken || is(fighter, 'ran-off') ? 'ran-off' : 'withdrawn',
  };
}

/** The gang whose turn it is to activate a fighter. Null once nobody is Ready, and until it is known who goes first. */
function activeSeat({ priority, lastActed, fighters }: Context): number | null {
  const first = lastActed === null ? priority : 1 - lastActed;
  if (first === null) return null;
  return [first, 1 - first].find((seat) => fighters.some((each) => each.seat === seat && each.ready)) ?? null;
}

const indexes = (fighters: readonly Combatant[]): number[] => fighters.map(({ index }) => index);

function stageOf(step: StepName): View['stage'] {
  if (['setup', 'crews', ...BEFORE].includes(step)) return 'before';
  if (BATTLE.some((each) => each === step)) return 'battle';
  return v.is(PostStep, step) ? 'post-battle' : 'after';
}

type AfterResult = 'reveal' | 'apply' | 'sequence' | undefined;

/** The step that remains although the result is known. */
export function dueAfterResult(state: State): AfterResult {
  const { boxes, campaign, round } = state.context;
  if (state.matches({ result: 'postBattle' })) return 'sequence';
  if (state.matches({ result: 'sealed' })) return boxes.length > 0 || round > 0 ? 'reveal' : undefined;
  return campaign && state.matches({ result: 'rewards' }) ? 'apply' : undefined;
}

export function view(state: State): View {
  const { context } = state;
  const {
    manifest,
    deckOrder,
    drawsAtRandom,
    choices: _choices,
    roundBegan: _began,
    deedLog: _log,
    hands,
    finalPoints,
    ...open
  } = context;
  const { fighters, boxes, defender, rollOff } = context;
  const drawn = arrivals(context);
  const step = stepOf(state);
  const revealed = finalPoints !== null;
  const deck = indexes(fighters.filter((each) => is(each, 'deck')));
  const draws =
    step === 'tactics' ? tacticsCards(context, defender) : step === 'reinforcements' ? REINFORCEMENTS_A_ROUND : 0;
  return {
    ...open,
    step,
    stage: stageOf(step),
    home: homeSeat(context),
    activeSeat: step === 'action' ? activeSeat(context) : null,
    handSizes: hands.map((hand) => hand.length),
    handsNamed: hands.map((hand) => hand.some(Boolean)),
    attacker: 1 - defender,
    fighters: fighters.map((fighter) => viewFighter(fighter, context)),
    boxes: boxes.map((box, index) => ({
      ...box,
      score: scoreBox(box, defender),
      contents: revealed && !isSealed(manifest) ? (manifest?.[index] ?? null) : null,
    })),
    hasManifest: manifest !== null,
    points: finalPoints ?? livePoints(context),
    inRecovery: inRecovery(fighters),
    rolesRollOff: dueDefender(fighters, UNROLLED) === null ? { winner: rollOffWinner(rollOff) } : null,
    rollOffTied: isTied(rollOff),
    dueDefender: dueDefender(fighters, rollOff),
    ratings: crewRatings(context),
    dueUnderdog: dueUnderdog(context),
    tacticsCards: SEATS.map((seat) => tacticsCards(context, seat)),
    deck,
    nextCards: drawsAtRandom ? deck.filter((index) => deckOrder.includes(index)) : [],
    drawn,
    // A correction overrules the dice, and one that leaves no casualty takes the test away.
    tested: context.tested
      .filter(({ seat }) => !context.bottleRolls.some((roll) => roll.seat === seat && roll.casualties === 0))
      .map(({ seat }) => ({ seat, passed: !context.bottled.includes(seat) })),
    drawsLeft: Math.max(0, Math.min(deck.length, draws - drawn.length)),
    due: {
      crewRolls: indexes(unrolled(context)),
      credits: indexes(fighters.filter(({ creditDue }) => creditDue)),
      dating: stageOf(step) === 'battle' ? datingDue({ ...context, step }) : null,
      bottleTests: bottleTestsDue(context),
      fleeing: indexes(testsDue(context, 'fleeing')),
      recovery: indexes(testsDue(context, 'recovery')),
      rally: indexes(testsDue(context, 'rally')),
      missedBottleTests: missedBottleTestsDue(context),
      missedTests: context.missedBottleTests.length > 0 ? [] : missedTestsDue(context),
      edgePicker: edgePicker(context),
      verdict: verdict(context),
      afterResult: dueAfterResult(state),
    },
    deeds: deedsOf(context),
    rewards: revealed ? viewRewards(context) : null,
  };
}

/** The seats that have something to enter before play leaves a step of the setup or the battle. */
export function seatsDue({
  step,
  due,
  fighters,
  attacker,
  defender,
  drawsLeft,
  drawn,
  tested,
  dueUnderdog: underdog,
}: View): number[] {
  if (step === 'crews') return [...SEATS];
  if (step === 'attackers') return [attacker];
  const isDrawing = (step === 'tactics' || step === 'reinforcements') && drawsLeft + drawn.length > 0;
  if (step === 'manifest' || step === 'defenders' || isDrawing) return [defender];
  if (step === 'underdog') return underdog && underdog !== 'unknown' ? [underdog.seat] : [];
  const testing = [
    ...(isTest(step) ? due[step] : []),
    ...(due.dating?.fighters ?? []),
    ...due.missedTests.map(({ index }) => index),
  ];
  const asked = [
    ...testing.map((index) => at(fighters, index)),
    ...(step === 'bottle' ? [...due.bottleTests, ...tested] : []),
    ...due.missedBottleTests,
  ];
  return SEATS.filter((seat) => asked.some((each) => each.seat === seat));
}

export function standing(state: State): Standing {
  const { players, defender, hasRoles, finalPoints, winners, declared, conceded, scenario } = state.context;
  const isOver = declared || winners.length > 0;
  const points = finalPoints ?? livePoints(state.context);
  const unresolved = state.matches({ result: 'abandoned' }) ? 'abandoned' : 'unfinished';
  return {
    status: isOver ? 'finished' : unresolved,
    ...(conceded && { cutShort: true }),
    ...(scenario && { title: scenario }),
    ...(isOver && { lines: pointLines(state.context, points) }),
    seats: players.map(({ id, name }, seat) => ({
      playerId: id,
      name,
      score: at(points, seat),
      ...(isOver ? placeAmong(state.context, seat) : { rank: null }),
      tags: hasRoles ? [seat === defender ? 'defender' : 'attacker'] : [],
    })),
  };
}
