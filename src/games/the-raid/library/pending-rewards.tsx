import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { matchRoute } from '../../../ui/navigation';
import { useLoaded } from '../../../ui/loading';
import { listed } from '../../../ui/words';
import { pendingBattles } from './saved-gangs';

/** A link to each reward sheet or Post-Battle Sequence that is waiting: of one gang, or of any. */
export function PendingRewards({ gangId }: { gangId?: string }): JSX.Element {
  const battles = useLoaded(pendingBattles, []) ?? [];
  return (
    <>
      {battles
        .filter(({ gangs }) => gangId === undefined || gangs.some(({ id }) => id === gangId))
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
