import { effect } from '@preact/signals';
import { membershipSlot } from '../../club/choices';
import { foreignRevision } from '../../storage/revisions';
import { afterPaint } from '../../ui/loading';
import { calm } from './calm';

async function load(): Promise<void> {
  await calm();
  (await import('./running')).runClub();
}

/** Loads the club's code once the phone is in a club, which it may have joined in another tab. */
export function watchMembership(): void {
  effect(() => void (foreignRevision.value > 0 && membershipSlot.reload().catch(() => undefined)));
  const stop = effect(() => {
    // If the code can't be fetched, it is tried again when the page is next shown.
    if (membershipSlot.value.value) afterPaint(() => void load().then(stop, () => undefined));
  });
}
