import { filesOf, type Contents } from '../backup/file-format';
import { handover, unsavedContents } from '../backup/gather';
import type { LiveMatch } from '../match/live-match';
import { offerFile } from '../ui/share';
import { localStamp } from './summary-words';
import { rulesOf } from '../games/registry';

/** Names the files of one export after what they hold and today's date on this phone. */
export function named(what: string, blobs: readonly Blob[]): File[] {
  const today = localStamp(Date.now()).slice(0, 10);
  return blobs.map((blob, index) => {
    const part = blobs.length > 1 ? `-part-${index + 1}-of-${blobs.length}` : '';
    return new File([blob], `roundkeeper-${what}-${today}${part}.json`, { type: blob.type });
  });
}

export async function exportFile(what: string, contents: Contents, done = 'Exported.'): Promise<void> {
  for (const file of named(what, filesOf(contents, Date.now()))) await offerFile(file, done);
}

export async function exportMatch(live: LiveMatch): Promise<void> {
  const done = 'Exported. To play on with another phone, import the file in its Settings.';
  await exportFile('match', await handover(live), done);
}

export async function exportUnsaved(): Promise<void> {
  await exportFile('unsaved', await unsavedContents(rulesOf));
}
