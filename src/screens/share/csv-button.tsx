import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { knownPlayers, renamed } from '../../match/players';
import { readAllSummaries, type Filter } from '../../storage/summaries';
import { Button } from '../../ui/button';
import { download } from '../../ui/share';
import { notify } from '../../ui/notices';
import { count } from '../../ui/words';
import { historyCsv } from './csv';

async function exportCsv(filter: Filter): Promise<string> {
  const matches = (await readAllSummaries(filter)).filter(({ sample }) => !sample);
  if (matches.length === 0) return 'There is nothing to export. Samples are left out.';
  const people = await knownPlayers();
  const csv = historyCsv(matches.map((match) => renamed(match, people)));
  download('roundkeeper-history.csv', new Blob([csv], { type: 'text/csv;charset=utf-8' }));
  return `Exported ${count(matches.length, 'match', 'matches')}.`;
}

export function CsvButton({ filter }: { filter: Filter }): JSX.Element {
  const failed = (error: unknown): string => `The stored matches can’t be read. ${String(error)}`;
  return (
    <Button onClick={() => void exportCsv(filter).catch(failed).then(notify)}>
      <Download size={20} /> Export as CSV
    </Button>
  );
}
