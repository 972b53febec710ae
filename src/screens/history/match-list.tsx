import { History } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { listMatches, type ListFilter } from '../../match/lists';
import { revision } from '../../storage/revisions';
import { Button } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { Problem } from '../../ui/problem';
import { useLoaded } from '../../ui/loading';
import { withCopies, type Listed } from '../match-row';

export const PAGE = 20;

interface Props {
  filter: ListFilter;
  shown: number;
  onMore: (shown: number) => void;
  empty: ComponentChildren;
  row: (match: Listed) => JSX.Element;
}

/** The latest matches that pass a filter. */
export function MatchList({ filter, shown, onMore, empty, row }: Props): JSX.Element | null {
  const loaded = useLoaded(() => listMatches(filter, shown + 1), [JSON.stringify(filter), shown, revision.value]);
  if (!loaded) return null;
  const { summaries, unreadable } = loaded;
  return (
    <>
      {unreadable ? (
        <Problem>
          Storage isn’t answering, so stored matches aren’t listed. Nothing was changed; close the app and open it
          again.
        </Problem>
      ) : (
        summaries.length === 0 && <Empty icon={<History />}>{empty}</Empty>
      )}
      <ul aria-label="Matches" class="split items-stretch gap-2">
        {withCopies(summaries).slice(0, shown).map(row)}
      </ul>
      {summaries.length > shown && <Button onClick={() => onMore(shown + PAGE)}>Older matches</Button>}
    </>
  );
}
