import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { lastPlayed, latestEvenings } from '../../evening/load';
import type { Progress } from '../../evening/progress';
import { eveningRoute } from '../../evening/record';
import { findGame, openGame } from '../../games/registry';
import { hue } from '../../ui/hue';
import { when } from '../summary-words';
import { formatWords, headline, progressWords } from './words';

/** How many of the latest evenings home looks through. History lists them all. */
const RECENT = 10;

/** An evening in a list: what it is, how it stands, and a link to it. */
export function EveningRow({ progress }: { progress: Progress }): JSX.Element {
  const { id, evening } = progress;
  return (
    <a
      href={eveningRoute(id)}
      class="press flex min-h-16 min-w-0 items-center gap-3 rounded-2xl bg-surface p-2.5"
      style={hue((findGame(evening.game) ?? openGame).hue)}
    >
      <span class="tile grid size-[48px] flex-none place-items-center rounded-xl">
        <Trophy size={28} />
      </span>
      <span class="min-w-0 flex-1 leading-tight">
        <span class="block text-lg leading-tight font-bold">
          <bdi>{evening.name}</bdi>: {formatWords(evening).toLowerCase()}
        </span>
        <span class="block font-bold text-tint">{headline(progress)}</span>
        <span class="block text-sm text-muted">
          {[...progressWords(progress), when(lastPlayed(evening))].join(' · ')}
        </span>
      </span>
    </a>
  );
}

/** A series whose only matches were abandoned never got under way. */
function isUnderWay({ evening, matches, isOver }: Progress): boolean {
  return !isOver && (evening.format !== 'series' || matches.some(({ status }) => status !== 'abandoned'));
}

export async function rowsUnderWay(): Promise<JSX.Element[]> {
  // Home says for itself that storage isn't answering.
  const latest = await latestEvenings(RECENT).catch(() => []);
  return latest.filter(isUnderWay).map((progress) => <EveningRow key={progress.id} progress={progress} />);
}
