import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { matchRoute } from '../../../ui/navigation';
import { useLoaded } from '../../../ui/loading';
import { listed } from '../../../ui/words';
import { pendingBattles } from './saved-gangs';

/** A link to each reward sheet or Post-Battle Sequence that is waiting: of some gangs, or of any. */
export function PendingRewards({ gangIds }: { gangIds?: readonly string[] }): JSX.Element {
  const battles = useLoaded(pendingBattles, []) ?? [];
  return (
    <>
      {battles
        .filter(({ gangs }) => !gangIds || gangs.some(({ id }) => gangIds.includes(id)))
        .map(({ id, startedAt, gangs, isApplied }) => (
          <a
            key={id}
            href={matchRoute(id)}
            class="press flex min-h-14 items-center gap-2 rounded-2xl border-2 border-warn bg-surface p-3"
          >
            <span class="min-w-0 flex-1 leading-tight">
              <b class="block text-lg text-warn">{isApplied ? 'Post-Battle waiting' : 'Rewards to settle'}</b>{' '}
              {listed(gangs.map(({ name }) => name))} fought on{' '}
              {new Date(startedAt).toLocaleDateString('en-GB', { day: 'numeric', month: 'long' })}, and{' '}
              {isApplied ? 'the Post-Battle Sequence isn’t finished.' : 'the sheet hasn’t been applied.'}
            </span>
            <ChevronRight />
          </a>
        ))}
    </>
  );
}
