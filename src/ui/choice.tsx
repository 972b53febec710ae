import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<T> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  options: readonly { readonly value: T; readonly label: ComponentChildren }[];
  value: T | undefined;
  /** One option a line, for options that are sentences. */
  stacked?: boolean;
  onChange: (value: T) => void;
}

/** One of a few options, as native radio buttons. */
export function Choice<T>({ label, hideLabel, options, value, stacked, onChange }: Props<T>): JSX.Element {
  const name = useId();
  const shape = stacked ? 'py-2' : 'flex-auto justify-center text-center';
  return (
    <fieldset class="min-w-0">
      <legend class={hideLabel ? 'sr-only' : 'mb-1.5 text-lg'}>{label}</legend>
      <div class={`flex gap-1.5 ${stacked ? 'flex-col' : 'flex-wrap'}`}>
        {options.map((option, index) => (
          <label
            key={index}
            class={`press relative flex min-h-11 min-w-11 items-center gap-2 rounded-xl bg-raised px-3 leading-tight font-bold wrap-anywhere outline-offset-2 has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-3 has-focus-visible:outline-ink ${shape}`}
          >
            <input
              type="radio"
              name={name}
              class="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
