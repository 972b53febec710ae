import type { JSX } from 'preact';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useText } from '../../../ui/use-form';

/** Tells a player, until they have read it, that the card which they had named in secret was left out. */
export function UnplayedCard({ owner }: { owner: string }): JSX.Element | null {
  const { value: name, discard } = useText(owner, 'unplayed');
  return name === undefined ? null : (
    <Sheet title="Your card wasn’t played" onClose={discard}>
      <p class="text-lg">
        The Fight went on without your {name}. Name it again if it is still to be played, or else put it right in the
        Match log.
      </p>
      <Button look="primary" large onClick={discard}>
        OK
      </Button>
    </Sheet>
  );
}
