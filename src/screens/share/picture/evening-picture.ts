import { at } from '../../../../machines/kit/lists';
import { sidesIn } from '../../../../machines/kit/standing';
import { entrantsIn, type Pairing } from '../../../evening/pairings';
import { pairingWith, type EveningMatch, type Progress } from '../../../evening/progress';
import { findGame } from '../../../games/registry';
import type { Summary } from '../../../storage/rows';
import { numeral } from '../../../ui/words';
import { columnsOf, placeOf } from '../../evening/columns';
import { entrantName, formatWords, headline, progressWords, reachedWords } from '../../evening/words';
import { roundName, seriesScore, tieBreakWords } from '../../evening/words';
import { dayWords, isWonOnScore } from '../../summary-words';
import type { Picture } from './picture';

type Body = Pick<Picture, 'rows' | 'lines' | 'notes'>;

/** An entrant's score in a match that the scores decided, and otherwise how it went for them. */
function cellOf({ summary, sides, winner }: EveningMatch, entrant: number): string {
  const { score } = at(sidesIn(summary), sides.indexOf(entrant));
  if (score !== null && isWonOnScore(findGame(summary.game), summary)) return numeral(score);
  return winner === null ? 'Draw' : winner === entrant ? 'Won' : 'Lost';
}

/** The matches that each side has won, and a line for each match. */
function seriesBody(progress: Progress): Body {
  const pairing = at(progress.rounds.flat(), 0);
  const sides = entrantsIn(pairing)
    .map((entrant, slot) => ({ entrant, wins: at(pairing.wins, slot), lost: at(pairing.wins, 1 - slot) }))
    .toSorted((a, b) => b.wins - a.wins);
  return {
    rows: sides.map(({ entrant, wins, lost }) => ({
      name: entrantName(progress, entrant),
      isFirst: wins > lost,
      figure: String(wins),
      unit: wins === 1 ? 'win' : 'wins',
    })),
    lines: pairing.matches
      .filter(({ status }) => status === 'finished')
      .map((match, index) => ({
        label: `Match ${index + 1}`,
        cells: sides.map(({ entrant }) => cellOf(match, entrant)),
      })),
  };
}

function roundRobinBody(progress: Progress): Body {
  const { evening, rows, tieBreaks } = progress;
  return {
    rows: rows.map((row) => ({
      name: entrantName(progress, row.entrant),
      place: placeOf(progress, row),
      isFirst: placeOf(progress, row) === 1,
      note: row.entrant in evening.left ? 'Left early' : undefined,
      figure: String(row.points),
      unit: row.points === 1 ? 'point' : 'points',
    })),
    lines: columnsOf(progress)
      .filter(([key]) => key !== 'points')
      .map(([key, label]) => ({ label, cells: rows.map((row) => String(row[key])) })),
    notes: tieBreaks.map((tieBreak) => tieBreakWords(progress, tieBreak)),
  };
}

/** "Ann beat Bo", with the score where a pairing is several matches. */
function pairingWords(progress: Progress, pairing: Pairing): string[] {
  const { state, winner, wins } = pairing;
  const loser = entrantsIn(pairing).find((entrant) => entrant !== winner);
  if (winner === null || loser === undefined) return [];
  const score = progress.evening.bestOf > 1 ? ` ${wins.toSorted((a, b) => b - a).join('–')}` : '';
  const names = `${entrantName(progress, winner)} beat ${entrantName(progress, loser)}`;
  return [`${names}${state === 'walkover' ? ' by a walkover' : score}`];
}

/** How far each entrant came, and each round's results, the latest first. */
function knockoutBody(progress: Progress): Body {
  const results = progress.rounds.flatMap((pairings, round) => {
    const settled = pairings.flatMap((pairing) => pairingWords(progress, pairing));
    return settled.length > 0 ? `${roundName(progress, round)}: ${settled.join(', ')}.` : [];
  });
  return {
    rows: progress.rows.map((row) => ({
      name: entrantName(progress, row.entrant),
      place: placeOf(progress, row),
      isFirst: placeOf(progress, row) === 1,
      note: reachedWords(progress, row),
    })),
    notes: results.toReversed(),
  };
}

const BODIES = { series: seriesBody, 'round-robin': roundRobinBody, knockout: knockoutBody };

export function eveningPicture(progress: Progress): Picture {
  const { evening } = progress;
  return {
    game: evening.game,
    title: evening.name,
    subtitle: dayWords(evening.startedAt),
    headline: headline(progress),
    details: [[formatWords(evening), ...progressWords(progress)].join(' · ')],
    ...BODIES[evening.format](progress),
  };
}

/** The score of a match's series as that match left it: "Best of 3: Ann leads 1–0". */
export function seriesAfter(progress: Progress, summary: Pick<Summary, 'id'>): string | undefined {
  const { bestOf } = progress.evening;
  const pairing = pairingWith(progress, summary);
  if (!pairing || bestOf === 1) return undefined;
  const played = pairing.matches.slice(0, pairing.matches.findIndex((match) => match.summary.id === summary.id) + 1);
  const winsOf = (slot: 0 | 1): number => played.filter(({ winner }) => winner === pairing.slots[slot]).length;
  const state = played.length === pairing.matches.length ? pairing.state : 'ready';
  const score = seriesScore(progress, { ...pairing, state, wins: [winsOf(0), winsOf(1)] });
  return `${formatWords({ format: 'series', bestOf })}: ${score}`;
}
