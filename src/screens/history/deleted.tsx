import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unsavedMatch } from '../../match/live-match';
import { revision } from '../../storage/revisions';
import { isDeleted, markMatch } from '../../storage/summaries';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { dismiss, notify } from '../../ui/notices';
import { Page } from '../../ui/page';
import { Sheet } from '../../ui/sheet';
import { isInClub } from '../in-club';
import { MatchRow, type Listed } from '../match-row';
import { eraseMatch } from './erase';
import { MatchList, PAGE } from './match-list';
import { useMatches } from './use-matches';

function restoreMatch(id: string): void {
  markMatch(id, { deleted: false });
  // Update the list now, as the write may have to wait in the queue.
  revision.value++;
  notify('Match restored to History.');
}

export function useDeleted(id: string): boolean {
  return useLoaded(() => isDeleted(id), [id, revision.value]) ?? false;
}

/** Deletes a match, with Undo, or restores one that is deleted. */
export function DeleteButton({ id }: { id: string }): JSX.Element {
  const deleted = useDeleted(id);

  function remove(): void {
    markMatch(id, { deleted: true });
    navigate('#/history', 'replace');
    const words = isInClub()
      ? 'Match deleted. If it is in the club, it goes to Deleted for every member.'
      : 'Match deleted.';
    notify(words, { label: 'Undo', run: () => restoreMatch(id) });
  }

  return deleted ? (
    <Button look="tinted" onClick={() => restoreMatch(id)}>
      Restore
    </Button>
  ) : (
    <Button look="danger" onClick={remove}>
      Delete
    </Button>
  );
}

async function erase(id: string): Promise<void> {
  const unsaved = unsavedMatch(id);
  try {
    await eraseMatch(id);
    notify(unsaved ? 'The match will be erased once storage works again.' : 'Match erased.');
  } catch (error) {
    notify(`The match can’t be erased just now. ${String(error)}`);
  }
}

/** A deleted match. The row owns its confirmation, which therefore closes if another tab restores the match. */
function DeletedMatch({ summary }: { summary: Listed }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);

  function ask(): void {
    // Dismiss the deletion's Undo notice, which would otherwise stay after the match is erased.
    dismiss();
    setAsking(true);
  }

  function confirm(): void {
    close();
    void erase(summary.id);
  }

  return (
    <li class="rounded-2xl bg-surface">
      <MatchRow summary={summary} to="history" />
      <div class="flex flex-wrap gap-2 p-2.5 pt-0 *:flex-auto">
        <Button onClick={() => restoreMatch(summary.id)}>Restore</Button>
        <Button look="danger" onClick={ask}>
          Erase for good
        </Button>
      </div>
      {asking && (
        <Sheet title="Erase for good?" onClose={close}>
          <MatchRow summary={summary} to="history" />
          <p class="text-lg">This can’t be undone. Only a backup that holds the match could bring it back.</p>
          {isInClub() && (
            <p class="text-muted">
              It is erased from this phone’s History alone. If it is in the club, the club keeps its encrypted copy, and
              the other members keep theirs.
            </p>
          )}
          <Button look="danger" onClick={confirm}>
            Erase this match
          </Button>
          <Button onClick={close}>Keep it</Button>
        </Sheet>
      )}
    </li>
  );
}

export function Deleted(): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const all = useMatches(1);
  return (
    <Page title="Deleted" wide back="#/history">
      <p class="px-1 text-muted">
        Deleted matches stay here, out of the statistics, until you restore or erase them.
        {isInClub() && ' Deleting or restoring one of the club’s does so for every member.'}
      </p>
      <MatchList
        found={all && !all.isPartial ? all.matches.filter(({ deleted }) => deleted) : undefined}
        unreadable={all?.unreadable}
        shown={shown}
        onMore={setShown}
        empty="No deleted matches."
        row={(summary) => <DeletedMatch key={summary.id} summary={summary} />}
      />
    </Page>
  );
}
