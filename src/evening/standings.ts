import { at, range, sum } from '../../machines/kit/lists';
import { entrantsIn, type Pairing } from './pairings';
import type { Format } from './record';

export const POINTS = { win: 2, draw: 1 } as const;

/** An entrant's row of the table. It counts pairings, and a walkover is a win. */
export interface Row {
  readonly entrant: number;
  readonly place: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly points: number;
}

/** How entrants who were level were told apart, with each one's figure, best first. `shared` means that nothing did. */
export interface TieBreak {
  readonly by: 'meetings' | 'opponents' | 'shared';
  readonly entrants: readonly number[];
  readonly figures: readonly number[];
}

export interface Standings {
  /** Best first. */
  readonly rows: readonly Row[];
  readonly tieBreaks: readonly TieBreak[];
}

/** One settled pairing, as one of its entrants had it. */
interface Earned {
  readonly opponent: number;
  readonly round: number;
  readonly points: number;
}

function earnedBy(entrant: number, pairings: readonly Pairing[]): Earned[] {
  return pairings.flatMap((pairing) => {
    const { state, slots, winner, round } = pairing;
    const opponent = entrantsIn(pairing).find((other) => other !== entrant);
    if ((state !== 'decided' && state !== 'walkover') || !slots.includes(entrant) || opponent === undefined) return [];
    return { opponent, round, points: winner === null ? POINTS.draw : winner === entrant ? POINTS.win : 0 };
  });
}

/** Those with the same figure together, the highest first. */
function grouped(entrants: readonly number[], figureOf: (entrant: number) => number): number[][] {
  const figures = [...new Set(entrants.map(figureOf))].toSorted((a, b) => b - a);
  return figures.map((figure) => entrants.filter((entrant) => figureOf(entrant) === figure));
}

/** A round robin goes by points, with tie-breaks once it is over. A knockout goes by the round that each went out in. */
export function standingsOf(format: Format, count: number, pairings: readonly Pairing[], isOver: boolean): Standings {
  const entrants = range(0, count - 1);
  const earned = entrants.map((entrant) => earnedBy(entrant, pairings));
  const total = (entrant: number, weight: (opponent: number) => number = () => 1): number =>
    sum(at(earned, entrant).map(({ opponent, points }) => points * weight(opponent)));
  const tieBreaks: TieBreak[] = [];

  function separated(level: number[]): number[][] {
    if (level.length === 1 || !isOver) return [level];
    const tests = [
      ['meetings', (entrant: number): number => total(entrant, (opponent) => Number(level.includes(opponent)))],
      // This is the Sonneborn–Berger score.
      ['opponents', (entrant: number): number => total(entrant, (opponent) => total(opponent) / POINTS.win)],
    ] as const;
    for (const [by, figureOf] of tests) {
      const groups = grouped(level, figureOf);
      if (groups.length === 1) continue;
      tieBreaks.push({ by, entrants: groups.flat(), figures: groups.flat().map(figureOf) });
      return groups.flatMap(separated);
    }
    tieBreaks.push({ by: 'shared', entrants: level, figures: [] });
    return [level];
  }

  const wentOut = (entrant: number): number => at(earned, entrant).find(({ points }) => points === 0)?.round ?? count;
  const groups =
    format === 'round-robin'
      ? grouped(entrants, (entrant) => total(entrant)).flatMap(separated)
      : grouped(entrants, wentOut);
  const rows = groups.flatMap((group, index) =>
    group.map((entrant) => {
      const times = (points: number): number => at(earned, entrant).filter((each) => each.points === points).length;
      const place = groups.slice(0, index).flat().length + 1;
      return {
        entrant,
        place,
        won: times(POINTS.win),
        drawn: times(POINTS.draw),
        lost: times(0),
        points: total(entrant),
      };
    }),
  );
  return { rows, tieBreaks };
}
