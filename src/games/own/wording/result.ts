import { at } from '../../../../machines/kit/lists';
import { compare, tiebreakOf, type View } from '../../../../machines/own';
import { listed } from '../../../ui/words';
import { figure, namesOf } from './table';

/** Who won at once, and how. */
function victoryWords(view: View): string[] {
  return view.definition.victories.flatMap(({ name }, way) => {
    const winners = view.seats.flatMap(({ victory, rank }, seat) => (victory === way && rank === 1 ? seat : []));
    return winners.length > 0 ? `${namesOf(view, winners)} won at once: ${name}.` : [];
  });
}

/** One sentence for each tie that a tiebreak parted, with the figures that did it. */
function tieWords(view: View, rule: number): string[] {
  const { definition, seats, sides } = view;
  const { tracks, fields, values, tiebreaks, wins } = definition;
  const plain = tiebreakOf(at(tiebreaks, rule));
  const named = [...tracks, ...fields, ...values].find(({ id }) => id === plain?.id);
  const sign = named && plain?.isFewest ? -1 : 1;
  const isTick = named && 'kind' in named && (named.kind === 'tick' || named.kind === 'held') && named.when === 'end';
  const first = (side: readonly number[]): View['seats'][number] => at(seats, at(side, 0));

  const parted = sides
    .filter((side) => (first(side).tiebreak ?? Infinity) <= rule)
    .toSorted((a, b) => first(a).rank - first(b).rank);
  const merits = (side: readonly number[]): number[] => [
    wins === 'last-standing' ? 0 : first(side).total,
    ...first(side).breaks.slice(0, rule),
  ];
  return parted.flatMap((side) => {
    const tie = parted.filter((other) =>
      merits(other).every((merit, place) => compare(merit, at(merits(side), place)) === 0),
    );
    if (tie[0] !== side) return [];
    const breaks = tie.map((each) => at(first(each).breaks, rule));
    if (breaks.every((each) => compare(each, at(breaks, 0)) === 0)) return [];
    const figures = tie.map(
      (each, place) => `${namesOf(view, each)} ${each.length > 1 ? 'have' : 'has'} ${figure(sign * at(breaks, place))}`,
    );
    const holders = tie.filter((_, place) => at(breaks, place) !== 0).flat();
    const how = named ? `${named.name}${sign < 0 ? ', the fewest first,' : ''}` : `Tiebreak ${rule + 1}`;
    const level =
      wins === 'last-standing' || definition.scores.length === 0 ? '' : ` on ${figure(first(at(tie, 0)).total)}`;
    if (isTick && sides.length === seats.length) {
      return `${how} broke the tie${level}: ${namesOf(view, holders)} ${holders.length > 1 ? 'have' : 'has'} it.`;
    }
    return `${how} broke the tie${level}: ${sides.length < seats.length ? figures.join('; ') : listed(figures)}.`;
  });
}

/** What decided a result, where the totals didn't. */
export function resultWords(view: View): string[] {
  if (view.step !== 'finished' || view.declared) return [];
  return [...victoryWords(view), ...view.definition.tiebreaks.flatMap((_, rule) => tieWords(view, rule))];
}
