import type { JSX } from 'preact';
import { sidesIn } from '../../machines/kit/standing';
import { findGame } from '../games/registry';
import type { Detailed } from '../match/details';
import { stepsOf } from '../match/timeline';
import type { SeatedMatch } from '../players/people';
import { hue } from '../ui/hue';
import { useLoaded } from '../ui/loading';
import { count, scoreline } from '../ui/words';
import { lineOf } from './match/lines';
import { loadMatch } from './match/loaded-match';
import { endingWords, isWonOnScore, quantityWords, sideName, titleOf, verdict, whenPlayed } from './summary-words';

export interface Listed extends Detailed {
  /** Which copy it is, where the list has several of one match that went different ways. */
  readonly copy?: { readonly number: number; readonly of: number };
}

export function withCopies(matches: readonly SeatedMatch[]): Listed[] {
  const idsOf = new Map<string, string[]>();
  for (const { origin, id } of matches) idsOf.set(origin, [...(idsOf.get(origin) ?? []), id].toSorted());
  return matches.map((match) => {
    const ids = idsOf.get(match.origin) ?? [];
    return ids.length > 1 ? { ...match, copy: { number: ids.indexOf(match.id) + 1, of: ids.length } } : match;
  });
}

/** The scores of more sides than this don't fit a row. */
const MOST_SCORES = 8;

interface Props {
  summary: Listed;
  /** Where a tap leads: the table, or the match's record. */
  to?: 'match' | 'history';
}

/** A match in a list: its game, who played, how it stands, and a link to it. */
export function MatchRow({ summary, to = 'match' }: Props): JSX.Element {
  const game = findGame(summary.game);
  const pending = summary.pending && game?.pendingName?.(summary.settled);
  const sides = sidesIn(summary);
  const facts = [
    quantityWords(summary),
    summary.sample && 'Sample',
    summary.damaged && 'Damaged',
    to === 'history' && pending,
  ].filter(Boolean);
  const next = summary.status === 'unfinished' ? 'Resume' : pending;
  const ending = endingWords(summary.game, summary);
  // Where the scores didn't decide, or can't be compared, "7–15, Ann wins" would read like a mistake.
  const misleads = !isWonOnScore(game, summary) || summary.seats.some(({ partial }) => partial);
  const isLeftOut = (summary.status === 'finished' && misleads) || sides.length > MOST_SCORES;
  const scores = isLeftOut ? undefined : scoreline(sides.map(({ score }) => score));
  const few = sides.length <= 2;
  // A line breaks between teams sooner than inside one.
  const names = sides.map((side) => sideName(side).replace(' & ', '\u00a0&\u00a0'));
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
        <span class="line-clamp-2 text-lg leading-tight font-bold">{titleOf(summary)}</span>
        <span class="line-clamp-2 leading-tight font-medium">{names.join(few ? ' v ' : ', ')}</span>
        {ending && <span class="block text-sm leading-tight">{ending.sentence}</span>}
        <span class="block text-sm text-muted">
          {facts.map((fact) => `${fact} · `).join('')}
          <span class="inline-block">
            {whenPlayed(summary, to === 'history' ? summary.startedAt : summary.updatedAt)}
          </span>
          {summary.place && <span class="inline-block max-w-full truncate align-top">&nbsp;· {summary.place}</span>}
        </span>
      </span>
      <span class="ml-auto max-w-[max(38%,6.5rem)] text-right">
        <span class={`block leading-tight font-bold ${few ? 'text-xl' : ''}`}>{ending?.brief ?? scores}</span>
        <span class="line-clamp-2 text-sm leading-tight font-bold text-tint">
          {(to === 'match' && !summary.damaged && next) || verdict(summary)}
        </span>
      </span>
      {summary.copy && <CopyNote summary={summary} />}
    </a>
  );
}

/** How long a match is and what was last done in it, which is what tells its copies apart. */
async function endingOf(id: string): Promise<string | undefined> {
  const opened = await loadMatch(id).catch(() => undefined);
  if (!opened?.ok) return opened?.error.code === 'past' ? 'corrected differently on two phones' : undefined;
  const { live, table } = opened.value;
  const { rules, state, timeline } = live.match;
  const steps = count(stepsOf(timeline.peek()).length, 'step');
  return `${steps}, ending with “${lineOf(rules, table, timeline.peek().last, rules.view(state)).title}”`;
}

function CopyNote({ summary: { id, head, copy } }: { summary: Listed }): JSX.Element {
  const ending = useLoaded(() => endingOf(id), [id, head]);
  return (
    <span class="mt-1.5 basis-full text-sm leading-tight text-warn">
      <strong>
        Copy {copy?.number} of {copy?.of}
      </strong>
      {ending && `: ${ending}`}
    </span>
  );
}
