import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { at, range } from '../../machines/kit/lists';
import { Button } from './button';
import { roll } from './chance';
import { REPEATS } from './taps';

interface Props {
  /** Names the roll for a screen reader: "Ann’s Priority roll". */
  label: string;
  sides: number;
  value?: number | null | undefined;
  /** Faces that would have to be rolled again. They are greyed out, and the phone never rolls one. */
  without?: readonly number[];
  /** A quick second tap is a bounce, as it would answer whatever is asked next. */
  once?: boolean;
  onRoll: (value: number) => void;
}

/** The faces of a die to tap in, and a key that lets the phone roll it. An impossible roll can't be entered. */
export function Die({ label, sides, value, without = [], once, onRoll }: Props): JSX.Element {
  const faces = range(1, sides).filter((face) => !without.includes(face));
  const rows = sides > 6 ? 'grid grid-cols-[repeat(auto-fit,minmax(max(2.75rem,14%),1fr))]' : 'flex flex-wrap';
  // The gaps are the keys' own clear borders, so that a D6's seven 44 px keys fit across a 320 px table.
  const key = 'flex-1 border-x border-transparent bg-clip-padding px-0!';
  return (
    <div role="group" aria-label={label} class={`-mx-0.5 flex-1 gap-y-0.5 ${rows}`}>
      {range(1, sides).map((face) => (
        <Button
          key={face}
          look={face === value ? 'primary' : 'plain'}
          class={`${key} text-xl!`}
          aria-label={`${label}: ${face}`}
          aria-pressed={face === value}
          disabled={without.includes(face)}
          {...(!once && REPEATS)}
          onClick={() => onRoll(face)}
        >
          {face}
        </Button>
      ))}
      <Button
        look="tinted"
        class={key}
        aria-label={`${label}: roll for me`}
        onClick={() => onRoll(at(faces, roll(faces.length) - 1))}
      >
        <Dices size={22} />
      </Button>
    </div>
  );
}
