import { filesOf, type Contents } from '../match/backup/file-format';
import { handover } from '../match/backup/gather';
import type { LiveMatch } from '../match/live-match';
import { notify } from '../ui/notices';
import { download } from '../ui/share';

export interface NamedFile {
  readonly name: string;
  readonly blob: Blob;
}

/** The Roundkeeper files with these contents: one, unless they pass the size limit. */
export function namedFiles(what: string, contents: Contents): NamedFile[] {
  const now = new Date();
  return filesOf(contents, now.getTime()).map((blob, index, { length }) => {
    const part = length > 1 ? `-part-${index + 1}-of-${length}` : '';
    return { name: `roundkeeper-${what}-${now.toISOString().slice(0, 10)}${part}.json`, blob };
  });
}

export function exportFile(what: string, contents: Contents): void {
  for (const { name, blob } of namedFiles(what, contents)) download(name, blob);
}

export async function exportMatch(live: LiveMatch): Promise<void> {
  exportFile('match', await handover(live));
  notify('Exported. To play on with another phone, import the file in its Settings.');
}
