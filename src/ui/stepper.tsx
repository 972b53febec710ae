import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button } from './button';
import { REPEATS } from './taps';

interface Props {
  label: string;
  /** Whose number it is, when the label alone doesn't tell a screen reader. */
  owner?: string;
  hint?: string;
  value: number;
  min?: number;
  max?: number;
  step?: number;
  onChange: (value: number) => void;
}

/** A whole number, tapped up and down or typed. A typed number out of range stays in the field, refused, until it is mended. */
export function Stepper({ label, owner, hint, value, min = 0, max = 99, step = 1, onChange }: Props): JSX.Element {
  const id = useId();
  const [refused, setRefused] = useState<{ text: string }>();
  // Held here, so that a redraw from outside doesn't wipe a half-typed number.
  const [typing, setTyping] = useState<string>();
  const name = owner ? `${owner}: ${label}` : label;

  function set(next: number): void {
    setRefused(undefined);
    if (next !== value) onChange(next);
  }

  function typed(input: HTMLInputElement): void {
    const text = input.value.trim().replace('−', '-');
    const next = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (next >= min && next <= max) set(next);
    else setRefused({ text });
    setTyping(undefined);
  }

  const key = (way: 'less' | 'more', next: number, disabled: boolean): JSX.Element => (
    <Button aria-label={`${name}: ${way}`} disabled={disabled} {...REPEATS} onClick={() => set(next)}>
      {way === 'more' ? <Plus size={20} /> : <Minus size={20} />}
    </Button>
  );

  return (
    <div class="flex flex-wrap items-center justify-end gap-x-1.5">
      <label for={id} class="min-w-20 flex-1 text-lg leading-tight">
        {label}
        {hint && <span class="block text-sm text-muted">{hint}</span>}
      </label>
      <div class="snug flex max-w-full items-center gap-1">
        {key('less', Math.max(min, value - step), value <= min)}
        <input
          id={id}
          aria-label={name}
          inputMode={min < 0 ? 'text' : 'numeric'}
          autocomplete="off"
          class={`min-h-11 min-w-11 rounded-lg text-center text-2xl font-bold ${max > 999 ? 'w-[3em]' : 'w-[2em]'}`}
          aria-invalid={refused !== undefined}
          value={typing ?? refused?.text ?? value}
          onInput={(event) => setTyping(event.currentTarget.value)}
          onBlur={() => setTyping(undefined)}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => typed(event.currentTarget)}
        />
        {key('more', Math.min(max, value + step), value >= max)}
      </div>
      {refused && (
        <p role="alert" class="w-full text-bad">
          “{refused.text}” isn’t a whole number from {min} to {max}, so {label} stays {value}.
        </p>
      )}
    </div>
  );
}
