import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { readRecords } from '../backup/gather';
import { exportFile } from '../screens/export';
import type { RowKey } from '../storage/rows';
import { Button } from '../ui/button';
import { rulesOf } from './registry';

/** Saves some of a game's records as a Roundkeeper file, which any phone can import. */
export async function exportRecords(what: string, isWanted: (record: RowKey) => boolean): Promise<void> {
  const records = await readRecords(rulesOf, (record) => record.value !== null && isWanted(record));
  await exportFile(what, { matches: [], records }, 'Exported. Another phone can import the file.');
}

interface Props {
  /** What the file holds, for its name and the button: "cards". */
  what: string;
  isWanted: (record: RowKey) => boolean;
}

/** Saves a library's records in a file of their own. */
export function ExportButton({ what, isWanted }: Props): JSX.Element {
  return (
    <Button onClick={() => void exportRecords(what, isWanted)}>
      <Download size={20} /> Export the {what}
    </Button>
  );
}
