import type { JSX } from 'preact';
import { Button } from '../../../ui/button';

const STEPS = ['Draw 3 Build cards', 'Slip 1 into your Fight Deck, keeping its order', 'Put 2 under your Build Deck'];

/** Takes the pad's place between Fight steps. */
export function BuildStep({ name, onCorrect }: { name: string; onCorrect: () => void }): JSX.Element {
  return (
    <div class="flex flex-1 items-center gap-2 rounded-2xl bg-surface px-3 py-1">
      <ol class="grid flex-1 gap-[0.45em] leading-[1.1]">
        {STEPS.map((step, index) => (
          <li key={step} class="flex items-center gap-2">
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
