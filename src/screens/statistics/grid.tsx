import type { JSX } from 'preact';
import { sum } from '../../../machines/kit/lists';
import { played, winRate, type Results, type Tally } from '../../statistics/statistics';
import { Card } from '../../ui/page';
import { amount, percent } from './words';

/** Past this many rows or columns, only those with the most matches are drawn. */
const MOST = 24;
const ON_A_PHONE = 6;
/** A cell has its full colour from this many matches on, so that one lucky win doesn't stand out. */
const SURE = 5;

function Cell({ results }: { results: Results | undefined }): JSX.Element {
  if (!results) return <td />;
  const total = played(results);
  const lead = ((results.wins - results.losses) / total) * Math.min(1, (total + 1) / (SURE + 1));
  const background = `color-mix(in oklab, oklch(calc(0.25 + var(--wash) * 0.6) 0.13 ${lead > 0 ? 160 : 25}) ${Math.abs(lead) * 100}%, var(--raised))`;
  return (
    <td style={{ background }}>
      <b class="block text-sm leading-none">{percent(winRate(results) ?? 0)}</b>{' '}
      <span class="text-xs leading-none">of {amount(total)}</span>
    </td>
  );
}

/** The names that have the most matches, in their own order. */
function commonest(names: readonly string[], matchesOf: (name: string) => number): string[] {
  const counts = names.map((name) => ({ name, matches: matchesOf(name) })).filter(({ matches }) => matches > 0);
  const kept = new Set(counts.toSorted((a, b) => b.matches - a.matches).slice(0, MOST));
  return counts.filter((each) => kept.has(each)).map(({ name }) => name);
}

interface Props {
  title: string;
  grid: ReadonlyMap<string, ReadonlyMap<string, Results>>;
  /** Every tag, in the order of the rows and columns. */
  tags: readonly Tally[];
  nameOf: (tag: string) => string;
}

export function Grid({ title, grid, tags, nameOf }: Props): JSX.Element | null {
  const names = tags.map(({ name }) => name);
  const total = (cells: readonly (Results | undefined)[]): number =>
    sum(cells.map((cell) => (cell ? played(cell) : 0)));
  const rows = commonest(names, (tag) => total([...(grid.get(tag)?.values() ?? [])]));
  const columns = commonest(names, (tag) => total(rows.map((row) => grid.get(row)?.get(tag))));
  if (rows.length === 0) return null;
  return (
    <Card title={title}>
      <p class="text-sm text-muted">
        How often each row won against each column, and of how many matches.
        {names.length > MOST && ` These are the ${MOST} with the most matches.`}
        {columns.length > ON_A_PHONE && <span class="tablet:hidden"> Scroll sideways for more.</span>}
      </p>
      <div tabIndex={0} role="group" aria-label={title} class="-mx-2 overflow-x-auto">
        <table class="versus-grid">
          <thead>
            <tr>
              <td />
              {columns.map((tag) => (
                <th key={tag} scope="col">
                  <bdi>{nameOf(tag)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((tag) => (
              <tr key={tag}>
                <th scope="row">
                  <bdi>{nameOf(tag)}</bdi>
                </th>
                {columns.map((rival) => (
                  <Cell key={rival} results={grid.get(tag)?.get(rival)} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
