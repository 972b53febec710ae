import type { JSX } from 'preact';
import { league, type Gang } from '../../../../machines/the-raid';
import { Card } from '../../../ui/page';

const COLUMNS = [
  ['played', 'P', 'Played'],
  ['won', 'W', 'Won'],
  ['drawn', 'D', 'Drawn'],
  ['lost', 'L', 'Lost'],
  ['points', 'VP', 'Victory Points'],
  ['rating', 'Rating', 'Gang Rating'],
] as const;

export function LeagueTable({ gangs }: { gangs: readonly Gang[] }): JSX.Element {
  return (
    <Card title="League">
      <div class="overflow-x-auto" role="group" aria-label="League table" tabIndex={0}>
        <table class="w-full text-right text-lg leading-tight">
          <thead class="text-sm text-muted">
            <tr>
              <th class="text-left font-normal">Gang</th>
              {COLUMNS.map(([key, short, name]) => (
                <th key={key} aria-label={name} class="pl-2 font-normal whitespace-nowrap">
                  {short}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {league(gangs).map((row) => (
              <tr key={row.gang.id} class="border-t border-line">
                <th scope="row" class="w-full min-w-20 py-1.5 text-left wrap-anywhere">
                  {row.gang.name}
                </th>
                {COLUMNS.map(([key]) => (
                  <td key={key} class={`pl-2 whitespace-nowrap ${key === 'won' ? 'font-bold text-tint' : ''}`}>
                    {row[key]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="text-sm text-muted">In order of wins, then draws, Victory Points and Gang Rating.</p>
    </Card>
  );
}
