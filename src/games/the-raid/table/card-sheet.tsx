import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { WEBBED } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { CardFace } from '../library/card-face';
import { NameAdder } from '../library/name-list';
import { conditionName } from '../wording/cards';
import { Deeds } from './deeds';
import { healthWords, statusWords } from './fighter-card';
import { sideHue } from './look';
import { Owned } from './own-phone';
import type { PlayProps, SheetProps } from './props';

const CONDITIONS = ['Blaze', 'Blind', 'Concussion', 'Hidden', 'Insane', 'Intoxicated', 'Out of Ammo', WEBBED];

interface Props extends PlayProps {
  index: number;
}

/** A fighter's whole card, and the conditions that they are under. */
export function WholeCard({ play, index }: Props): JSX.Element {
  const { view } = play;
  const fighter = at(view.fighters, index);
  const names = new Set([...CONDITIONS, ...view.fighters.flatMap(({ conditions }) => conditions)]);
  const set = (name: string, on: boolean): void => void play.submit({ type: 'condition', index, name, on });
  return (
    <div class="grid grid-cols-1 gap-3" style={sideHue(view, fighter.seat)}>
      <p class="-mb-2 text-lg font-bold text-tint">
        {[statusWords(fighter, view), ...healthWords(fighter)].join(' · ')}
      </p>
      <CardFace fighter={fighter} />
      <Deeds play={play} deeds={view.deeds.filter((deed) => deed.index === index)} />
      <Owned play={play} seat={fighter.seat}>
        <div role="group" aria-label="Conditions" class="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-1">
          {[...names].map((name) => {
            const on = fighter.conditions.includes(name);
            return (
              <Button
                key={name}
                look={on ? 'primary' : 'plain'}
                class="px-0.5! text-base! leading-none!"
                aria-pressed={on}
                onClick={() => set(name, !on)}
              >
                {conditionName(name)}
              </Button>
            );
          })}
        </div>
        <NameAdder owner={play.key} noun="condition" onAdd={(name) => set(name, true)} />
      </Owned>
    </div>
  );
}

export function CardSheet({ play, index, onEdit, onClose }: Props & SheetProps & { onEdit: () => void }): JSX.Element {
  return (
    <Sheet title={at(play.view.fighters, index).name} onClose={onClose}>
      <WholeCard play={play} index={index} />
      <Button onClick={onEdit}>
        <Pencil size={18} /> Edit or correct
      </Button>
    </Sheet>
  );
}
