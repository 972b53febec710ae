import { Download, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { reminders } from '../../backup/reminders';
import { lastImport } from '../../backup/receipt';
import { recordRevision } from '../../storage/revisions';
import { askToPersist, checkPersisted, persisted } from '../../storage/persistence';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { notify } from '../../ui/notices';
import { Card } from '../../ui/page';
import { when } from '../summary-words';
import { ImportButton } from './import-button';
import { redoImport, startBackup, startUndo } from './jobs';
import { transfer } from './transfer';

function Persistence(): JSX.Element {
  useEffect(() => void checkPersisted(), []);
  if (persisted.value) return <p class="text-good">Storage is persistent: the browser won’t clear it to free space.</p>;

  async function ask(): Promise<void> {
    await askToPersist();
    if (!persisted.value) notify('The browser said no. It usually agrees once the app is installed.');
  }

  return (
    <div class="flex flex-wrap items-center gap-2">
      <p class="flex-1 basis-40 text-warn">Storage isn’t persistent: the browser may clear it when space runs low.</p>
      {persisted.value === false && <Button onClick={() => void ask()}>Ask to keep it</Button>}
    </div>
  );
}

/** A download can be cancelled without the page being told, so only the player knows whether it was saved. */
function DownloadQuestion(): JSX.Element | null {
  const madeAt = useLoaded(() => reminders.get('downloaded'), [recordRevision.value]);
  const question = useRef<HTMLDivElement>(null);
  // On a small screen it is below the button that leads to it.
  useEffect(() => {
    question.current?.scrollIntoView({ block: 'center' });
  }, [madeAt]);
  if (!madeAt) return null;

  const answer = (isSaved: boolean): void => {
    if (isSaved) reminders.put('backed-up', madeAt);
    reminders.put('downloaded', 0);
    notify(isSaved ? 'The backup is counted.' : 'That backup doesn’t count. Export another.');
  };

  return (
    <div
      ref={question}
      role="group"
      aria-label="The last download"
      class="flex flex-wrap gap-2 rounded-2xl bg-wash p-3 *:flex-auto"
    >
      <p class="w-full leading-tight">
        <strong class="block text-lg">Is the backup in your downloads?</strong> It counts only once it is saved.
        Exported: {when(madeAt)}.
      </p>
      <Button onClick={() => answer(false)}>No</Button>
      <Button look="primary" onClick={() => answer(true)}>
        Yes, it is saved
      </Button>
    </div>
  );
}

/** Everything out to a file, and a file back in. */
export function BackupCard(): JSX.Element {
  const [last, imported] =
    useLoaded(() => Promise.all([reminders.get('backed-up'), lastImport()]), [recordRevision.value]) ?? [];
  const busy = transfer.value?.stage === 'working';
  return (
    <Card title="Backup">
      <p class="text-lg leading-snug">
        One file holds every match, player, gang, Fighter, card and setting.{' '}
        <span class="text-muted">
          Last backup: {last ? when(last) : 'never'}
          {last && last > Date.now() ? ', by a clock that was ahead of this one.' : '.'}
        </span>
      </p>
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <Button look="primary" disabled={busy} onClick={() => void startBackup()}>
          <Download size={20} /> Export a backup
        </Button>
        <ImportButton />
      </div>
      <DownloadQuestion />
      <Persistence />
      {imported && (
        <Button disabled={busy} class="py-1" onClick={() => void (imported.isUndone ? redoImport() : startUndo())}>
          {imported.isUndone ? <Redo2 size={20} /> : <Undo2 size={20} />}
          <span class="min-w-0">
            {imported.isUndone ? 'Redo the last import' : 'Undo the last import'}{' '}
            <span class="block text-sm font-medium wrap-anywhere text-muted">{imported.name}</span>
          </span>
        </Button>
      )}
    </Card>
  );
}
