import { LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TheRaid } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { ManifestSheet } from '../manifest/manifest-sheet';

interface Reveal {
  readonly label: string;
  readonly run: () => void;
  readonly sheet: JSX.Element | false;
}

/** Opening the boxes. Undo can't make anyone forget a secret, so this is the one step that asks first. */
export function useReveal(play: Play<TheRaid>): Reveal {
  const [open, setOpen] = useState<'manifest' | 'confirm'>();
  const close = (): void => setOpen(undefined);
  const written = play.preview({ type: 'reveal' }).ok;
  const confirm = open === 'confirm' && (
    <Sheet title="Show what was in the boxes?" onClose={close}>
      <p class="text-lg">
        Both players will see the manifest. Undo can shut the boxes again, but it can’t make anyone forget.
      </p>
      <Button look="primary" large onClick={() => play.submit({ type: 'reveal' }).ok && close()}>
        <LockOpen size={22} /> Yes, reveal them
      </Button>
      <Button onClick={close}>Not yet</Button>
    </Sheet>
  );
  return {
    label: written ? 'Reveal the boxes' : 'Write the manifest',
    run: () => setOpen(written ? 'confirm' : 'manifest'),
    sheet: open === 'manifest' ? <ManifestSheet play={play} onClose={close} /> : confirm,
  };
}
