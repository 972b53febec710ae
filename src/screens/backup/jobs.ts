// The long work behind backups and imports. Each job moves `transfer` from stage to stage.
import * as v from 'valibot';
import { fail, type Result } from '../../../machines/kit/result';
import { gameReaders, rulesOf } from '../../games/registry';
import { backUp } from '../../backup/gather';
import { compare, importFile, takeChanges } from '../../backup/import';
import { inspect, type Inspected } from '../../backup/inspect';
import { partOf, type Progress } from '../../backup/progress';
import { readerFor, readWith, roundkeeperFiles, type FoundContents, type Reader } from '../../backup/readers';
import { reminders } from '../../backup/reminders';
import { lastImport, undoneContents } from '../../backup/receipt';
import { canUndo, planUndo, undoImport } from '../../backup/undo-import';
import type { Identities } from '../../backup/who-is-who';
import { playReaders } from '../../plays/readers';
import { PlayedMeanwhile } from '../../storage/bulk';
import { askToPersist } from '../../storage/persistence';
import { addToList, membershipSlot, UNDONE } from '../../club/choices';
import { endsOf, versionOf } from '../../club/versions';
import { loadSettings } from '../../records/settings';
import { announce, dismiss, notify, withdrawOffer } from '../../ui/notices';
import { handOver, sharesFiles } from '../../ui/hand-over';
import { route } from '../../ui/navigation';
import { count } from '../../ui/words';
import { named } from '../export';
import { changesAnything } from './plan-words';
import {
  discardPreview,
  nameOf,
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
  // An earlier Undo or Redo would act on what this job is about to change.
  withdrawOffer();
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

/** A file can be moved or changed after it was chosen, and then reading it throws. */
function unopened(error: unknown): Result<never, string> {
  if (error instanceof Cancelled) throw error;
  return fail(`This file couldn’t be opened (${String(error)}). Choose it again.`);
}

async function chooseReader(files: readonly File[], place?: ImportPlace): Promise<Result<Reader, string>> {
  const readers = (await gameReaders()).map((each) => (each.id === place?.reader.id ? place.reader : each));
  return readerFor(files, [roundkeeperFiles, ...playReaders, ...readers]);
}

/** For files that have the shared preview. */
async function readContents(files: readonly File[], stage: Stage): Promise<FoundContents> {
  const progress = stage('Reading the file');
  const read = await chooseReader(files)
    .then((reader) => (reader.ok ? readWith(reader.value, files, progress) : reader))
    .catch(unopened);
  if (!read.ok) throw new Refused(read.error);
  if ('show' in read.value) throw new Refused('This file is no longer read in the same way. Choose it again.');
  return read.value;
}

function showRefusal(cause: string): Promise<void> {
  transferOpen.value = true;
  return run(...NOT_IMPORTED, () => Promise.reject(new Refused(cause)));
}

/** Works out what a file would change. No value changes before the player agrees. */
async function previewOf(found: FoundContents, name: string, stage: Stage): Promise<Preview> {
  const { contents, garbled = false, leftOut = [] } = found;
  const inspected = await inspect(contents, rulesOf, stage('Checking the file'));
  const comparison = await compare(inspected, rulesOf, stage('Comparing with this device'));
  if (!changesAnything(comparison.plan(new Map()))) {
    discardPreview();
    // There is no Import to tap then. If this fails, a later edit is only asked about.
    await takeChanges(comparison).catch(() => undefined);
  }
  announce('The file is checked.');
  const identities = new Map(v.parse(SavedIdentities, savedIdentities.value.peek()));
  return { stage: 'preview', name, comparison, identities, garbled, leftOut };
}

/** Reads any files that the app can, and opens their preview or says why there is none. */
export async function openFiles(files: readonly File[], place?: ImportPlace): Promise<void> {
  const refuse = (cause: string): Promise<void> | void => (place ? place.onRefusal(cause) : showRefusal(cause));
  const reader = await chooseReader(files, place).catch(unopened);
  if (!reader.ok) return refuse(reader.error);
  // Plays take long enough to need the sheet while they are read.
  const read = reader.value.isOfPlays ? undefined : await readWith(reader.value, files).catch(unopened);
  if (read && !read.ok) return refuse(read.error);
  if (reader.value !== place?.reader) place?.onOtherKind();
  const found = read?.value;
  if (found && 'show' in found) return found.show();

  const waiting: Waiting = { stage: 'waiting', files: [...files], route: route.peek() };
  discardPreview();
  transferOpen.value = true;
  return run(...NOT_IMPORTED, async (stage) => {
    const preview = await previewOf(found ?? (await readContents(files, stage)), nameOf(files), stage);
    if (changesAnything(preview.comparison.plan(new Map()))) await savedFile.setIfRoom(waiting);
    return preview;
  });
}

/** Opens a saved preview again, against what this phone holds now. */
export async function resumePreview({ files }: Waiting): Promise<void> {
  transferOpen.value = true;
  return run(...NOT_IMPORTED, async (stage) => {
    try {
      return await previewOf(await readContents(files, stage), nameOf(files), stage);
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
    const undoing = await planUndo(receipt, rulesOf, partOf(report, 0, agreed ? 2 : 1));
    if (!agreed || !canUndo(undoing)) return { stage: 'undoing', undoing };
    await undoImport(undoing, partOf(report, 1, 2));
    const logs = membershipSlot.value.peek() ? undoing.undone.matches.filter(({ summary }) => !summary.damaged) : [];
    if (logs.length > 0)
      addToList(
        UNDONE,
        logs.map(({ entries }) => versionOf(endsOf(entries))),
      );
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
