import { at, update } from '../../kit/lists';
import type { Board, Effect } from '../boards/board';
import { changeFace, type Fighter } from '../fighters/fighter';
import type { Position, Report } from './outcome';
import type { RulingId } from './hp-loss';
import { partnerOf } from '../teams';

/** One Fighter part-way through a Turn. It is the resolver's scratch copy, and never leaves it. */
export interface Tally {
  readonly place: number;
  readonly board: Board;
  readonly start: Fighter;
  now: Fighter;
  readonly report: Report;
  /** The rulings that this Fighter's result depends on. */
  readonly rulings: Set<RulingId>;
  /** Summed over the whole Turn before it is applied. */
  powerChange: number;
  /** Cubes that were there at the start of the Turn, and so can still be Transferred. */
  transferable: number;
  /** Steps of a protecting counter already spent this Turn. */
  discarded: number;
  immune: boolean;
  /** Nothing but piercing Direct Damage moves the marker. */
  sheltered: boolean;
  /** How many Schemes icons have Unleashed, which wait until both cards are done. */
  schemesDue: number;
  flipsTo?: number;
}

export function openTallies({ boards, fighters }: Position): Tally[] {
  return fighters.map((start, place) => ({
    place,
    board: at(boards, place),
    start,
    now: { ...start },
    report: { hit: 0, damage: 0, healed: 0, notes: [], out: false },
    rulings: new Set(),
    powerChange: 0,
    transferable: start.power,
    discarded: 0,
    immune: false,
    sheltered: false,
    schemesDue: 0,
  }));
}

/** A copy on which a movement can be tried. */
export function copyOf(tally: Tally): Tally {
  const { now, report, rulings } = tally;
  return { ...tally, now: { ...now }, report: { ...report, notes: [] }, rulings: new Set(rulings) };
}

/** The Fighter as the Turn has left them so far. Rulebook, Power: it is never below 0. */
export function soFar({ start, now, powerChange }: Tally): Fighter {
  return { ...now, power: Math.max(0, start.power + powerChange) };
}

/** Carries out the icons that a Health marker or a counter has reached. */
export function fire(tallies: readonly Tally[], fighter: Tally, effects: readonly Effect[]): void {
  const { now, board, place, report } = fighter;
  for (const effect of effects) {
    switch (effect.kind) {
      case 'power':
        at(tallies, effect.to === 'self' ? place : partnerOf(place)).powerChange += effect.amount;
        report.notes.push({ kind: effect.to === 'self' ? 'icon-power' : 'icon-partner-power', amount: effect.amount });
        break;
      case 'flip':
        fighter.flipsTo = effect.face;
        break;
      case 'return':
        now.hp = effect.hp;
        report.notes.push({ kind: 'returned', amount: effect.hp });
        break;
      case 'turn-token':
        now.tokens = update(now.tokens, effect.token, (holding) => ({ ...holding, turned: !holding.turned }));
        report.notes.push({ kind: 'turned', name: at(board.tokens, effect.token).name });
        break;
      case 'scheme':
        fighter.schemesDue++;
        break;
      case 'reminder':
        report.notes.push({ kind: 'reminder', name: effect.text });
    }
  }
}

/** Applies the Power that was summed, and then flips the boards. */
export function closeTallies(tallies: readonly Tally[]): Fighter[] {
  return tallies.map((tally) => {
    const { board, now, report, flipsTo = now.face } = tally;
    const fighter = soFar(tally);
    if (flipsTo === null || flipsTo === now.face) return fighter;
    report.notes.push({ kind: 'flipped' });
    return changeFace(board, fighter, flipsTo, true);
  });
}
