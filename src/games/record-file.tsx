import { Download, FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { readRecords } from '../backup/gather';
import { previewImport } from '../screens/backup/jobs';
import { exportFile } from '../screens/export';
import type { RowKey } from '../storage/rows';
import { Button } from '../ui/button';
import { FileButton } from '../ui/file-button';
import { rulesOf } from './registry';

/** Saves some of a game's records as a Roundkeeper file, which any phone can import. */
export async function exportRecords(what: string, isWanted: (record: RowKey) => boolean): Promise<void> {
  const records = await readRecords(rulesOf, (record) => record.value !== null && isWanted(record));
  await exportFile(what, { matches: [], records }, 'Exported. Another phone can import the file.');
}

interface Props {
  /** What the file holds, for its name and the buttons: "cards". */
  what: string;
  isWanted: (record: RowKey) => boolean;
}

/** A library's records out to a file of their own, and such a file back in. */
export function RecordFile({ what, isWanted }: Props): JSX.Element {
  return (
    <div class="flex flex-wrap gap-2 *:flex-auto">
      <Button onClick={() => void exportRecords(what, isWanted)}>
        <Download size={18} /> Export the {what}
      </Button>
      <FileButton kind="Roundkeeper file" onFile={(file) => void previewImport(file)}>
        <FileUp size={18} /> Import {what}
      </FileButton>
    </div>
  );
}
