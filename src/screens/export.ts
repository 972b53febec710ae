import { fileText, type Contents } from '../match/file-format';
import { download } from '../ui/download';

/** Hands the player a Roundkeeper file with these contents. */
export function exportFile(what: string, contents: Contents): void {
  const now = new Date();
  download(
    `roundkeeper-${what}-${now.toISOString().slice(0, 10)}.json`,
    fileText(contents, now.getTime()),
    'application/json',
  );
}
