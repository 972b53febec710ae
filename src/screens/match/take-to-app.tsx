import { FileDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { handover } from '../../backup/gather';
import type { LiveMatch } from '../../match/live-match';
import { Button } from '../../ui/button';
import { exportFile } from '../export';

async function saveMatch(live: LiveMatch): Promise<void> {
  await exportFile('match', await handover(live), 'Now open your installed Roundkeeper, and import the file.');
}

/**
 * Offers to take a match that was played over plain HTTP to the player's own app. It goes as a file, because on an
 * iPhone a link opens in Safari and never in the installed app.
 */
export function TakeToAppOffer({ live }: { live: LiveMatch }): JSX.Element | null {
  if (isSecureContext || live.sample) return null;
  return (
    <aside aria-label="Keep this match" class="grid grid-cols-1 gap-2 rounded-2xl bg-surface p-3">
      <p class="leading-tight">
        This match stays with <b class="wrap-anywhere">{location.host}</b>. To have it in your installed Roundkeeper,
        save it here, then tap <b>Import a file</b> in that app’s Settings.
      </p>
      <Button look="tinted" onClick={() => void saveMatch(live)}>
        <FileDown size={20} /> Take it to the installed app
      </Button>
    </aside>
  );
}
