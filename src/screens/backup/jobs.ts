// The long work behind Settings' backup buttons. Each job moves `transfer` from stage to stage.
import { rulesOf } from '../../games/registry';
import { backUp } from '../../match/backup/gather';
import { compare, importFile, NO_ANSWERS, takeHistories } from '../../match/backup/import';
import { inspect } from '../../match/backup/inspect';
import type { Progress } from '../../match/backup/progress';
import { readFile, sizeProblem } from '../../match/backup/read-file';
import { reminders } from '../../match/backup/reminders';
import { undoImport } from '../../match/backup/undo-import';
import { PlayedMeanwhile } from '../../storage/bulk';
import { askToPersist } from '../../storage/persistence';
import { loadSettings } from '../../storage/settings';
import { announce, notify } from '../../ui/notices';
import { handOver } from '../../ui/hand-over';
import { count } from '../../ui/words';
import { named } from '../export';
import { changesAnything, undoneWords } from './plan-words';
import { transfer, transferOpen, type Preview, type Transfer, type Unsent } from './transfer';

class Cancelled extends Error {}
/** Its message is a sentence for the player. */
class Refused extends Error {}

/** Names what is being done, and gives the function that reports on it. */
type Step = (label: string) => Progress;

function causeOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (error instanceof PlayedMeanwhile) return 'One of its matches was played on here meanwhile. Import it again.';
  if (error instanceof Error && error.name === 'QuotaExceededError') return 'Storage is full.';
  return `Storage isn’t answering (${String(error)}).`;
}

/** `unchanged` says what a failure or a cancellation leaves. */
async function run(
  title: string,
  unchanged: string,
  job: (step: Step) => Promise<Transfer | undefined>,
): Promise<void> {
  let cancelled = false;
  function cancel(): void {
    cancelled = true;
    transfer.value = { stage: 'working', label: 'Cancelling', percent: 0 };
  }
  const step: Step = (label) => {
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
    transfer.value = await job(step);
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
  await run('The backup failed', 'No backup was made.', async (step) => {
    const madeAt = Date.now();
    const { files: blobs, matches } = await backUp(madeAt, step('Making the backup'));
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

/** Checks a file and works out what it would change. Nothing is written before the player agrees. */
export function previewImport(file: File): Promise<void> {
  transferOpen.value = true;
  return run(...NOT_IMPORTED, async (step) => {
    const checking = step('Checking the file');
    const tooLarge = sizeProblem(file.size);
    if (tooLarge) throw new Refused(tooLarge);
    const text = await textIn(file);
    const contents = readFile(text);
    if (!contents.ok) throw new Refused(contents.error);
    const inspected = await inspect(contents.value, rulesOf, checking);
    const comparison = await compare(inspected, step('Comparing with this device'));
    // There is no Import to tap then. If this fails, a later edit is only asked about.
    if (!changesAnything(comparison.plan(NO_ANSWERS))) await takeHistories(comparison).catch(() => undefined);
    announce('The file is checked.');
    return { stage: 'preview', name: file.name, comparison, answers: NO_ANSWERS, garbled: text.includes('\ufffd') };
  });
}

export function acceptImport({ name, comparison, answers }: Preview): Promise<void> {
  return run(...NOT_IMPORTED, async (step) => {
    // The player may have played on since the preview.
    const fresh = await compare(comparison.file, step('Comparing with this device'));
    const plan = await importFile(fresh, name, answers, step('Importing'));
    announce('Imported.');
    void askToPersist();
    await loadSettings();
    return { stage: 'imported', name, plan };
  });
}

export function startUndo(): Promise<void> {
  transferOpen.value = false;
  return run('The import wasn’t undone', 'Undo it again in Settings to finish.', async (step) => {
    notify(undoneWords(await undoImport(step('Undoing the import'))));
    await loadSettings();
    return undefined;
  });
}
