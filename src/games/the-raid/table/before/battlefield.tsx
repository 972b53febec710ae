import type { JSX } from 'preact';
import * as v from 'valibot';
import { Battlefield as Type } from '../../../../../machines/the-raid';
import { Card } from '../../../../ui/page';
import { Toggle } from '../../../../ui/toggle';
import { useForm } from '../../../../ui/use-form';
import { gangName } from '../../wording/names';
import type { StepProps } from './frame';
import { DieCard, Plan } from './tiles';

const TYPES: Record<Type, { name: string; size: string }> = {
  'zone-mortalis': { name: 'Zone Mortalis', size: '3 tiles by 3' },
  'sector-mechanicus': { name: 'Sector Mechanicus', size: '36″ by 36″' },
  hybrid: { name: 'Hybrid', size: 'A mix of the two' },
};

export function Battlefield({ play }: StepProps): JSX.Element {
  return (
    <>
      {Type.options.map((battlefield) => (
        <button
          key={battlefield}
          type="button"
          class="tile press flex min-h-16 flex-wrap items-center justify-between gap-x-2 rounded-2xl px-4"
          onClick={() => play.submit({ type: 'battlefield', battlefield })}
        >
          <b class="min-w-0 text-left text-2xl">{TYPES[battlefield].name}</b> {TYPES[battlefield].size}
        </button>
      ))}
      <DieCard label="Battlefield roll" sides={6} onRoll={(roll) => play.submit({ type: 'battlefield', roll })}>
        No agreement? 4+ is Sector Mechanicus
      </DieCard>
    </>
  );
}

/** By a task's place in the list. */
const Ticks = v.record(v.string(), v.boolean());

export function Terrain({ play }: StepProps): JSX.Element {
  const { view } = play;
  const { name, size } = TYPES[view.battlefield ?? 'hybrid'];
  const [attacker, defender] = [gangName(view, view.attacker), gangName(view, view.defender)];
  const tasks = [
    ['Mark a 9″ circle in the centre: the Fort', attacker],
    ['Give it a terrain piece and 3 of scatter, or as much cover', attacker],
    ['Build the rest of the battlefield', defender],
    ['Leave a way to the centre from every edge', defender],
  ] as const;
  const ticks = useForm(play.key, 'terrain', Ticks);
  return (
    <>
      <Plan>
        <p class="min-w-0 grow basis-32 text-lg">
          <b class="block text-3xl leading-none">{name}</b> {size}
        </p>
      </Plan>
      <Card>
        {tasks.map(([task, who], index) => (
          <Toggle
            key={task}
            label={task}
            hint={who}
            checked={ticks.value?.[index] === true}
            onChange={(ticked) => ticks.set({ ...ticks.value, [index]: ticked })}
          />
        ))}
      </Card>
    </>
  );
}
