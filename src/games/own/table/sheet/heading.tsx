import { Crown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../../../machines/kit/lists';
import { unitOf, type View } from '../../../../../machines/own';
import { SeatMark } from '../../../../ui/seat-mark';
import { figure, namesOf } from '../../wording/table';
import { leads } from '../faces';
import { sideHue } from '../seating';

/** The names and the running totals, which stay in view over the rows. */
export function Heading({ view, corner }: { view: View; corner: ComponentChildren }): JSX.Element {
  const { seats, sides, hidden, definition } = view;
  const totals = sides.map((side) => {
    const { isScored, total } = at(seats, at(side, 0));
    return hidden ? '?' : isScored ? figure(total) : '–';
  });
  const digits = Math.max(2, ...totals.map(({ length }) => length));
  const name = unitOf(definition) ?? 'Total';
  const hasTotals = definition.scores.length > 0;
  return (
    <thead style={{ '--digits': digits * sides.length }}>
      <tr>
        <td class="sheet-label">
          <span class="sr-only">Player</span>
        </td>
        {sides.flatMap((side) =>
          side.map((seat) => (
            <th
              key={seat}
              scope="col"
              data-active={view.active === seat || undefined}
              class={`sheet-name ${view.active === seat ? 'bg-accent text-on-accent' : 'bg-wash text-tint'}`}
              style={{ ...sideHue(view, seat), width: `${100 / seats.length}%` }}
            >
              <span>
                <span class={`truncate ${at(seats, seat).left === null ? '' : 'line-through'}`}>
                  {at(seats, seat).name}
                </span>
                {seats.length <= 4 && <SeatMark seat={seat} class="size-[0.7em]" />}
              </span>
            </th>
          )),
        )}
      </tr>
      {hasTotals && (
        <tr>
          <th scope="row" aria-label={name} class="sheet-label">
            {corner ?? name}
          </th>
          {sides.map((side, place) => {
            const [first, total] = [at(side, 0), at(totals, place)];
            const words = hidden ? 'hidden' : at(seats, first).isScored ? total : 'none yet';
            const isLeading = leads(view, first);
            return (
              <td
                key={first}
                colSpan={side.length}
                data-figures={`${namesOf(view, side)}: Total ${words}${isLeading ? ', leading' : ''}`}
                class={`sheet-total ${isLeading ? 'tile' : 'bg-wash text-tint'}`}
                style={sideHue(view, first)}
              >
                {words === total ? total : <span role="img" aria-label={words} children={total} />}
                {isLeading && <Crown role="img" aria-hidden={false} aria-label="leading" class="sheet-crown" />}
              </td>
            );
          })}
        </tr>
      )}
    </thead>
  );
}
