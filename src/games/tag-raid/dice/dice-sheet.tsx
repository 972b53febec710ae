import type { JSX } from 'preact';
import { Sheet } from '../../../ui/sheet';

export function DiceSheet({ onClose }: { play: unknown; onClose: () => void }): JSX.Element {
  return (
    <Sheet title="Dice" onClose={onClose}>
      {null}
    </Sheet>
  );
}
