import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FORMAT, FORMAT_VERSION } from '../backup/format';
import { Button } from '../ui/button';
import { handOver } from '../ui/hand-over';
import { hue } from '../ui/hue';
import { announce, notify } from '../ui/notices';
import { Library } from '../records/library';
import { unsavedMatches, withUnsavedRows } from '../storage/unsaved';

const loadExport = (): Promise<typeof import('./export')> => import('./export');

/** Exports what is in memory. It is the fallback for when an update has removed the exporter's code file. */
async function exportFromMemory(): Promise<void> {
  const file = {
    format: FORMAT,
    version: FORMAT_VERSION,
    exportedAt: Date.now(),
    matches: unsavedMatches(),
    records: Library.ofRows(withUnsavedRows([])).records(),
  };
  const outcome = await handOver(
    new File([JSON.stringify(file)], 'roundkeeper-unsaved.json', { type: 'application/json' }),
  );
  notify(outcome === 'handed' ? 'Exported.' : 'The file wasn’t saved.');
}

/** Shown for as long as writes fail. Play goes on beneath it. */
export function NotSaved({ failure }: { failure: Error }): JSX.Element {
  const cause = failure.name === 'QuotaExceededError' ? 'Storage is full' : 'Storage isn’t answering';
  useEffect(() => announce(`Not saved. ${cause}. You can play on.`), [cause]);
  useEffect(() => () => notify('Saving works again, and no tap was lost.'), []);
  // Fetched as soon as it may be wanted, so that the tap which exports doesn't have to wait.
  useEffect(() => void loadExport().catch(() => undefined), []);
  return (
    <aside aria-label="Saving" class="strip snug flex-none bg-wash py-0.5 pr-1 pl-3" style={hue(25)}>
      <TriangleAlert size={22} class="text-bad" />
      <p class="min-w-0 flex-1">
        <strong class="leading-none text-bad">Not saved</strong> {cause}. Play on, and keep this page open.
      </p>
      <Button
        look="primary"
        onClick={() => void loadExport().then(({ exportUnsaved }) => exportUnsaved(), exportFromMemory)}
      >
        Export
      </Button>
    </aside>
  );
}
