import type { JSX } from 'preact';
import type { Progress } from '../../evening/progress';
import { POINTS } from '../../evening/standings';
import { columnsOf, placeOf } from './columns';
import { entrantName, reachedWords, tieBreakWords } from './words';

export function StandingsTable({ progress }: { progress: Progress }): JSX.Element {
  const { evening, rows, tieBreaks } = progress;
  const hasPoints = evening.format === 'round-robin';
  const columns = columnsOf(progress);
  return (
    <section class="stack gap-2 rounded-3xl bg-surface p-3">
      <table aria-label="Standings" class="w-full text-center text-lg leading-tight">
        <thead>
          <tr class="text-sm text-muted *:px-1">
            <th scope="col">
              <span class="sr-only">Place</span>
            </th>
            <th scope="col" class="w-full text-left">
              Player
            </th>
            {columns.map(([key, label]) => (
              <th key={key} scope="col" class="wrap-normal">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entrant} class="border-t border-line *:px-1 *:py-1.5">
              <td class="font-bold whitespace-nowrap text-tint">{placeOf(progress, row) ?? '–'}</td>
              <th scope="row" class="text-left wrap-anywhere">
                <bdi>{entrantName(progress, row.entrant)}</bdi>
                <span class="text-base font-medium text-muted">
                  {!hasPoints && ` · ${reachedWords(progress, row)}`}
                  {row.entrant in evening.left && ' · Left early'}
                </span>
              </th>
              {columns.map(([key]) => (
                <td key={key} class={key === 'points' ? 'text-xl font-bold' : ''}>
                  {row[key]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hasPoints && (
        <div class="grid gap-1 px-1 leading-tight text-muted">
          <p>
            A win is {POINTS.win} points, and a draw is {POINTS.draw}.
          </p>
          {tieBreaks.map((tieBreak, index) => (
            <p key={index}>{tieBreakWords(progress, tieBreak)}</p>
          ))}
        </div>
      )}
    </section>
  );
}
