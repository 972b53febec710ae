import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { describe } from '../wording/describe';
import { withShortNames } from '../wording/names';
import type { Table } from './amounts';

const HINT = 'For Wounds, tap a key beside a row. Tap a player for the Warehouse, cards and healing.';

/** What to show beside each total, by seat: the last step's change, or the open Order's if that step scored nothing. */
export function latestChanges({ view, last }: Table['play']): number[] {
  const moved = view.miners.map(({ seat, total }) => total - at(last.before.miners, seat).total);
  return moved.some(Boolean) ? moved : view.miners.map(({ change }) => change);
}

/** The last step, explained. Its height is fixed, so that no key moves under a finger, and a long explanation scrolls. */
export function Latest({ play: { last } }: Table): JSX.Element {
  const after = withShortNames(last.after);
  const { title, details } = describe({ ...last, before: withShortNames(last.before), after });
  return (
    <section
      key={title}
      aria-label="Latest"
      tabIndex={0}
      class="h-(--latest) content-center-safe overflow-y-auto rounded-xl bg-surface px-2.5 contain-strict sideways:flex-auto"
    >
      <p class="leading-[1.15] text-muted">
        <b class="text-ink">{title}. </b>
        {details?.join(' ') || HINT}
      </p>
    </section>
  );
}
