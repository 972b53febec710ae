import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, harmless } from '../../../../machines/kit/names';
import { TextField } from '../../../ui/text-field';

interface Props {
  label: string;
  value: string;
  optional?: boolean;
  /** Takes two columns of its grid. */
  wide?: boolean;
  onChange: (value: string) => void;
}

/** The names that the app gives out. Typing replaces one, with nothing to delete first. */
const STAND_IN = /^(New gang|New campaign|Fighter \d+)$/;

/**
 * Reports every keystroke that leaves a valid name, so closing a sheet loses nothing. While it has the focus it shows
 * what was typed, as the saved value arrives a moment later and would move the caret.
 */
export function NameField({ label, value, optional, wide, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <div
      class={wide ? 'col-span-2' : ''}
      onFocusIn={() => !optional && STAND_IN.test(value) && setTyped('')}
      onFocusOut={() => setTyped(undefined)}
    >
      <TextField
        label={label}
        value={typed ?? value}
        placeholder={optional ? '' : value}
        onInput={(text) => {
          setTyped(text);
          if (optional || cleanName(text)) onChange(cleanName(text));
        }}
      />
    </div>
  );
}

/** A fighter's note, in which each battle's is a line of its own. It holds what is typed as `NameField` does. */
export function NoteField({ value, onChange }: Pick<Props, 'value' | 'onChange'>): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const shown = typed ?? value;
  return (
    <label class="grid min-w-0 gap-1">
      <span class="text-muted">Note</span>
      <textarea
        class="field w-full py-2"
        rows={Math.max(2, shown.split('\n').length)}
        maxLength={1000}
        value={shown}
        onBlur={() => setTyped(undefined)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange(harmless(currentTarget.value).trim());
        }}
      />
    </label>
  );
}
