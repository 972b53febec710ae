import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Page } from '../../ui/page';
import { Message } from '../message';
import { LeaveSheet } from './leave';
import { runClubHere, trouble } from './running';

/** Stands in for a page of the club while the club isn't open in this tab. */
export function Unopened(): JSX.Element {
  const [isLeaving, setLeaving] = useState(false);
  if (trouble.value === 'other-tab') {
    return (
      <Message
        title="Club"
        extra={
          <Button look="primary" onClick={runClubHere}>
            Use this tab
          </Button>
        }
      >
        Roundkeeper is open in another tab, which is keeping this phone in step.
      </Message>
    );
  }
  if (trouble.value === 'storage') {
    const remedies = (
      <>
        <Button look="primary" onClick={runClubHere}>
          Try again
        </Button>
        <Button look="danger" onClick={() => setLeaving(true)}>
          Leave the club
        </Button>
        {isLeaving && <LeaveSheet onClose={() => setLeaving(false)} />}
      </>
    );
    return (
      <Message title="Club" extra={remedies}>
        The club’s storage won’t open, so nothing is being exchanged. Your matches are untouched. Free some space on the
        phone, or close the app and open it again.
      </Message>
    );
  }
  return (
    <Page title="Club">
      <p role="status" class="px-1 text-muted">
        Opening the club…
      </p>
    </Page>
  );
}
