import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { range } from '../../machines/kit/lists';
import { Button } from './button';
import { roll } from './chance';

interface Props {
  /** Names the roll for a screen reader: "Ann’s Priority roll". */
  label: string;
  sides: number;
  value?: number | null | undefined;
  onRoll: (value: number) => void;
}

/** The faces of a die to tap in, and a key that lets the phone roll it. An impossible roll can't be entered. */
export function Die({ label, sides, value, onRoll }: Props): JSX.Element {
  return (
    <div role="group" aria-label={label} class="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] gap-0.5">
      {range(1, sides).map((face) => (
        <Button
          key={face}
          look={face === value ? 'primary' : 'plain'}
          class="px-0! text-xl!"
          aria-label={`${label}: ${face}`}
          aria-pressed={face === value}
          onClick={() => onRoll(face)}
        >
          {face}
        </Button>
      ))}
      <Button look="tinted" class="px-0!" aria-label={`${label}: roll for me`} onClick={() => onRoll(roll(sides))}>
        <Dices size={22} />
      </Button>
    </div>
  );
}
