import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Units } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Sheet } from '../../../ui/sheet';
import { nameOf, unitWords } from '../wording/names';
import { choosesFor, type SheetProps } from './amounts';
import { hueOf } from './tiles';

export function SplitSheet({ play, onClose }: SheetProps): JSX.Element {
  const { view } = play;
  const deaths = view.order?.deaths.filter(({ seat }) => choosesFor(play, seat)) ?? [];
  const keep = (seat: number, units: Units): unknown =>
    play.submit({ type: 'order', hits: [], keeps: [{ seat, units }] });

  /** Other phones wait for the owner's choice, so on several phones the proposed half is entered as one. */
  function done(): void {
    for (const { seat, kept, isOpen } of deaths) if (isOpen && play.phones?.seat === seat) keep(seat, kept);
    onClose();
  }

  return (
    <Sheet
      title="Keep half"
      onClose={onClose}
      footer={
        <Button look="primary" onClick={done}>
          Done
        </Button>
      }
    >
      <p class="text-muted">
        A dead TAG keeps half of its Scoring Zone, rounded up. T-Bezoar breaks a tie for the win.
      </p>
      {deaths.map(({ seat, kept, lost, splits, beastInvolved }) => (
        <div key={seat} class="grid grid-cols-1 gap-1" style={hueOf(view, seat)}>
          <Choice
            stacked
            label={`${nameOf(view, seat)} keeps`}
            options={splits.map((units, value) => ({ value, label: unitWords(units) }))}
            value={splits.findIndex(({ teseum }) => teseum === kept.teseum)}
            onChange={(index) => keep(seat, at(splits, index))}
          />
          <p class="text-muted">
            {beastInvolved ? 'Destroyed by the MegaBeast' : 'Dropped as Loot'}: {unitWords(lost)}.
          </p>
        </div>
      ))}
    </Sheet>
  );
}
