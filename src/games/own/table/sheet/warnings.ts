// Which warnings the sheet shows, and when.
import { at } from '../../../../../machines/kit/lists';
import type { View, Warning } from '../../../../../machines/own';
import { missingWords, tieWords, warningWords } from '../../wording/sheet';
import { blanksOf, cellsInOrder, countDue, fieldOf, isFilled, isLevel } from './cells';
import { usesOf } from './uses';

const ALL = { byPlayer: false };

/** A check on figures that only break ties doesn't matter while nobody is level. */
export function warningsOf(view: View, round: number): Warning[] {
  const { isAboutTies } = usesOf(view.definition);
  const isTied = (): boolean => view.seats.some((_, seat) => isLevel(view, seat));
  return view
    .expected(round)
    .warnings.filter((warning) => warning.code !== 'check' || !at(isAboutTies, warning.check) || isTied());
}

export function sentencesOf(view: View, warnings: readonly Warning[]): string[] {
  return [...new Set(warnings.map((warning) => warningWords(view, warning)))];
}

/** The seats that still have figures to write at this step. Where they are written at any time, any seat may. */
export function seatsWriting(view: View): readonly number[] {
  const count = countDue(view);
  if (count) return view.turnOrder.filter((seat) => blanksOf(view, count, { ...ALL, own: [seat] }).length > 0);
  if (view.step !== 'filling') return [];
  if (view.rounds === null) return view.turnOrder;
  return view.expected(0).warnings.flatMap(({ code, seats }) => (code === 'blank' ? seats : []));
}

/**
 * All that the players should know before the large button leaves this step. It waits for the `remoteSeats` instead of
 * warning of their blanks. `hostsSeats` are those without a phone, when this one is a guest's.
 */
export function beforeGoingOn(
  view: View,
  remoteSeats: readonly number[],
  hostsSeats: readonly number[] = [],
): string[] {
  const count = countDue(view);
  const warnings = warningsOf(view, count?.round ?? 0).flatMap((warning) => {
    const seats = warning.seats.filter((seat) => warning.code !== 'blank' || !remoteSeats.includes(seat));
    return seats.length > 0 ? { ...warning, seats } : [];
  });
  if (!count) {
    // If a final count follows, its own warnings come then.
    return view.leadsTo.step === 'counting' ? [] : sentencesOf(view, warnings);
  }
  const blanks = blanksOf(view, count, ALL);
  const { tiebreak } = usesOf(view.definition);
  const [tie] = blanks.filter(({ field }) => tiebreak[field] !== undefined);
  const level = blanks.filter(({ field }) => field === tie?.field).map(({ seat }) => seat);
  const written = cellsInOrder(view, count, ALL).filter(
    (cell) => fieldOf(view, cell).kind !== 'held' && isFilled(view, cell),
  );
  const isNamed = warnings.some(({ code }) => code === 'blank');
  // A blank is the usual way to write 0, but a bid is always said aloud, and the host may just be slow.
  const missing = blanks
    .filter(({ seat }) => !isNamed && (count.when === 'bid' ? !remoteSeats.includes(seat) : hostsSeats.includes(seat)))
    .filter((cell) => fieldOf(view, cell).kind !== 'held' && !written.some(({ seat }) => seat === cell.seat));
  return [
    ...(missing.length > 0 ? [missingWords(view, [...new Set(missing.map(({ seat }) => seat))], count.when)] : []),
    ...sentencesOf(view, warnings),
    ...(tie ? [tieWords(view, level, fieldOf(view, tie))] : []),
  ];
}

/** Whether the present step has every figure that it wants. */
export function isComplete(view: View): boolean {
  const count = countDue(view);
  return count ? blanksOf(view, count, ALL).length === 0 : view.active === null;
}
