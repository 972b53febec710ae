import type { JSX } from 'preact';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { fighterName } from '../wording/names';
import type { SheetProps } from './props';

/** For players who draw from a Reinforcements deck of their own fighter cards. */
export function DrawnCardSheet({ play, onClose }: SheetProps): JSX.Element {
  return (
    <Sheet title="Whose card was drawn?" onClose={onClose}>
      {play.view.deck.map((index) => (
        <Button key={index} onClick={() => play.submit({ type: 'draw', index }).ok && onClose()}>
          {fighterName(play.view, index)}
        </Button>
      ))}
    </Sheet>
  );
}
