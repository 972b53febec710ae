import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { played, type Tally } from '../../statistics/statistics';
import { Button } from '../../ui/button';

const FEW = 6;
const COLUMNS = [
  ['wins', 'won', 'bg-tint'],
  ['draws', 'drawn', 'bg-muted/60'],
  ['losses', 'lost', 'bg-raised'],
] as const;

function Row({ tally }: { tally: Tally }): JSX.Element {
  const total = played(tally);
  return (
    <span class="grid min-w-0 flex-1 grid-cols-1 gap-1">
      <span class="flex justify-between gap-3 text-lg leading-tight font-bold">
        <span class="min-w-0">{tally.name}</span>{' '}
        {total > 0 && <span class="flex-none text-tint">{Math.round((100 * tally.wins) / total)}%</span>}
      </span>
      <span class="flex gap-0.5 overflow-hidden rounded-full">
        {COLUMNS.map(
          ([key, , fill]) => tally[key] > 0 && <span class={`h-2.5 ${fill}`} style={{ flex: tally[key] }} />,
        )}
      </span>{' '}
      <span class="text-sm text-muted">
        {total > 0 ? COLUMNS.map(([key, word]) => `${tally[key]} ${word}`).join(' · ') : 'No finished match yet'}
      </span>
    </span>
  );
}

interface Props {
  title: string;
  tallies: readonly Tally[];
  /** Makes each row a button. */
  onPick?: (name: string) => void;
}

/** A heading and a bar for each tally, or nothing where there are none. */
export function Tallies({ title, tallies, onPick }: Props): JSX.Element | null {
  const [all, setAll] = useState(false);
  if (tallies.length === 0) return null;
  const shown = all || tallies.length <= FEW + 1 ? tallies : tallies.slice(0, FEW);
  return (
    // Several games’ cards can have the same heading, so only the list to pick from is a landmark.
    <section aria-label={onPick && title} class="grid grid-cols-1 gap-2">
      <h3 class="eyebrow text-tint">{title}</h3>
      <ul class="grid grid-cols-1 gap-2.5">
        {shown.map((tally) => (
          <li key={tally.name} class="flex">
            {onPick ? (
              <button
                type="button"
                class="press flex min-h-11 w-full items-center gap-2 text-left"
                onClick={() => onPick(tally.name)}
              >
                <Row tally={tally} /> <ChevronRight class="text-muted" />
              </button>
            ) : (
              <Row tally={tally} />
            )}
          </li>
        ))}
      </ul>
      {shown !== tallies && <Button onClick={() => setAll(true)}>Show all {tallies.length}</Button>}
    </section>
  );
}
