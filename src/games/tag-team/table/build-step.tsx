import type { JSX } from 'preact';
import { Button } from '../../../ui/button';

const STEPS = ['Draw 3 Build cards', 'Slip 1 into your Fight Deck, keeping its order', 'Put 2 under your Build Deck'];

interface Props {
  name: string;
  /** The Fight Deck from the top, when the players have agreed to see it. */
  order: readonly string[] | undefined;
  onCorrect: () => void;
}

/** Takes the pad's place between Fight steps. */
export function BuildStep({ name, order, onCorrect }: Props): JSX.Element {
  return (
    <div class="flex min-h-[6.6em] items-center gap-2 rounded-2xl bg-surface px-3 py-1">
      <ol
        aria-label={order && 'Deck order'}
        tabIndex={order && 0}
        class={`min-w-0 flex-1 leading-[1.1] ${order ? 'flex max-h-[7.6em] flex-wrap gap-x-2 gap-y-0.5 overflow-y-auto text-[0.8em]' : 'grid gap-[0.3em]'}`}
      >
        {(order ?? STEPS).map((step, index) => (
          <li key={index} class="flex items-center gap-[0.4em]">
            <span class="grid size-[1.6em] flex-none place-items-center rounded-full bg-wash font-bold text-tint">
              {index + 1}
            </span>
            {step}
          </li>
        ))}
      </ol>
      <Button aria-label={`Correct ${name}`} aria-haspopup="dialog" onClick={onCorrect}>
        Correct
      </Button>
    </div>
  );
}
