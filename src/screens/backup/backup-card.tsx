import { Download, FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { everything } from '../../match/backup/gather';
import { reminders } from '../../match/backup/reminders';
import { revision } from '../../storage/changes';
import { askToPersist, checkPersisted, persisted } from '../../storage/persistence';
import { Button } from '../../ui/button';
import { download } from '../../ui/share';
import { notify } from '../../ui/notices';
import { Card } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { useLoaded } from '../../ui/loading';
import { count } from '../../ui/words';
import { namedFiles, type NamedFile } from '../export';
import { when } from '../summary-words';
import { ImportSheet } from './import-sheet';
import { useWork } from './use-work';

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

/** Everything out to a file, and a file back in. */
export function BackupCard(): JSX.Element {
  const last = useLoaded(() => reminders.get('backed-up'), [revision.value]);
  const { bar, failure, run } = useWork();
  const [parts, setParts] = useState<{ files: readonly NamedFile[]; at: number }>();
  const [chosen, choose] = useState<File>();
  const picker = useRef<HTMLInputElement>(null);

  // A browser lets one tap save only one file, so each part has a button. The backup counts once all are saved.
  function save(file: NamedFile, files: readonly NamedFile[], at: number): void {
    download(file.name, file.blob);
    const left = files.filter((other) => other !== file);
    setParts({ files: left, at });
    if (left.length === 0) reminders.put('backed-up', at);
  }

  const backUp = (): void =>
    run(async (stage) => {
      const at = Date.now();
      const contents = await everything(stage('Reading the matches'));
      const files = namedFiles('backup', contents);
      if (files[0]) save(files[0], files, at);
      const matches = count(contents.matches.length, 'match', 'matches');
      notify(files.length > 1 ? `${matches} need ${files.length} files. Save each one.` : `${matches} exported.`);
    });

  return (
    <Card title="Backup">
      <p class="text-lg leading-snug">
        One file holds every match, gang, Fighter, card and setting.{' '}
        <span class="text-muted">Last backup: {last ? when(last) : 'never'}.</span>
      </p>
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <Button look="primary" onClick={backUp}>
          <Download size={20} /> Export a backup
        </Button>
        <Button onClick={() => picker.current?.click()}>
          <FileUp size={20} /> Import a file
        </Button>
      </div>
      {bar}
      <Problem>{failure && `No backup was made. ${failure}`}</Problem>
      {parts?.files.map((file) => (
        <Button key={file.name} look="tinted" onClick={() => save(file, parts.files, parts.at)}>
          Also save {file.name}
        </Button>
      ))}
      <Persistence />
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="Roundkeeper file"
        onChange={({ currentTarget: input }) => {
          choose(input.files?.[0]);
          // Lets the same file be chosen again.
          input.value = '';
        }}
      />
      {chosen && <ImportSheet file={chosen} onClose={() => choose(undefined)} />}
    </Card>
  );
}
