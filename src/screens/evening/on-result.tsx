// What a match's result and its record say of the evening that it belongs to.
import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { sidesOf } from '../../../machines/kit/standing';
import { eveningOf } from '../../evening/load';
import { isOpen } from '../../evening/pairings';
import { pairingWith, type Progress } from '../../evening/progress';
import { eveningRoute, SERIES_LENGTHS } from '../../evening/record';
import type { LiveMatch } from '../../match/live-match';
import { revision } from '../../storage/revisions';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { beginSeries } from '../new-match';
import { formatWords, headline, playedWords, seriesScore } from './words';

/** Null for a match of no evening, and undefined until that is known. It takes the summary as it is stored. */
export function useEveningOf(summary: Summary): Progress | null | undefined {
  // A result still shows while storage isn't answering.
  const load = async (): Promise<Progress | null> => (await eveningOf(summary).catch(() => undefined)) ?? null;
  return useLoaded(load, [summary.id, summary.head, revision.value]);
}

function noteOn(progress: Progress, summary: Summary): string | undefined {
  const pairing = pairingWith(progress, summary);
  if (!pairing) return summary.status === 'unfinished' ? undefined : 'This match doesn’t count.';
  const match = pairing.matches.find((each) => each.summary.id === summary.id);
  const isDraw = match?.status === 'finished' && match.winner === null;
  return isDraw && isOpen(pairing) ? 'A match with no single winner is played again.' : undefined;
}

/** The score of the series, or how the tournament stands, as a link to it. */
export function EveningScore({ progress, summary }: { progress: Progress; summary: Summary }): JSX.Element {
  const { id, evening, isOver } = progress;
  const pairing = pairingWith(progress, summary);
  const showsPairing = pairing && evening.bestOf > 1 && !isOver;
  return (
    <a href={eveningRoute(id)} class="press flex items-center gap-2 rounded-2xl bg-wash px-3 py-2">
      <span class="min-w-0 flex-1">
        <span class="eyebrow block text-tint">
          {formatWords(evening)}
          {evening.format !== 'series' && ` · ${playedWords(progress)}`}
        </span>{' '}
        <span class="block text-2xl leading-tight font-bold wrap-anywhere">
          {showsPairing ? seriesScore(progress, pairing) : headline(progress)}
        </span>{' '}
        <span class="block leading-tight">{noteOn(progress, summary)}</span>
      </span>
      <ChevronRight class="text-tint" />
    </a>
  );
}

export function EveningLink({ summary }: { summary: Summary }): JSX.Element | null {
  const progress = useEveningOf(summary);
  return progress ? <EveningScore progress={progress} summary={summary} /> : null;
}

/** Makes a finished match of two sides the first of a series. */
export function SeriesOffer({ live }: { live: LiveMatch }): JSX.Element | null {
  const { status, seats, sample } = live.snapshot().summary;
  if (sample || status !== 'finished' || sidesOf(seats).length !== 2) return null;
  return (
    <div role="group" aria-label="Make it a series" class="flex flex-wrap items-center gap-2 *:flex-auto">
      {SERIES_LENGTHS.map((bestOf) => (
        <Button key={bestOf} onClick={() => beginSeries(live, bestOf)}>
          Best of {bestOf}
        </Button>
      ))}
    </div>
  );
}
