import { CircleCheck, CloudOff, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { applyUpdate, offline } from '../pwa/service';
import { Button } from '../ui/button';

const STATES = {
  ready: { Icon: CircleCheck, colour: 'text-good', text: 'Ready offline' },
  preparing: { Icon: Download, colour: 'text-muted', text: 'Getting ready…' },
  interrupted: { Icon: CloudOff, colour: 'text-warn', text: 'Download stopped. It will try again' },
  insecure: { Icon: CloudOff, colour: 'text-warn', text: 'Offline use needs HTTPS' },
  unsupported: { Icon: CloudOff, colour: 'text-warn', text: 'This browser allows no offline use' },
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
    <div class="strip">
      <p class="min-w-0 flex-1">
        <strong class="block">A new version is ready.</strong> Your matches stay as they are.
      </p>
      <Button look="primary" onClick={applyUpdate}>
        Update
      </Button>
    </div>
  );
}
