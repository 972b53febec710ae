import type { JSX } from 'preact';

interface Props {
  label: string;
  /** The words for choosing nothing, whose id is empty. */
  none: string;
  options: readonly { readonly id: string; readonly name: string }[];
  value: string | undefined;
  class?: string;
  onChange: (id: string) => void;
}

/** One of many options, as the phone's own list. */
export function Select({ label, none, options, value, class: extra = '', onChange }: Props): JSX.Element {
  const look = value ? 'bg-accent text-on-accent' : 'bg-raised';
  return (
    <select
      aria-label={label}
      class={`min-h-11 min-w-0 truncate rounded-xl border-r-4 border-transparent pl-1.5 font-bold ${look} ${extra}`}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="">{none}</option>
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
