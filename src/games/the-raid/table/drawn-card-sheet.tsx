import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { fighterName } from '../wording/names';

/** For players who draw from a Reinforcements deck of their own fighter cards. */
export function DrawnCardSheet({ play, onClose }: { play: Play<TheRaid>; onClose: () => void }): JSX.Element {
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
