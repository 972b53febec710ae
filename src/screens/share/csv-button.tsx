import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { type ListFilter } from '../../match/lists';
import { readRegister } from '../../statistics/register';
import { Button } from '../../ui/button';
import { offerFile } from '../../ui/share';
import { notify } from '../../ui/notices';
import { count } from '../../ui/words';
import { historyCsv } from './csv';

async function exportCsv(filter: ListFilter): Promise<void> {
  const { matches } = await readRegister(filter);
  if (matches.length === 0) return notify('There is nothing to export. Samples are left out.');
  const file = new File([historyCsv(matches)], 'roundkeeper-history.csv', { type: 'text/csv' });
  return offerFile(file, `Exported ${count(matches.length, 'match', 'matches')}.`);
}

export function CsvButton({ filter }: { filter: ListFilter }): JSX.Element {
  const failed = (error: unknown): void => notify(`The stored matches can’t be read. ${String(error)}`);
  return (
    <Button onClick={() => void exportCsv(filter).catch(failed)}>
      <Download size={20} /> Export as CSV
    </Button>
  );
}
