import type { JSX } from 'preact';
import { NAME_LIMIT } from '../../machines/kit/events';

interface Props {
  label: string;
  hideLabel?: boolean;
  value: string;
  placeholder?: string;
  maxLength?: number;
  /** The id of a `<datalist>` of suggestions. */
  list?: string;
  onInput: (value: string) => void;
}

export function TextField({ label, hideLabel, maxLength = NAME_LIMIT, onInput, ...input }: Props): JSX.Element {
  return (
    <label class="grid min-w-0 flex-1 gap-1">
      <span class={hideLabel ? 'sr-only' : 'text-muted'}>{label}</span>
      <input
        class="field w-full placeholder:text-muted"
        autocomplete="off"
        maxLength={maxLength}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...input}
      />
    </label>
  );
}
