import { at, sum } from '../../kit/lists';
import { startOfTurn } from '../corrections/due';
import { noteMoves } from '../corrections/icons';
import { isOnKo, isSpent, withSpentCounted } from '../fighters/fighter';
import { fatalToken } from '../fighters/pieces';
import { seatOf, SEATS, teamOf } from '../teams';
import { attackValue, withCardsCounted, type Action, type Attack } from './actions';
import type { RulingId } from './hp-loss';
import { landingsOn, limitTo, type Landings } from './landing';
import { makeMovement } from './movement';
import type { Note, Outcome, Position, Report, Verdict } from './outcome';
import { closeTallies, copyOf, openTallies, type Tally } from './tally';

/** A Turn between its movements. */
export interface OpenTurn {
  /** The table that the Turn's Actions meet. */
  readonly start: Position;
  readonly tallies: readonly Tally[];
  /** Every Action so far. */
  readonly actions: Action[];
  /** What each Action with an amount came to. */
  readonly landings: Landings;
}

export interface ClosedTurn extends Outcome {
  /** Rulings that bear on the result and haven't been made. Their defaults were used. */
  readonly unruled: readonly RulingId[];
}

export interface Resolution extends ClosedTurn {
  readonly start: Position;
  /** Where each marker stood between the two movements, which a late Attack is valued from. */
  readonly midway: readonly number[];
}

export function openTurn(table: Position): OpenTurn {
  const due = startOfTurn(table);
  const start = { boards: table.boards, rulings: table.rulings, fighters: due.fighters };
  const tallies = openTallies(start);
  for (const { place, report, now } of tallies) {
    report.notes.push(...at(due.reports, place).notes);
    delete now.doubles;
  }
  return { start, tallies, actions: [], landings: new Map() };
}

function waitsForLosses(action: Action): boolean {
  return action.kind === 'attack' && action.afterLosses === true && !action.late;
}

/** Makes these Actions one movement of every marker. */
export function moveMarkers({ start, tallies, actions: all, landings }: OpenTurn, actions: readonly Action[]): void {
  if (actions.length === 0) return;
  all.push(...actions);
  const valueFrom = (markers: readonly Tally[], attack: Attack): number =>
    attackValue(start, all, attack, at(markers, attack.by).now.hp);
  // To value an `afterLosses` Attack, try the movement without it on a copy and see where the attacker ends up.
  const tried = tallies.map(copyOf);
  const others = actions.filter((action) => !waitsForLosses(action));
  if (others.length < actions.length) makeMovement(tried, others, start.rulings, (each) => valueFrom(tried, each));
  const made = makeMovement(tallies, actions, start.rulings, (attack) =>
    valueFrom(waitsForLosses(attack) ? tried : tallies, attack),
  );
  for (const [action, landing] of made) landings.set(action, landing);
}

/** Whether an Action belongs to the late movement. Immunity lasts the whole Turn, whichever it was entered in. */
export function isLate({ kind, late }: Pick<Action, 'late'> & { kind: string }): boolean {
  return late === true && kind !== 'immune';
}

/** Counts a spent track, settles Power, flips the boards, and makes the end check. */
export function closeTurn({ start, tallies, actions, landings }: OpenTurn): ClosedTurn {
  for (const tally of tallies) {
    const { board, report, place } = tally;
    const lacking = -Math.min(0, tally.start.power + tally.powerChange);
    const gains = landingsOn(landings, place, ({ kind }) => kind === 'power');
    limitTo(gains, sum(gains.map(({ taken }) => taken)) + lacking);
    tally.now = withSpentCounted(board, tally.start, noteMoves(tally, actions));
    if (isSpent(board, tally.now) && !isSpent(board, tally.start)) report.notes.push({ kind: 'spent' });
    for (let due = 0; due < tally.schemesDue; due++) report.notes.push({ kind: 'scheme-due' });
  }
  const fighters = closeTallies(tallies);
  const reports = tallies.map(({ report }) => report);
  const used = new Set(tallies.flatMap((fighter) => [...fighter.rulings]));
  return {
    fighters,
    ...checkEnd({ ...start, fighters }, reports, actions),
    unruled: [...used].filter((id) => !start.rulings[id]),
  };
}

/** Resolves a Turn that was entered by hand: the first movement, then the late one. */
export function resolveTurn(table: Position, entered: readonly Action[]): Resolution {
  const turn = openTurn(table);
  const actions = withCardsCounted(table.boards, entered);
  moveMarkers(
    turn,
    actions.filter((action) => !isLate(action)),
  );
  const midway = turn.tallies.map(({ now }) => now.hp);
  moveMarkers(turn, actions.filter(isLate));
  return { ...closeTurn(turn), start: turn.start, midway };
}

function verdictOn(reports: readonly Report[], actions: readonly Action[]): Verdict | undefined {
  const seatsWhere = (holds: (report: Report) => boolean): number[] =>
    SEATS.filter((seat) => teamOf(seat).some((place) => holds(at(reports, place))));
  const defiant = seatsWhere(({ out }) => out).filter((seat) =>
    actions.some(({ kind, target }) => kind === 'defy' && seatOf(target) === seat),
  );
  if (defiant.length === 1) return { cause: 'defied', winner: at(defiant, 0) };
  const doomed = seatsWhere(({ notes }) => notes.some(({ kind }) => kind === 'fatal-token'));
  return doomed.length === 1 ? { cause: 'fatal-token', winner: 1 - at(doomed, 0) } : undefined;
}

/** Rulebook, End of Game: who is out once the Turn is over, and whether a card or a token overrules that. */
function checkEnd(
  { boards, fighters }: Position,
  unchecked: readonly Report[],
  actions: readonly Action[],
): Pick<Outcome, 'reports' | 'verdict'> {
  const reports = unchecked.map((report, place) => {
    const token = fatalToken(boards, fighters, place);
    const causes: Note[] = token ? [{ kind: 'fatal-token', name: token.name }] : [];
    if (actions.some(({ kind, target }) => kind === 'knock-out' && target === place))
      causes.push({ kind: 'knocked-out' });
    const out = causes.length > 0 || isOnKo(at(boards, place), at(fighters, place));
    return { ...report, notes: [...report.notes, ...causes], out };
  });
  const verdict = verdictOn(reports, actions);
  return verdict ? { reports, verdict } : { reports };
}
