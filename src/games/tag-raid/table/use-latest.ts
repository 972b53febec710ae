import { useMemo, useRef } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TagRaid } from '../../../../machines/tag-raid';
import type { Event } from '../../../../machines/tag-raid/events';
import type { View } from '../../../../machines/tag-raid/view';
import type { Line, Play } from '../../game';
import { describe } from '../wording/describe';
import { withShortNames } from '../wording/names';
import { hitWords, reportWords } from '../wording/order';

interface Latest {
  /** The same match, watched so that an entry from any sheet is explained on the table. */
  readonly play: Play<TagRaid>;
  /** The view to word the table's lines from. */
  readonly short: View;
  readonly line: Line | undefined;
  /** The last change to the totals, by seat. */
  readonly changes: readonly number[];
}

/** What just happened. After an undo or a reload there is no entry to word, so the open Order stands in. */
export function useLatest(play: Play<TagRaid>): Latest {
  const view = useMemo(() => withShortNames(play.view), [play.view]);
  const { order, miners } = view;
  const entered = useRef<Event | undefined>(undefined);
  const seen = useRef({ view, line: undefined as Line | undefined, changes: miners.map(({ change }) => change) });
  const before = seen.current.view;
  if (before !== view) {
    const event = entered.current;
    const moved = miners.map(({ seat, total }) => total - at(before.miners, seat).total);
    const stands = event && event.type !== 'next' && !moved.some(Boolean);
    seen.current = {
      view,
      line: event && describe({ event, before, after: view, now: view }),
      changes: stands ? seen.current.changes : event ? moved : miners.map(({ change }) => change),
    };
    entered.current = undefined;
  }
  const { line, changes } = seen.current;
  return {
    short: view,
    changes,
    line: line ?? (order ? { title: hitWords(view, order.hits), details: reportWords(view, order.report) } : undefined),
    play: {
      ...play,
      submit(command) {
        const result = play.submit(command);
        if (result.ok) entered.current = result.value;
        return result;
      },
    },
  };
}
