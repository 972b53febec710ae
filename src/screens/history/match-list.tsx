import { History } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { SeatedMatch } from '../../players/people';
import { Button } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { Problem } from '../../ui/problem';
import { withCopies, type Listed } from '../match-row';

export const PAGE = 20;

interface Props {
  /** Undefined while the matches are being read. */
  found: readonly SeatedMatch[] | undefined;
  unreadable: boolean | undefined;
  shown: number;
  onMore: (shown: number) => void;
  empty: ComponentChildren;
  row: (match: Listed) => JSX.Element;
}

/** The first of some matches, with a button for more. */
export function MatchList({ found, unreadable, shown, onMore, empty, row }: Props): JSX.Element {
  if (!found) return <p class="px-1 text-muted">Reading your matches…</p>;
  return (
    <>
      {unreadable ? (
        <Problem>
          Storage isn’t answering, so stored matches aren’t listed. Nothing was changed; close the app and open it
          again.
        </Problem>
      ) : (
        found.length === 0 && <Empty icon={<History />}>{empty}</Empty>
      )}
      <ul aria-label="Matches" class="split items-stretch gap-2">
        {withCopies(found.slice(0, shown + 1))
          .slice(0, shown)
          .map(row)}
      </ul>
      {found.length > shown && <Button onClick={() => onMore(shown + PAGE)}>Older matches</Button>}
    </>
  );
}
