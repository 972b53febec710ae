import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { NAME_LIMIT } from '../../machines/kit/events';
import { cleanName, harmless } from '../../machines/kit/names';

interface Props {
  label: string;
  hideLabel?: boolean;
  value: string;
  placeholder?: string;
  maxLength?: number;
  /** Offered as the player types. */
  suggestions?: readonly string[];
  onInput: (value: string) => void;
}

export function TextField({
  label,
  hideLabel,
  maxLength = NAME_LIMIT,
  suggestions = [],
  onInput,
  ...input
}: Props): JSX.Element {
  const list = useId();

  /** Text made only of invisible characters is cleared, so that a form which refuses an empty name refuses it too. */
  function take(field: HTMLInputElement, composing: boolean): void {
    if (!composing && field.value.trim() && !cleanName(field.value)) field.value = '';
    onInput(harmless(field.value));
  }

  return (
    <label class="grid min-w-0 flex-1 gap-1">
      <span class={hideLabel ? 'sr-only' : 'text-muted'}>{label}</span>
      <input
        type="text"
        dir="auto"
        list={suggestions.length > 0 ? list : undefined}
        class="field w-full placeholder:text-muted"
        autocomplete="off"
        maxLength={maxLength}
        onInput={(event) => take(event.currentTarget, event.isComposing)}
        {...input}
      />
      <datalist id={list}>
        {suggestions.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </label>
  );
}
