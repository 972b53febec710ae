import { signal } from '@preact/signals';
import { Download, LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import { notify } from '../../ui/notices';
import { Card } from '../../ui/page';
import { offerFile } from '../../ui/share';
import { count } from '../../ui/words';
import { named } from '../export';

/** How far the export has come. It goes on if the player leaves the screen. */
const percent = signal<number | undefined>(undefined);

async function exportAll(): Promise<void> {
  if (percent.value !== undefined) return;
  percent.value = 0;
  try {
    const { bgStatsFile } = await import('./bg-stats-file');
    const { blob, matches, unfinished } = await bgStatsFile(Date.now(), (done, total) => {
      percent.value = Math.floor((100 * done) / total);
    });
    if (matches === 0) return notify('There is nothing to export. Samples and unfinished matches are left out.');
    const rest = unfinished > 0 ? `, without ${count(unfinished, 'unfinished one')}` : '';
    for (const file of named('bg-stats', [blob]))
      await offerFile(file, `Exported ${count(matches, 'match', 'matches')}${rest}.`);
  } catch (error) {
    notify(`The export failed. ${String(error)}`);
  } finally {
    percent.value = undefined;
  }
}

export function OtherAppsCard(): JSX.Element {
  const isBusy = percent.value !== undefined;
  return (
    <Card title="Other apps">
      <p class="text-lg leading-snug">
        To bring plays from BG Stats or BoardGameGeek, import their files above.{' '}
        <span class="text-muted">
          This export has every result in BG Stats’ format. It hasn’t been tried in that app.
        </span>
      </p>
      <Button aria-busy={isBusy} onClick={() => void exportAll()}>
        {isBusy ? <LoaderCircle size={20} class="motion-safe:animate-spin" /> : <Download size={20} />}{' '}
        {isBusy ? `Exporting, ${percent.value}%` : 'Export for BG Stats'}
      </Button>
    </Card>
  );
}
