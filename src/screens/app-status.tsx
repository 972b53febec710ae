import { CircleCheck, CloudOff, Download, RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { applyUpdate, offline } from '../pwa/service';
import { Button } from '../ui/button';

const STATES = {
  ready: { Icon: CircleCheck, colour: 'text-good', text: 'Ready offline' },
  preparing: { Icon: Download, colour: 'text-muted', text: 'Getting ready…' },
  unavailable: { Icon: CloudOff, colour: 'text-warn', text: 'Offline use needs HTTPS' },
};

export function OfflineStatus(): JSX.Element {
  const { Icon, colour, text } = STATES[offline.value];
  return (
    <p class={`flex items-center gap-1.5 text-sm leading-tight ${colour}`}>
      <Icon size={16} /> {text}
    </p>
  );
}

/** Offers a waiting update. No match screen shows this, so an update never interrupts play. */
export function UpdateOffer(): JSX.Element {
  return (
    <div class="flex flex-wrap items-center justify-end gap-2">
      <p class="flex-1 basis-40 text-lg leading-tight">A new version is ready. Your matches stay as they are.</p>
      <Button look="primary" onClick={applyUpdate}>
        <RefreshCw size={18} /> Update
      </Button>
    </div>
  );
}
