import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { expectedRate, played, winRate, type Results, type Tally } from '../../statistics/statistics';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { amount, expectedWords, percent, resultWords } from './words';

/** How many rows are shown at first, and how many each "Show more" adds. */
const FEW = 6;
const MORE = 30;
/** A list that is longer than this leaves out rates that rest on few matches, but keeps at least this many. */
const REGULARS = 10;
const THRESHOLDS = [100, 50, 20, 10, 5, 3, 2];

/** The fewest matches that make a regular. It is a round number, and at most a third of the most that anyone has. */
function threshold(bases: readonly number[]): number {
  const sorted = bases.toSorted((a, b) => b - a);
  const [most = 0, last = 0] = [sorted[0], sorted[REGULARS - 1]];
  return (bases.length > REGULARS && THRESHOLDS.find((least) => least <= last && least <= most / 3)) || 0;
}

export interface Row {
  readonly id: string;
  readonly name: string;
  readonly figure: string;
  readonly detail: string;
  /** Stands under the figure. */
  readonly aside?: string | undefined;
  /** Shares of the whole width: the bar, a grey part after it, and a mark. */
  readonly bar?: { readonly share: number; readonly grey?: number; readonly mark?: number | undefined };
}

const width = (share: number): string => `${100 * share}%`;

function RowView({ name, figure, detail, aside, bar }: Row): JSX.Element {
  return (
    <span class="grid min-w-0 flex-1 grid-cols-1 gap-1">
      <span class="flex justify-between gap-3 text-lg leading-tight font-bold">
        <bdi class="min-w-0">{name}</bdi> <span class="flex-none text-tint">{figure}</span>
      </span>
      {bar && (
        <span class="relative flex h-2 rounded-full bg-raised">
          <span class="rounded-full bg-tint" style={{ width: width(bar.share) }} />
          {!!bar.grey && <span class="rounded-full bg-muted/60" style={{ width: width(bar.grey) }} />}
          {bar.mark !== undefined && (
            <span
              class="absolute -inset-y-1 w-[5px] -translate-x-1/2 border-x border-surface bg-ink"
              style={{ left: width(bar.mark) }}
            />
          )}
        </span>
      )}{' '}
      <span class="flex flex-wrap justify-between gap-x-3 text-sm leading-tight text-muted">
        <span class="min-w-0">{detail}</span> {aside && <span>{aside}</span>}
      </span>
    </span>
  );
}

interface Props<T> {
  /** In the order of their figures. */
  items: readonly T[];
  row: (item: T) => Row;
  /** How many matches a rate or an average rests on. In a long list, those with very few can then be left out. */
  basis?: ((item: T) => number) | undefined;
  /** How many rows are shown at first. */
  few?: number;
  /** Makes each row a button. */
  onPick?: (id: string) => void;
}

export function Ranking<T>({ items, row, basis, few = FEW, onPick }: Props<T>): JSX.Element {
  const [limit, setLimit] = useState(few);
  const [onlyRegulars, setOnlyRegulars] = useState(true);
  const least = basis ? threshold(items.map(basis)) : 0;
  const regulars = basis ? items.filter((item) => basis(item) >= least) : items;
  const listed = onlyRegulars ? regulars : items;
  const shown = listed.length <= limit + 1 ? listed : listed.slice(0, limit);
  return (
    <>
      <ol class="grid grid-cols-1 gap-3">
        {shown.map(row).map((each) => (
          <li key={each.id} class="flex">
            {onPick ? (
              <button
                type="button"
                class="press flex min-h-11 w-full items-center gap-1 text-left"
                onClick={() => onPick(each.id)}
              >
                <RowView {...each} /> <ChevronRight class="-mr-2 text-muted" />
              </button>
            ) : (
              <RowView {...each} />
            )}
          </li>
        ))}
      </ol>
      <div class="chips empty:hidden">
        {regulars.length < items.length && (
          <Chip label={`${least} matches or more`} checked={onlyRegulars} onChange={setOnlyRegulars} />
        )}
        {shown !== listed && (
          <Button class="flex-auto" onClick={() => setLimit(limit + MORE)}>
            {listed.length <= limit + MORE + 1 ? `Show all ${amount(listed.length)}` : 'Show more'}
          </Button>
        )}
      </div>
    </>
  );
}

/** A win rate, with the matches that it rests on and a mark where chance would put it. */
export function rateRow(results: Results): Omit<Row, 'id' | 'name'> {
  const share = winRate(results) ?? 0;
  return {
    figure: percent(share),
    detail: resultWords(results),
    aside: expectedWords(results),
    bar: { share, grey: results.draws / played(results), mark: expectedRate(results) },
  };
}

interface TalliesProps {
  title: string;
  tallies: readonly Tally[];
  nameOf?: (name: string) => string;
}

/** A heading and each tally's win rate, or nothing where there are none. */
export function Tallies({ title, tallies, nameOf = String }: TalliesProps): JSX.Element | null {
  if (tallies.length === 0) return null;
  return (
    <div class="stack not-first:pt-2">
      <h3 class="eyebrow text-tint">{title}</h3>
      <Ranking
        items={tallies}
        basis={played}
        row={(tally) => ({ id: tally.name, name: nameOf(tally.name), ...rateRow(tally) })}
      />
    </div>
  );
}
