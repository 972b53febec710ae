import { at } from '../../../../machines/kit/lists';
import { LIMITS, type Field, type Range, type SumFault, type View, type Warning } from '../../../../machines/own';
import { figure, inRound, namesOf, ownerOf } from './table';

export const SHEET_HELP = {
  text: 'Tap any cell to write or correct its figure. The keypad takes sums such as 3+5+12, and a blank counts as 0. A warning never stops you from going on.',
};

export const SUM_FAULTS: Record<SumFault, string> = {
  'too-long': 'That sum is too long. Enter part of it, and go on from there with +.',
  fraction: 'Type a whole number, with no point or comma.',
  'not-a-sum': 'Type a whole number, or a sum such as 3+5−2.',
  'too-large': `A figure can’t have more than ${String(LIMITS.figure).length} digits.`,
};

/** "Amy, Bid, round 2". */
export function cellName(view: View, { seat, field, round }: Record<'seat' | 'field' | 'round', number>): string {
  const written = at(view.definition.fields, field);
  return [ownerOf(view, seat, written), written.name, ...(round > 0 ? [inRound(view.definition, round)] : [])].join(
    ', ',
  );
}

/** "1 pt", "−3 pts". */
export function pointsWords(points: number): string {
  return `${figure(points)} ${Math.abs(points) === 1 ? 'pt' : 'pts'}`;
}

function rangeWords({ min, max, step }: Range): string {
  const steps = step > 1 ? [`in steps of ${step}`] : [];
  if (min !== null && max !== null) return [`from ${figure(min)} to ${figure(max)}`, ...steps].join(', ');
  const end = min !== null ? [`at least ${figure(min)}`] : max !== null ? [`at most ${figure(max)}`] : [];
  return [...end, ...steps].join(', ');
}

export function warningWords(view: View, warning: Warning): string {
  const { fields, checks } = view.definition;
  const { seats } = warning;
  if (warning.code === 'range') {
    const field = at(fields, warning.field);
    return `${field.name} for ${ownerOf(view, at(seats, 0), field)} should be ${rangeWords(warning.range)}.`;
  }
  if (warning.code === 'blank') {
    const what = fields.some(({ when }) => when === 'turn') ? 'boxes to fill' : 'no figures yet';
    return `${namesOf(view, seats)} ${seats.length > 1 ? 'have' : 'has'} ${what}.`;
  }
  const isEveryone =
    seats.length >=
    view.seats.filter(({ left, joined }) => left === null && (joined?.round ?? 0) <= (warning.round || view.round))
      .length;
  return (isEveryone ? '' : `${namesOf(view, seats)}: `) + at(checks, warning.check).warning;
}

export function missingWords(view: View, seats: readonly number[], when: Field['when']): string {
  const what = when === 'bid' ? 'no bid' : 'no figures';
  if (seats.length === view.turnOrder.length && seats.length > 1) {
    return `Nobody has ${when === 'bid' ? 'a bid' : 'any figures'} yet, and a blank counts as 0.`;
  }
  return `${namesOf(view, seats)} ${seats.length > 1 ? 'have' : 'has'} ${what} yet, and a blank counts as 0.`;
}

export function unfinishedWords(view: View, seats: readonly number[]): string {
  return `${namesOf(view, seats)} may still have figures to write.`;
}

export function tieWords(view: View, seats: readonly number[], { name }: Field): string {
  return `There is a tie, and ${name} is still blank for ${namesOf(view, seats)}.`;
}
