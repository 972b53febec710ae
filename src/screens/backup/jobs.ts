// The long work behind Settings' backup buttons. Each job moves `transfer` from stage to stage.
import { rulesOf } from '../../games/registry';
import { backUp } from '../../backup/gather';
import { compare, importFile, takeChanges } from '../../backup/import';
import { inspect, type Inspected } from '../../backup/inspect';
import type { Progress } from '../../backup/progress';
import { readFile, sizeProblem } from '../../backup/read-file';
import { reminders } from '../../backup/reminders';
import { canUndo, lastImport, planUndo, undoImport, undoneContents } from '../../backup/undo-import';
import type { Identities } from '../../backup/who-is-who';
import { PlayedMeanwhile } from '../../storage/bulk';
import { askToPersist } from '../../storage/persistence';
import { loadSettings } from '../../records/settings';
import { announce, dismiss, notify } from '../../ui/notices';
import { handOver } from '../../ui/hand-over';
import { count } from '../../ui/words';
import { named } from '../export';
import { changesAnything } from './plan-words';
import { transfer, transferOpen, type Preview, type Transfer, type Unsent } from './transfer';

class Cancelled extends Error {}
/** Its message is a sentence for the player. */
class Refused extends Error {}

/** Names what is being done, and gives the function that reports on it. */
type Stage = (label: string) => Progress;

function causeOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (error instanceof PlayedMeanwhile) return 'One of its matches was played on here meanwhile. Try again.';
  if (error instanceof Error && error.name === 'QuotaExceededError') return 'Storage is full.';
  return `Storage isn’t answering (${String(error)}).`;
}

/** `unchanged` says what a failure or a cancellation leaves. */
async function run(
  title: string,
  unchanged: string,
  job: (stage: Stage) => Promise<Transfer | undefined>,
): Promise<void> {
  let cancelled = false;
  function cancel(): void {
    cancelled = true;
    transfer.value = { stage: 'working', label: 'Cancelling', percent: 0 };
  }
  const stage: Stage = (label) => {
    let shown: number | undefined;
    const report: Progress = (done, total) => {
      if (cancelled) throw new Cancelled();
      const percent = Math.floor((100 * done) / total);
      if (percent !== shown) transfer.value = { stage: 'working', label, percent: (shown = percent), cancel };
    };
    report(0, 1);
    return report;
  };

  try {
    transfer.value = await job(stage);
  } catch (error) {
    const stopped = error instanceof Cancelled;
    transfer.value = stopped ? undefined : { stage: 'failed', title, cause: `${causeOf(error)} ${unchanged}` };
    if (stopped) notify(`Cancelled. ${unchanged}`);
    else announce(`${title}.`);
  }
}

/** A backup counts as made once its last file has been handed over. A browser lets one tap save only one. */
export async function sendPart(unsent: Unsent, file: File): Promise<void> {
  const outcome = await handOver(file);
  const left = unsent.left.filter((other) => other !== file || outcome !== 'handed');
  transfer.value = left.length > 0 ? { ...unsent, left } : undefined;
  if (left.length > 0) return announce(`The backup needs ${count(left.length, 'file')} saved.`);
  reminders.put('backed-up', unsent.madeAt);
  notify(`${count(unsent.matches, 'match', 'matches')} exported.`);
}

export async function startBackup(): Promise<void> {
  transferOpen.value = false;
  await run('The backup failed', 'No backup was made.', async (stage) => {
    const madeAt = Date.now();
    const { files: blobs, matches } = await backUp(madeAt, rulesOf, stage('Making the backup'));
    const files = named('backup', blobs);
    return { stage: 'unsent', files, left: files, madeAt, matches };
  });
  const made = transfer.peek();
  // Elsewhere the player is busy with something else, and the strip offers the file.
  if (made?.stage !== 'unsent' || !made.left[0] || location.hash !== '#/settings') return;
  await sendPart(made, made.left[0]);
  transferOpen.value = transfer.peek() !== undefined;
}

/** UTF-8, or UTF-16 where the file's first bytes say so. */
function textIn(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(typeof reader.result === 'string' ? reader.result : ''));
    reader.addEventListener('error', () => reject(new Refused('This file couldn’t be read. Choose it again.')));
    reader.readAsText(file);
  });
}

const NOT_IMPORTED = ['The file wasn’t imported', 'Nothing was changed.'] as const;

/** Checks a file and works out what it would change. No value changes before the player agrees. */
export function previewImport(file: File): Promise<void> {
  transferOpen.value = true;
  return run(...NOT_IMPORTED, async (stage) => {
    const checking = stage('Checking the file');
    const tooLarge = sizeProblem(file.size);
    if (tooLarge) throw new Refused(tooLarge);
    const text = await textIn(file);
    const contents = readFile(text);
    if (!contents.ok) throw new Refused(contents.error);
    const inspected = await inspect(contents.value, rulesOf, checking);
    const comparison = await compare(inspected, rulesOf, stage('Comparing with this device'));
    // There is no Import to tap then. If this fails, a later edit is only asked about.
    if (!changesAnything(comparison.plan(new Map()))) await takeChanges(comparison).catch(() => undefined);
    announce('The file is checked.');
    return { stage: 'preview', name: file.name, comparison, identities: new Map(), garbled: text.includes('\ufffd') };
  });
}

async function importNow(file: Inspected, name: string, identities: Identities, stage: Stage): Promise<Transfer> {
  // The player may have played on since the preview.
  const comparison = await compare(file, rulesOf, stage('Comparing with this device'));
  const plan = await importFile(comparison, name, identities, stage('Importing'));
  announce('Imported.');
  void askToPersist();
  await loadSettings();
  return { stage: 'imported', name, plan };
}

export function acceptImport({ name, comparison, identities }: Preview): Promise<void> {
  return run(...NOT_IMPORTED, (stage) => importNow(comparison.file, name, identities, stage));
}

/** Shows what undoing the last import would take away. Once the player has `agreed`, it undoes it if it still can. */
export function startUndo(agreed = false): Promise<void> {
  transferOpen.value = true;
  return run('The import wasn’t undone', 'Nothing was changed.', async (stage) => {
    const report = stage(agreed ? 'Undoing the import' : 'Checking the import');
    const receipt = await lastImport();
    if (!receipt || receipt.isUndone) return undefined;
    const undoing = await planUndo(receipt, rulesOf);
    report(1, 2);
    if (!agreed || !canUndo(undoing)) return { stage: 'undoing', undoing };
    await undoImport(undoing);
    await loadSettings();
    notify('The import is undone.', { label: 'Redo', run: () => void redoImport() });
    return undefined;
  });
}

export function redoImport(): Promise<void> {
  dismiss();
  transferOpen.value = true;
  return run(...NOT_IMPORTED, async (stage) => {
    const checking = stage('Checking the file');
    const [receipt, contents] = await Promise.all([lastImport(), undoneContents()]);
    return receipt && contents && importNow(await inspect(contents, rulesOf, checking), receipt.name, new Map(), stage);
  });
}
