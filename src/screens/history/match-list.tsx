import type { ComponentChildren, JSX } from 'preact';
import { knownPlayers, renamed } from '../../match/players';
import { listMatches } from '../../match/matches';
import { revision } from '../../storage/changes';
import type { Summary } from '../../storage/rows';
import type { Filter } from '../../storage/summaries';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/problem';
import { useLoaded } from '../../ui/loading';

export const PAGE = 20;

interface Props {
  filter: Filter;
  shown: number;
  onMore: (shown: number) => void;
  empty: ComponentChildren;
  row: (summary: Summary) => JSX.Element;
}

/** The latest matches that pass a filter, under their players' present names. */
export function MatchList({ filter, shown, onMore, empty, row }: Props): JSX.Element | null {
  const loaded = useLoaded(
    () => Promise.all([listMatches(filter, shown + 1), knownPlayers()]),
    [JSON.stringify(filter), shown, revision.value],
  );
  if (!loaded) return null;
  const [{ summaries, unreadable }, people] = loaded;
  return (
    <>
      {unreadable ? (
        <Problem>
          Storage isn’t answering, so stored matches aren’t listed. Nothing was changed; close the app and open it
          again.
        </Problem>
      ) : (
        summaries.length === 0 && (
          <div class="grid justify-center gap-3 p-6 text-center text-lg text-muted">{empty}</div>
        )
      )}
      <ul aria-label="Matches" class="grid grid-cols-1 gap-2">
        {summaries.slice(0, shown).map((summary) => row(renamed(summary, people)))}
      </ul>
      {summaries.length > shown && <Button onClick={() => onMore(shown + PAGE)}>Older matches</Button>}
    </>
  );
}
