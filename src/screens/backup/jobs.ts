// The long work behind backups and imports. Each job moves `transfer` from stage to stage.
import * as v from 'valibot';
import { fail, type Result } from '../../../machines/kit/result';
import { gameReaders, rulesOf } from '../../games/registry';
import { backUp } from '../../backup/gather';
import { compare, importFile, takeChanges } from '../../backup/import';
import { inspect, type Inspected } from '../../backup/inspect';
import type { Progress } from '../../backup/progress';
import { readAnyFile, roundkeeperFiles, type Found, type FoundContents, type Reader } from '../../backup/readers';
import { reminders } from '../../backup/reminders';
import { canUndo, lastImport, planUndo, undoImport, undoneContents } from '../../backup/undo-import';
import type { Identities } from '../../backup/who-is-who';
import { PlayedMeanwhile } from '../../storage/bulk';
import { askToPersist } from '../../storage/persistence';
import { loadSettings } from '../../records/settings';
import { announce, dismiss, notify } from '../../ui/notices';
import { handOver, sharesFiles } from '../../ui/hand-over';
import { route } from '../../ui/navigation';
import { count } from '../../ui/words';
import { named } from '../export';
import { changesAnything } from './plan-words';
import {
  discardPreview,
  savedFile,
  savedIdentities,
  transfer,
  transferOpen,
  type Preview,
  type Transfer,
  type Unsent,
  type Waiting,
} from './transfer';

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

/** A backup counts once its last file is shared, or the player says that its downloads were saved. One tap can save only one. */
export async function sendPart(unsent: Unsent, file: File): Promise<void> {
  const outcome = await handOver(file);
  const left = unsent.left.filter((other) => other !== file || outcome !== 'handed');
  transfer.value = left.length > 0 ? { ...unsent, left } : undefined;
  if (left.length > 0) return announce(`The backup needs ${count(left.length, 'file')} saved.`);
  reminders.put(sharesFiles() ? 'backed-up' : 'downloaded', unsent.madeAt);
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

const NOT_IMPORTED = ['The file wasn’t imported', 'Nothing was changed.'] as const;

const SavedIdentities = v.fallback(v.array(v.strictTuple([v.string(), v.nullable(v.string())])), []);

/** A screen that previews one kind of file itself, such as the page of a gang that can take a roster in. */
export interface ImportPlace {
  /** It stands in for the game's reader of the same id. */
  readonly reader: Reader;
  onRefusal(cause: string): void;
  /** The file is of another kind, whose preview is about to open. */
  onOtherKind(): void;
}

async function read(file: File, place?: ImportPlace): Promise<Result<{ reader: Reader; found: Found }, string>> {
  try {
    const readers = (await gameReaders()).map((each) => (each.id === place?.reader.id ? place.reader : each));
    return await readAnyFile(file, [roundkeeperFiles, ...readers]);
  } catch (error) {
    return fail(`This file couldn’t be opened (${String(error)}). Choose it again.`);
  }
}

function showRefusal(cause: string): Promise<void> {
  transferOpen.value = true;
  return run(...NOT_IMPORTED, () => Promise.reject(new Refused(cause)));
}

/** Works out what a file would change. No value changes before the player agrees. */
async function previewOf({ contents, garbled = false }: FoundContents, name: string, stage: Stage): Promise<Preview> {
  const inspected = await inspect(contents, rulesOf, stage('Checking the file'));
  const comparison = await compare(inspected, rulesOf, stage('Comparing with this device'));
  if (!changesAnything(comparison.plan(new Map()))) {
    discardPreview();
    // There is no Import to tap then. If this fails, a later edit is only asked about.
    await takeChanges(comparison).catch(() => undefined);
  }
  announce('The file is checked.');
  const identities = new Map(v.parse(SavedIdentities, savedIdentities.value.peek()));
  return { stage: 'preview', name, comparison, identities, garbled };
}

/** Reads any file that the app can, and opens its preview or says why there is none. */
export async function openFile(file: File, place?: ImportPlace): Promise<void> {
  const result = await read(file, place);
  if (!result.ok) return place ? place.onRefusal(result.error) : showRefusal(result.error);
  const { reader, found } = result.value;
  if (reader !== place?.reader) place?.onOtherKind();
  if ('show' in found) return found.show();

  const waiting: Waiting = { stage: 'waiting', file, route: route.peek() };
  discardPreview();
  transferOpen.value = true;
  return run(...NOT_IMPORTED, async (stage) => {
    const preview = await previewOf(found, file.name, stage);
    if (changesAnything(preview.comparison.plan(new Map()))) await savedFile.setIfRoom(waiting);
    return preview;
  });
}

/** Opens a saved preview again, against what this phone holds now. */
export async function resumePreview({ file }: Waiting): Promise<void> {
  transferOpen.value = true;
  return run(...NOT_IMPORTED, async (stage) => {
    stage('Checking the file');
    try {
      const result = await read(file);
      if (!result.ok) throw new Refused(result.error);
      const { found } = result.value;
      if ('show' in found) throw new Refused('This file is no longer read in the same way. Choose it again.');
      return await previewOf(found, file.name, stage);
    } catch (error) {
      discardPreview();
      throw error;
    }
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
  discardPreview();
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
