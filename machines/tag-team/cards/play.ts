import { at } from '../../kit/lists';
import type { Action, Attack } from '../turn/actions';
import { FIGURE_LIMIT } from '../boards/board';
import type { Position } from '../turn/outcome';
import { seatOf, SEATS } from '../teams';
import type { CardNote } from './card';
import { guardOf, settle } from './conditions';
import {
  amountFor,
  amountOf,
  attackersOf,
  counterOf,
  counterValue,
  defaulters,
  isOnTeam,
  liveOf,
  sideOf,
  targetsOf,
  type Line,
  type Reveal,
  type Side,
} from './side';

interface Played {
  actions: Action[];
  notes: CardNote[];
  /** Seats whose target was a free choice, unanswered. The opposing Active Fighter was used. */
  undecided: number[];
  /** Places that gained Ancient Knowledge. */
  knowledge: number[];
}

function note({ notes }: Played, kind: CardNote['kind'], place: number, more?: Pick<CardNote, 'when'>): void {
  if (!notes.some((each) => each.kind === kind && each.place === place)) notes.push({ kind, place, ...more });
}

function aim({ undecided }: Played, side: Side, line: Line): number[] {
  const seat = seatOf(side.place);
  if (line.target === 'weaker' && side.undecided && !undecided.includes(seat)) undecided.push(seat);
  return targetsOf(side, line);
}

/** Rulebook, Block and Deflect. */
function attack(played: Played, side: Side, other: Side, line: Line, by: number): void {
  const boost = by === side.place ? counterOf(side, line) : -1;
  const extra = Math.min(FIGURE_LIMIT, amountOf(side, line, other) + (boost < 0 ? counterValue(side, line) : 0));
  const made: Omit<Attack, 'target'> = {
    kind: 'attack',
    by,
    ...(boost >= 0 && { boost }),
    ...(extra > 0 && { extra }),
    ...(line.late && { late: true }),
    ...(line.afterLosses && { afterLosses: true }),
  };
  const guard = !line.unblockable && isOnTeam(side, by) && guardOf(other);
  if (!guard) {
    for (const target of aim(played, side, line)) played.actions.push({ ...made, target });
    return;
  }
  note(played, guard.kind === 'block' ? 'blocked' : 'deflected', by);
  if (guard.kind === 'block') return;
  // An Attack on two Fighters is deflected twice.
  for (const target of targetsOf(side, line).flatMap(() => aim(played, other, guard))) {
    if (isOnTeam(side, target) && guardOf(side)) note(played, 'blocked', by);
    else played.actions.push({ ...made, target, ...(line.afterLosses && target === by && { late: true }) });
  }
}

function perform(played: Played, side: Side, other: Side, line: Line): void {
  const { kind } = line;
  const { actions } = played;
  const amount = amountOf(side, line, other);
  const counter = counterOf(side, line);
  const late = line.late && { late: true };
  if (line.success) note(played, 'success', side.place);
  if (line.counter && counter < 0) note(played, 'no-counter', side.place);

  if (kind === 'attack') {
    for (const by of attackersOf(side, line)) attack(played, side, other, line, by);
  } else if (kind === 'counter' || kind === 'reset') {
    if (counter < 0) return;
    const aimed = { target: side.place, counter, ...late };
    actions.push(kind === 'reset' ? { kind, ...aimed } : { kind, ...aimed, amount });
  } else if (kind === 'knowledge') {
    played.knowledge.push(side.place);
  } else if (kind === 'immune' || kind === 'refill') {
    for (const target of aim(played, side, line)) actions.push({ kind, target, ...late });
  } else if (kind === 'pay') {
    const short = defaulters(side);
    for (const place of short) note(played, 'unpaid', place);
    if (short.length > 0 || amount <= 0) return;
    for (const target of aim(played, side, line)) actions.push({ kind: 'power', target, amount: -amount, ...late });
  } else if (kind === 'power' || kind === 'damage' || kind === 'heal' || kind === 'transfer') {
    if (kind === 'power' ? amount === 0 : amount <= 0) return;
    for (const target of aim(played, side, line)) {
      const denied = kind === 'heal' && isOnTeam(side, target) && liveOf(other, 'deny-heal').length > 0;
      const given = amountFor(side, line, target, other);
      if (denied) note(played, 'denied', side.place);
      else if (given !== 0) actions.push({ kind, target, amount: given, ...late });
    }
  }
}

function playSide(played: Played, side: Side, other: Side): void {
  for (const line of side.lines) if (side.live.includes(line)) perform(played, side, other, line);

  side.board.counters.forEach(({ countsCards }, counter) => {
    const counted = liveOf(side, 'counter').some((line) => counterOf(side, line) === counter);
    if (countsCards && !counted) played.actions.push({ kind: 'counter', target: side.place, counter, amount: 1 });
  });

  // A card that took its other branch, or whose cost went unpaid, needs no further excuse.
  const when = side.lines.find((line) => line.when && line.when !== 'paid' && line.when !== 'no-success')?.when;
  if (when && !side.live.some((line) => line.when)) note(played, 'unmet', side.place, { when });
}

/** Works out what two revealed cards do. `resolveTurn` then moves the markers. */
export function playCards(position: Position, turn: Reveal): Played {
  const settled = (voided: readonly boolean[]): Side[] => {
    const sides = SEATS.map((seat) => ({ ...sideOf(position, turn, seat), ...(voided[seat] && { lines: [] }) }));
    settle(at(sides, 0), at(sides, 1));
    return sides;
  };
  // Rulebook, Cancel. Both are judged before either takes effect, so two void both cards.
  const cancelled = settled([])
    .map((side) => liveOf(side, 'cancel').length > 0)
    .toReversed();
  const sides = settled(cancelled);

  const played: Played = { actions: [], notes: [], undecided: [], knowledge: [] };
  sides.forEach((side, seat) => {
    if (cancelled[seat]) note(played, 'cancelled', side.place);
    else playSide(played, side, at(sides, 1 - seat));
  });
  return played;
}
