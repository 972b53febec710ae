import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rulesOf } from '../../games/registry';
import { inspect, type Inspected } from '../../match/backup/inspect';
import { merge, previewMerge, type Merged } from '../../match/backup/merge';
import { readFile, sizeProblem } from '../../match/backup/read-file';
import { askToPersist } from '../../storage/persistence';
import { loadSettings } from '../../storage/settings';
import { Button } from '../../ui/button';
import { announce } from '../../ui/notices';
import { Problem } from '../../ui/problem';
import { Sheet } from '../../ui/sheet';
import { MatchRow } from '../match-row';
import { changesAnything, tallies } from './merge-words';
import { useWork } from './use-work';

const SHOWN = 3;

/** Checks a file and says what it would change. Nothing is written before the player agrees. */
export function ImportSheet({ file, onClose }: { file: File; onClose: () => void }): JSX.Element {
  const { bar, failure, run } = useWork();
  const [refusal, refuse] = useState(sizeProblem(file.size));
  const [preview, setPreview] = useState<{ inspected: Inspected; merged: Merged }>();
  const [done, setDone] = useState<Merged>();

  useEffect(() => {
    if (refusal) return;
    run(async (stage) => {
      const checking = stage('Checking the file');
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (!bytes) return refuse('This file couldn’t be read. Choose it again.');
      const contents = readFile(new Uint8Array(bytes));
      if (!contents.ok) return refuse(contents.error);
      const inspected = await inspect(contents.value, rulesOf, checking);
      setPreview({ inspected, merged: await previewMerge(inspected, stage('Comparing with this device')) });
    });
  }, []);

  const accept = (inspected: Inspected): void =>
    run(async (stage) => {
      setDone(await merge(inspected, stage('Importing')));
      announce('Imported.');
      void askToPersist();
      await loadSettings();
    });

  const merged = done ?? preview?.merged;
  const problem = refusal ?? failure;
  const waiting = !done && preview && changesAnything(preview.merged) && preview.inspected;
  const footer = bar ?? (
    <Button look="primary" large onClick={waiting ? () => accept(waiting) : onClose}>
      {waiting ? 'Import' : 'Done'}
    </Button>
  );
  const toResume = done?.matches.filter(
    ({ summary }) => (summary.status === 'unfinished' && !summary.deleted) || done.matches.length === 1,
  );
  return (
    <Sheet title={done ? 'Imported' : 'Import'} onClose={onClose} footer={footer}>
      <p class="text-muted">{file.name}</p>
      <Problem>{problem && `${problem} Nothing was changed.`}</Problem>
      {merged && !changesAnything(merged) && <p class="text-lg">There is nothing new in this file.</p>}
      {merged &&
        tallies(merged).map(({ amount, meaning }) => (
          <p key={meaning} class="rounded-xl bg-raised px-3 py-2 leading-tight">
            <strong class="block text-xl">{amount}</strong> {meaning}
          </p>
        ))}
      {toResume?.slice(0, SHOWN).map(({ summary }) => (
        <MatchRow key={summary.id} summary={summary} />
      ))}
    </Sheet>
  );
}
