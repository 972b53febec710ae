import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SeatedMatch } from '../../players/people';
import { historyCsv } from '../../plays/csv/write';
import { readRegister } from '../../statistics/register';
import { Button } from '../../ui/button';
import { notify } from '../../ui/notices';
import { offerFile } from '../../ui/share';
import { count } from '../../ui/words';

/** Picks the matches that History's search and filters find. */
type Narrow = (matches: readonly SeatedMatch[]) => SeatedMatch[];

async function exportCsv(narrow: Narrow): Promise<void> {
  const register = await readRegister({});
  const matches = narrow(register.matches);
  if (matches.length === 0) return notify('There is nothing to export. Samples are left out.');
  const file = new File([historyCsv(matches, register.stored)], 'roundkeeper-history.csv', { type: 'text/csv' });
  return offerFile(file, `Exported ${count(matches.length, 'match', 'matches')}.`);
}

export function CsvButton({ narrow }: { narrow: Narrow }): JSX.Element {
  const failed = (error: unknown): void => notify(`The stored matches can’t be read. ${String(error)}`);
  return (
    <Button onClick={() => void exportCsv(narrow).catch(failed)}>
      <Download size={20} /> Export as CSV
    </Button>
  );
}
