import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface FigureProps {
  label: string;
  /** Shown in the label's place, where there is little room. */
  short?: string;
  value: number | null;
  min?: number;
  max: number;
  onChange: (value: number | null) => void;
}

/** A whole number or a blank. It takes one cell of a grid, and a row under it to refuse anything else. */
export function FigureField({ label, short, value, min = 0, max, onChange }: FigureProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; before: number | null }>();
  const fits = (text: string): boolean =>
    !text.trim() || (/^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max);
  const refused = typed && !fits(typed.text);

  function type(text: string): void {
    const before = typed ? typed.before : value;
    setTyped({ text, before });
    // Invalid text restores the earlier value. Otherwise typing "9.5" would leave the 9 that was typed on the way.
    const next = fits(text) ? (text.trim() ? Number(text) : null) : before;
    onChange(next);
  }

  return (
    <>
      <label class="grid min-w-0 gap-1 text-center">
        <span class="text-muted">{short ?? label}</span>
        <input
          aria-label={short && label}
          inputMode="numeric"
          autocomplete="off"
          placeholder="–"
          aria-invalid={refused}
          class="field w-full px-1! text-center font-bold placeholder:text-muted"
          value={typed?.text ?? value ?? ''}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => refused || setTyped(undefined)}
        />
      </label>
      {refused && (
        <p role="alert" class="order-1 col-span-full text-bad">
          “{typed.text}” isn’t a whole number from {min} to {max}, so {label} stays {typed.before ?? 'blank'}.
        </p>
      )}
    </>
  );
}
