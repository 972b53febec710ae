import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';

const ACTIVE = 'Active player';
const OTHERS = 'Everyone else';

/** Rulebook, Order Expenditure Sequence: who acts, the step, and what to do. */
const STEPS: readonly (readonly [string, string, ...string[]])[] = [
  [
    ACTIVE,
    'Spend an Order and Move',
    'Name your TAG and flip one of its Order tokens.',
    'The first Skill is always Move: measure, show the path, then place the TAG. It may stay put.',
  ],
  [
    OTHERS,
    'Declare reactions (AROs)',
    'You may react if you see the active TAG or it attacks you. If it merely shares your Hexagon, you can only Evade.',
    'In Timeline order, pick an attack at Burst 1, Evade, Idle or an ARO Skill. Pass now and the chance is gone.',
    'A MegaBeast that sees the TAG follows its Behavior.',
  ],
  [
    ACTIVE,
    'Declare the second Skill',
    'Move again, attack, Evade, Idle or use a card’s Skill.',
    'For an attack, name the weapon and share its Burst among the targets.',
  ],
  [
    OTHERS,
    'Declare new reactions',
    'Anyone who has only now gained an ARO declares it, the MegaBeast included.',
    'Nobody gets two in one Order, and nobody reacts to an ARO.',
  ],
  [
    'Everyone',
    'Measure and roll',
    'A Skill whose Requirements aren’t met becomes Idle. Measure ranges and add up MODs.',
    'Skills that oppose each other roll Face to Face; the rest make Normal Rolls.',
  ],
  [
    'Everyone',
    'Apply the effects',
    'Make Saving Rolls and Evade moves, the active TAG’s move first.',
    'Enter every Wound in this Order. It all happens at once, so a dying TAG still scores.',
  ],
  [
    'Everyone',
    'End the Order',
    'If the MegaBeast had no ARO, but was targeted or the TAG was in a Hexagon next to it, turn it to face that TAG and as many others as it can.',
    'States such as Slowed begin now.',
  ],
];

export function OrderWalk({ onClose }: { onClose: () => void }): JSX.Element {
  const [place, setPlace] = useState(0);
  const [who, title, ...lines] = at(STEPS, place);
  const last = place === STEPS.length - 1;
  const footer = (
    <div class="flex gap-2">
      <Button large disabled={place === 0} onClick={() => setPlace(place - 1)}>
        Previous
      </Button>
      <Button look="primary" large class="flex-1" onClick={() => (last ? onClose() : setPlace(place + 1))}>
        {last ? 'Done' : 'Next step'}
      </Button>
    </div>
  );
  return (
    <Sheet title="An Order, step by step" onClose={onClose} footer={footer}>
      <div class="flex gap-1" aria-hidden="true">
        {STEPS.map((_, index) => (
          <span key={index} class={`h-1.5 flex-1 rounded-full ${index <= place ? 'bg-accent' : 'bg-line'}`} />
        ))}
      </div>
      <div aria-live="polite" aria-atomic="true" class="grid min-h-72 content-start gap-2">
        <p class="eyebrow text-tint">
          {place + 1} of {STEPS.length} · {who}
        </p>
        <h3 class="text-3xl leading-none font-bold">{title}</h3>
        {lines.map((line) => (
          <p key={line} class="text-lg leading-tight">
            {line}
          </p>
        ))}
      </div>
    </Sheet>
  );
}
