import type { JSX } from 'preact';
import { findGame } from '../games/registry';
import type { Summary } from '../storage/rows';
import { hue } from '../ui/hue';
import { verdict, when } from './summary-words';

interface Props {
  summary: Summary;
  /** Where a tap leads: the table, or the match's record. */
  to?: 'match' | 'history';
}

/** A match in a list: who played, how it stands, and a link to it. */
export function MatchRow({ summary, to = 'match' }: Props): JSX.Element {
  const game = findGame(summary.game);
  const facts = [
    game?.title ?? summary.game,
    summary.sample && 'Sample',
    summary.damaged && 'Damaged',
    to === 'history' && summary.pending && game?.pendingName,
    when(summary.updatedAt),
  ].filter(Boolean);
  const next = summary.status === 'unfinished' ? 'Resume' : summary.pending && game?.pendingName;
  const few = summary.seats.length <= 2;
  return (
    <a
      href={`#/${to}/${encodeURIComponent(summary.id)}`}
      class="press flex min-h-16 min-w-0 flex-1 flex-wrap items-center gap-x-3 rounded-2xl bg-surface p-2.5"
      style={hue(game?.hue ?? 260)}
    >
      <span class="tile grid size-[48px] flex-none place-items-center rounded-xl">
        {game && <game.Emblem class="size-[32px]" />}
      </span>
      <span class="min-w-0 flex-1 basis-20">
        <span class="line-clamp-2 text-lg leading-tight font-bold">
          {summary.seats.map((seat) => seat.name).join(few ? ' v ' : ', ')}
        </span>
        <span class="block text-sm text-muted">{facts.join(' · ')}</span>
      </span>
      <span class="ml-auto max-w-[max(38%,6.5rem)] text-right">
        <span class={`block leading-tight font-bold ${few ? 'text-xl' : ''}`}>
          {summary.seats.map((seat) => seat.score).join('–')}
        </span>
        <span class="line-clamp-2 text-sm leading-tight font-bold text-tint">
          {(to === 'match' && !summary.damaged && next) || verdict(summary)}
        </span>
      </span>
    </a>
  );
}
