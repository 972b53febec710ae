import { filesOf, type Contents } from '../match/backup/file-format';
import { download } from '../ui/download';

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
