import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { notify } from '../../ui/notices';
import { Problem } from '../../ui/problem';
import { Sheet } from '../../ui/sheet';
import { count } from '../../ui/words';
import { leaveClub } from './running';

/** `unsent` is how many of the club's matches no other member has yet. */
export function LeaveSheet({ unsent = 0, onClose }: { unsent?: number; onClose: () => void }): JSX.Element {
  const [isBusy, setBusy] = useState(false);

  async function leave(): Promise<void> {
    setBusy(true);
    try {
      await leaveClub();
      notify('This phone has left the club. Its matches are still here.');
    } catch (error) {
      notify(`This phone can’t leave just now. ${String(error)}`);
    }
    onClose();
  }

  return (
    <Sheet title="Leave the club?" onClose={onClose}>
      <p class="text-lg leading-snug">
        This phone keeps every match, gang and card that it has, and so do the others. It will send and get no more. To
        come back, you need an invitation or the recovery code.
      </p>
      <Problem>{unsent > 0 && `The club has yet to get ${count(unsent, 'match', 'matches')} from this phone.`}</Problem>
      <Button look="danger" disabled={isBusy} onClick={() => void leave()}>
        Leave
      </Button>
      <Button onClick={onClose}>Stay</Button>
    </Sheet>
  );
}
