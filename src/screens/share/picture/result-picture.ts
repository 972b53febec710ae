import { sum } from '../../../../machines/kit/lists';
import type { Line, Side } from '../../../../machines/kit/standing';
import { eveningOf } from '../../../evening/load';
import type { TableScreens } from '../../../games/game';
import { findGame, rulesOf } from '../../../games/registry';
import { openMatch } from '../../../match/matches';
import type { Summary } from '../../../storage/rows';
import { numeral } from '../../../ui/words';
import { endingWords, lengthWords, ranking, scoreUnit, sideName, sideNote } from '../../summary-words';
import { dayWords, lineName, titleOf, verdict } from '../../summary-words';
import { seriesAfter } from './evening-picture';
import type { Picture, PictureLine, PictureRow } from './picture';

/** The end of a match that was played here, which knows more than its summary does. */
export interface Played {
  readonly table: Pick<TableScreens, 'decidedBy' | 'seatHue' | 'gauges' | 'breakdown'>;
  readonly view: unknown;
}

/** A sum of decimals has no stray digits at its end. */
function figure(value: number): string {
  return numeral(Number(value.toPrecision(15)));
}

/** What each line gave a side. Partners repeat their side's points, but an imported sheet may give each their own. */
function pointsOf({ seats }: Side, lines: readonly Line[]): (number | null)[] {
  const written = lines.map(({ scores }) => seats.flatMap((seat) => scores[seat] ?? []));
  const isRepeated = written.every((points) => new Set(points).size <= 1);
  return written.map((points) => (points.length === 0 ? null : sum(isRepeated ? points.slice(0, 1) : points)));
}

/** It leaves out a line that gave nobody anything, and a lone line that only repeats the scores. */
function breakdown(game: string, sides: readonly Side[], lines: readonly Line[]): PictureLine[] {
  const bySide = sides.map((side) => pointsOf(side, lines));
  const scored = lines
    .map(({ label }, line) => ({ label: lineName(game, label), points: bySide.map((points) => points[line] ?? null) }))
    .filter(({ points }) => points.some(Boolean));
  if (lines.length === 1 && sides.every(({ score }, side) => score === bySide[side]?.[0])) return [];
  return scored.map(({ label, points }) => ({ label, cells: points.map((one) => (one === null ? '' : figure(one))) }));
}

/** What decided the match, where its scores don't show that. */
function howItEnded(summary: Summary, played: Played | undefined): readonly string[] {
  const ending = endingWords(summary.game, summary);
  const sentences = ending ? [ending.sentence] : (played?.table.decidedBy?.(played.view) ?? []);
  const isUnexplained = sentences.length === 0 && summary.cutShort && summary.seats.some(({ score }) => score !== null);
  return isUnexplained ? ['Play stopped before the scores were final.'] : sentences;
}

/** A match as a picture. It has neither the match's note nor its place, and no score that the summary hides. */
export function resultPicture(summary: Summary, played?: Played, series?: string): Picture {
  const game = findGame(summary.game);
  const sides = ranking(summary);
  const { table, view } = played ?? {};
  const rows = sides.map((side): PictureRow => {
    const { seats, place, score, written, outcome } = side;
    const gauges = seats.flatMap((seat) => table?.gauges?.(view, seat) ?? []);
    const scored = score !== null && { figure: figure(score), unit: scoreUnit(game, summary, score) };
    // A score in words needs more room than the column of figures has.
    const note = [written, sideNote(summary.game, side)].filter(Boolean).join(' · ');
    return {
      name: sideName(side),
      place,
      isFirst: outcome === 'win' || outcome === 'draw',
      seats: seats.map((seat) => {
        const hue = table?.seatHue?.(view, seat)['--hue'];
        return { seat, hue: hue === undefined ? undefined : Number(hue) };
      }),
      ...(gauges.length > 0 ? { gauges } : { note, ...scored }),
    };
  });
  const date = dayWords(summary.startedAt);
  return {
    game: summary.game,
    title: `${titleOf(summary)}${summary.sample ? ' (sample)' : ''}`,
    subtitle: summary.minutes ? `${date} · ${lengthWords(summary.minutes)}` : date,
    headline: verdict(summary),
    details: [...howItEnded(summary, played), ...(series ? [series] : [])],
    rows,
    lines:
      summary.status === 'finished'
        ? breakdown(summary.game, sides, summary.lines ?? table?.breakdown?.(view) ?? [])
        : [],
  };
}

/** It takes the summary as it is stored, and as it is shown under the players' present names. */
export async function loadResultPicture(stored: Summary, summary: Summary): Promise<Picture> {
  const progress = await eveningOf(stored);
  const series = progress && seriesAfter(progress, stored);
  const game = summary.past ? undefined : findGame(summary.game);
  const live = game && (await openMatch(summary.id, rulesOf));
  if (!game || !live?.ok) return resultPicture(summary, undefined, series);
  const { rules, state } = live.value.match;
  return resultPicture(summary, { table: await game.table(), view: rules.view(state) }, series);
}
