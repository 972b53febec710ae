import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { StepName } from '../../../../../machines/the-raid';
import { Pane } from '../../../../table/pane';
import { STEP_NAMES } from '../../wording/phase';

interface Props {
  title: string;
  steps: readonly StepName[];
  place: number;
}

/** Every step before or after the battle, with those that are done ticked off. */
export function StepsPane({ title, steps, place }: Props): JSX.Element {
  return (
    <Pane title={title} class="grow-0! basis-[23.5rem]!">
      <ol class="grid grid-cols-1 gap-1 text-lg leading-7">
        {steps.map((step, index) => (
          <li
            key={step}
            aria-current={index === place ? 'step' : undefined}
            class={`flex items-center gap-2 ${index === place ? 'font-bold' : 'text-muted'}`}
          >
            <span
              class={`grid size-6 flex-none place-items-center rounded-full text-sm font-bold ${index === place ? 'bg-accent text-on-accent' : 'bg-wash text-tint'}`}
            >
              {index < place ? <Check size="1em" strokeWidth={3} /> : index + 1}
            </span>
            {STEP_NAMES[step]}
          </li>
        ))}
      </ol>
    </Pane>
  );
}
