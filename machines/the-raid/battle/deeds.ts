// Borrowed rules: the XP for Seriously Injuring an enemy, for rallying, and for assisting a recovery that succeeds.
import { at } from '../../kit/lists';
import type { Context } from '../context';
import { isResultOf, type TestResult } from './end-phase';
import { enemiesOf, is, isOnTable, isSpent, STANDING, tookPart, type Combatant, type Status } from './fighters';

export const DEEDS = ['injuring', 'rallying', 'assisting'] as const;

/** Something that happened to a fighter, for which somebody may earn 1 XP. */
interface Happening {
  readonly id: string;
  readonly kind: (typeof DEEDS)[number];
  /** The fighter who was Seriously Injured, rallied or recovered. */
  readonly index: number;
  readonly round: number;
  /** Who earns the XP, where the entries say so. */
  readonly by?: number;
  /** The injured fighter went Out of Action in the same Action phase. */
  readonly isFinished?: boolean;
}

export interface Deed extends Omit<Happening, 'by'> {
  /** Null is nobody, and undefined is an open question. */
  readonly by: number | null | undefined;
  /** Those who could have earned it. */
  readonly candidates: readonly number[];
  readonly xp: number;
}

/** What has been noted since the last Action phase began, as lists of fighters' indexes. */
interface Notes {
  readonly wasInjured: readonly number[];
  readonly injured: readonly number[];
  /** Could recover, as they were Seriously Injured at the start or at the recovery tests. */
  readonly lying: readonly number[];
  readonly tested: readonly number[];
  readonly recovered: readonly number[];
  /** Were Broken at the start or at the Rally tests. */
  readonly broken: readonly number[];
  readonly rallied: readonly number[];
}

/**
 * A round's deeds are worked out from the notes and from how the fighters stand, so a correction takes one away.
 * They are fixed only when the next Action phase begins.
 */
export interface DeedLog extends Notes {
  /** How many Action phases have begun. Unlike the round, it can't be corrected, so it goes into ids. */
  readonly phases: number;
  readonly round: number;
  readonly past: readonly Happening[];
  /** The players' answers, by a deed's id. */
  readonly answers: Readonly<Record<string, number | null>>;
}

const NO_NOTES: Notes = { wasInjured: [], injured: [], lying: [], tested: [], recovered: [], broken: [], rallied: [] };
export const NO_DEEDS: DeedLog = { ...NO_NOTES, phases: 0, round: 0, past: [], answers: {} };

/** A fighter who has left the table counts as they last stood. */
export function isInjured(fighter: Combatant): boolean {
  return is(fighter.displaced ?? fighter, 'seriously-injured');
}

export function isBroken(fighter: Combatant): boolean {
  return (fighter.displaced ?? fighter).broken;
}

export function noting(log: DeedLog, list: keyof Notes, fighters: readonly Combatant[]): DeedLog {
  return { ...log, [list]: [...new Set([...log[list], ...fighters.map(({ index }) => index)])] };
}

/** Notes who is newly Seriously Injured. One who is back on the table wasn't finished off after all. */
export function withInjuries({ deedLog, fighters }: Context): DeedLog {
  const lying = fighters.filter((each) => is(each, 'seriously-injured'));
  const past = deedLog.past.map((each) =>
    each.isFinished && lying.some(({ index }) => index === each.index) ? { ...each, isFinished: false } : each,
  );
  const injured = lying.filter(({ index }) => !deedLog.wasInjured.includes(index));
  return noting({ ...deedLog, past }, 'injured', injured);
}

/** Notes a test's result. A rally is credited to the fighter only if its entry earns XP. */
export function withTest(log: DeedLog, fighter: Combatant, result: TestResult, earnsXp = false): DeedLog {
  if (isResultOf('rally', result)) return noting(noting(log, 'broken', [fighter]), 'rallied', earnsXp ? [fighter] : []);
  if (!isResultOf('recovery', result)) return log;
  return noting(noting(log, 'tested', [fighter]), 'recovered', result === 'flesh-wound' ? [fighter] : []);
}

/** A status that is set on the pad stands for a recovery if it is Pinned, or if the injury is from an earlier round. */
export function withStatus(log: DeedLog, fighter: Combatant, status: Status): DeedLog {
  const could = status === 'pinned' ? log.lying : log.wasInjured;
  const recovers = is(fighter, 'seriously-injured') && is({ status }, ...STANDING) && could.includes(fighter.index);
  return noting(log, 'recovered', recovers ? [fighter] : []);
}

function happenings({ deedLog: log, fighters }: Context): Happening[] {
  // Whoever is on their feet without having recovered was never Seriously Injured.
  const isMistake = (index: number): boolean =>
    is(at(fighters, index), ...STANDING, 'deck', 'absent') && !log.recovered.includes(index);
  const mistakes = log.wasInjured
    .filter(isMistake)
    .map((index) => log.past.findLast((each) => each.kind === 'injuring' && each.index === index));
  const happening = (kind: Happening['kind'], index: number): Happening => ({
    id: `${kind} ${index} ${log.phases}`,
    kind,
    index,
    round: log.round,
  });
  const cards = (list: keyof Notes): Combatant[] => log[list].map((index) => at(fighters, index));
  return [
    ...log.past.filter((each) => !mistakes.includes(each)),
    ...cards('injured')
      .filter(({ index }) => !isMistake(index))
      .map((each) => ({
        ...happening('injuring', each.index),
        isFinished: is(each, 'out-of-action') && !log.tested.includes(each.index),
      })),
    ...cards('recovered')
      .filter((each) => !isInjured(each) && !isSpent(each))
      .map(({ index }) => happening('assisting', index)),
    ...cards('broken')
      .filter((each) => !isBroken(each) && (isOnTable(each) || each.displaced))
      .map(({ index }) => ({ ...happening('rallying', index), ...(log.rallied.includes(index) && { by: index }) })),
  ];
}

/** The log as an Action phase begins. */
export function nextPhase(context: Context): DeedLog {
  const { deedLog, fighters, round } = context;
  const log = { ...deedLog, ...NO_NOTES, phases: deedLog.phases + 1, round, past: happenings(context) };
  const injured = fighters.filter(isInjured);
  return noting(noting(noting(log, 'wasInjured', injured), 'lying', injured), 'broken', fighters.filter(isBroken));
}

function candidatesFor(fighters: readonly Combatant[], { kind, index }: Happening): Combatant[] {
  const subject = at(fighters, index);
  if (kind === 'assisting') return fighters.filter((each) => each.seat === subject.seat && each !== subject);
  return kind === 'injuring' ? enemiesOf(fighters, subject) : [subject];
}

/** Before 2023, when an Out of Action was worth 1 XP, only rallying earned any. */
export function deedsOf(context: Context): Deed[] {
  const { fighters, deedLog, rulings } = context;
  return happenings(context)
    .filter(
      ({ kind, index }) => tookPart(at(fighters, index)) && (kind === 'rallying' || rulings.outOfActionXp === '2'),
    )
    .map((each) => {
      const candidates = candidatesFor(fighters, each)
        .filter(tookPart)
        .map(({ index }) => index);
      const { [each.id]: answer = each.by } = deedLog.answers;
      const by = typeof answer === 'number' && !candidates.includes(answer) ? undefined : answer;
      // Seriously Injuring earns nothing on top of an Out of Action in the same activation.
      const isCovered = each.isFinished && at(fighters, each.index).takenOutBy === by;
      return { ...each, by, candidates, xp: Number(typeof by === 'number' && !isCovered) };
    })
    .filter(({ candidates }) => candidates.length > 0);
}
