import { CircleCheck, CloudOff, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { applyUpdate, checkCache, offline, updateWaiting } from '../pwa/service';
import { Button } from '../ui/button';
import { notify } from '../ui/notices';

const STATES = {
  ready: { Icon: CircleCheck, colour: 'text-good', text: 'Ready offline' },
  preparing: { Icon: Download, colour: 'text-muted', text: 'Getting ready…' },
  incomplete: { Icon: CloudOff, colour: 'text-warn', text: 'Connect once to work offline' },
  outdated: { Icon: CloudOff, colour: 'text-warn', text: 'Update to work offline' },
  insecure: { Icon: CloudOff, colour: 'text-warn', text: 'Offline use needs HTTPS' },
  unsupported: { Icon: CloudOff, colour: 'text-warn', text: 'This browser allows no offline use' },
};

export function OfflineStatus(): JSX.Element {
  useEffect(() => void checkCache(), []);
  // Once the host has a newer build, the lost files of this one can't be downloaded again.
  const { Icon, colour, text } = STATES[offline.value !== 'ready' && updateWaiting.value ? 'outdated' : offline.value];
  return (
    <p class={`flex items-center gap-1.5 text-sm leading-tight ${colour}`}>
      <Icon size={16} /> {text}
    </p>
  );
}

async function update(): Promise<void> {
  if (!(await applyUpdate())) notify('The update needs a signal, as some of its files were deleted from this device.');
}

/** Offers a waiting update. No match screen shows this, so an update never interrupts play. */
export function UpdateOffer(): JSX.Element {
  return (
    <div class="strip">
      <p class="min-w-0 flex-1">
        <strong class="block">A new version is ready.</strong> Your matches stay as they are.
      </p>
      <Button look="primary" onClick={() => void update()}>
        Update
      </Button>
    </div>
  );
}
