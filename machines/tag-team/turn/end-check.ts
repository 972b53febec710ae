import { at } from '../../kit/lists';
import { isOnKo } from '../fighters/fighter';
import { fatalToken } from '../fighters/tokens';
import { seatOf, SEATS, teamOf } from '../teams';
import type { Action } from './actions';
import type { Note, Outcome, Position, Report, Verdict } from './outcome';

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
export function checkEnd(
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
