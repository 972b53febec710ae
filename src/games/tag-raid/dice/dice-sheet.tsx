import type { JSX } from 'preact';
import type { TagRaid } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { withShortNames } from '../wording/names';
import { Dice } from './dice';
import { beastParty, tagParty } from './lineup';
import type { Blow } from './rolling';

/** The resolver in a match. Its Wounds join the open Order as one step. */
export function DiceSheet({ play, onClose }: { play: Play<TagRaid>; onClose: () => void }): JSX.Element {
  const { miners, beast, active, order, rulings } = withShortNames(play.view);

  function deal(blows: readonly Blow[]): void {
    const hits = blows.map(({ from, to, wounds }) => ({
      from: from.seat ?? ('beast' as const),
      to: to.seat ?? ('beast' as const),
      wounds,
    }));
    if (hits.length === 0 || play.submit({ type: 'order', hits }).ok) onClose();
  }

  return (
    <Dice
      tags={miners.map(({ tag, wounds, name, seat }) => ({
        ...tagParty(tag.corporation, { ...tag, wounds }),
        name,
        seat,
      }))}
      beast={beast?.wounds ? beastParty(beast.card, beast.wounds) : null}
      active={active}
      rulings={rulings}
      sample={play.sample}
      onDone={deal}
      lead={
        order && (
          <div class="flex flex-wrap items-center gap-2">
            <p class="min-w-20 flex-1 leading-tight text-muted">These Wounds will join the open Order.</p>
            <Button onClick={() => play.submit({ type: 'next-order' })}>Start the next Order</Button>
          </div>
        )
      }
      frame={({ body, footer }, title) => (
        <Sheet title={title} onClose={onClose} footer={footer}>
          {body}
        </Sheet>
      )}
    />
  );
}
