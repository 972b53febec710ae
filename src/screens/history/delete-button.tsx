import type { JSX } from 'preact';
import { revision } from '../../storage/revisions';
import { isDeleted, markMatch } from '../../storage/summaries';
import { Button } from '../../ui/button';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { useLoaded } from '../../ui/loading';

export function restoreMatch(id: string): void {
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
    notify('Match deleted.', { label: 'Undo', run: () => restoreMatch(id) });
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
