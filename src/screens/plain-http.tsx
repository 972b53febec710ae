// A browser keeps matches by address, and a page over plain HTTP, such as a laptop's relay, can't be installed. So what
// is played there is not in the History of the player's own app.
import { FileDown } from 'lucide-preact';
import type { JSX } from 'preact';
import type { LiveMatch } from '../match/live-match';
import { Button } from '../ui/button';

export function AddressNotice(): JSX.Element | null {
  if (isSecureContext) return null;
  return (
    <p role="note" class="rounded-2xl bg-surface p-3 leading-tight">
      Matches that you play here stay with this address, <b class="wrap-anywhere">{location.host}</b>. At each result,
      you can take the match to your own Roundkeeper.
    </p>
  );
}

async function saveMatch(live: LiveMatch): Promise<void> {
  const [{ exportFile }, { handover }] = await Promise.all([import('./export'), import('../backup/gather')]);
  await exportFile('match', await handover(live), 'Now open your installed Roundkeeper, and import the file.');
}

/** It goes as a file, because on an iPhone a link opens in Safari and never in the installed app. */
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
