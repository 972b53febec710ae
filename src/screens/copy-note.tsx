import type { JSX } from 'preact';
import { stepsOf } from '../match/timeline';
import { useLoaded } from '../ui/loading';
import { count } from '../ui/words';
import type { Listed } from './match-row';
import { lineOf } from './match/lines';
import { loadMatch } from './match/loaded-match';

/** How long a match is and what was last done in it, which is what tells its copies apart. */
async function endingOf(id: string): Promise<string | undefined> {
  const opened = await loadMatch(id).catch(() => undefined);
  if (!opened?.ok) return undefined;
  const { live, table } = opened.value;
  const { rules, state, timeline } = live.match;
  const steps = count(stepsOf(timeline.peek()).length, 'step');
  return `${steps}, ending with “${lineOf(rules, table, timeline.peek().last, rules.view(state)).title}”`;
}

export function CopyNote({ summary: { id, head, copy } }: { summary: Listed }): JSX.Element {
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
