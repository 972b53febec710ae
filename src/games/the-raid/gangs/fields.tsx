// These fields report every keystroke that leaves a valid value, so closing a sheet loses nothing. While one has the
// focus it shows what was typed, as the saved value arrives a moment later and would move the caret.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../../../ui/text-field';

interface NameProps {
  label: string;
  value: string;
  optional?: boolean;
  maxLength?: number;
  /** Takes a whole row of its grid. */
  wide?: boolean;
  onChange: (value: string) => void;
}

/** The names that the app gives out. Typing replaces one, with nothing to delete first. */
const STAND_IN = /^(New gang|Fighter \d+)$/;

export function NameField({ label, value, optional, maxLength, wide, onChange }: NameProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <div
      class={wide ? 'col-span-full' : ''}
      onFocusIn={() => !optional && STAND_IN.test(value) && setTyped('')}
      onFocusOut={() => setTyped(undefined)}
    >
      <TextField
        label={label}
        value={typed ?? value}
        maxLength={maxLength}
        placeholder={optional ? '' : value}
        onInput={(text) => {
          setTyped(text);
          if (optional || text.trim()) onChange(text.trim());
        }}
      />
    </div>
  );
}

interface FigureProps {
  label: string;
  value: number | null;
  max: number;
  onChange: (value: number | null) => void;
}

/** A whole number or a blank. It takes one cell of a grid, and a row under it to refuse anything else. */
export function FigureField({ label, value, max, onChange }: FigureProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; before: number | null }>();
  const fits = (text: string): boolean => /^\s*\d*\s*$/.test(text) && Number(text) <= max;
  const refused = typed && !fits(typed.text);

  function type(text: string): void {
    const before = typed ? typed.before : value;
    setTyped({ text, before });
    // "9.5" was 9 two keystrokes ago, and that must not be what stays.
    const next = fits(text) ? (text.trim() ? Number(text) : null) : before;
    onChange(next);
  }

  return (
    <>
      <label class="grid min-w-0 gap-1 text-center">
        <span class="text-muted">{label}</span>
        <input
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
          “{typed.text}” isn’t a whole number from 0 to {max}, so {label} stays {typed.before ?? 'blank'}.
        </p>
      )}
    </>
  );
}
