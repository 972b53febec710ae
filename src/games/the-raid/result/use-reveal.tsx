import { LockOpen } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import type { Play } from '../../game';
import { ManifestSheet } from '../table/manifest/manifest-sheet';
import type { SheetProps } from '../table/props';

interface Reveal {
  readonly label: string;
  readonly run: () => void;
  readonly sheet: ComponentChildren;
}

function Confirm({ play, onClose }: SheetProps): JSX.Element {
  return (
    <Sheet title="Show what was in the boxes?" onClose={onClose}>
      <p class="text-lg">
        Both players will see the manifest. Undo can shut the boxes again, but it can’t make anyone forget.
      </p>
      <Button look="primary" large onClick={() => play.submit({ type: 'reveal' }).ok && onClose()}>
        <LockOpen size={22} /> Yes, reveal them
      </Button>
      <Button onClick={onClose}>Not yet</Button>
    </Sheet>
  );
}

/** Opening the boxes. Undo can't make anyone forget a secret, so this is the one step that asks first. */
export function useReveal(play: Play<TheRaid>): Reveal {
  const sheets = useSheets(
    {
      manifest: (onClose) => <ManifestSheet play={play} onClose={onClose} />,
      confirm: (onClose) => <Confirm play={play} onClose={onClose} />,
    },
    ['manifest'],
  );
  const { hasManifest, scenario } = play.view;
  if (scenario) return { label: 'Count the points', run: () => play.submit({ type: 'reveal' }), sheet: null };
  return {
    label: hasManifest ? 'Reveal the boxes' : 'Write the manifest',
    run: () => sheets.open(hasManifest ? 'confirm' : 'manifest'),
    sheet: sheets.element,
  };
}
