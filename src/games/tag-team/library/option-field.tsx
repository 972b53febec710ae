import type { JSX } from 'preact';

interface Props<T extends string> {
  label: string;
  /** What having no value is called, where that is allowed. */
  none?: string;
  options: Partial<Record<T, string>>;
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

/** One of a closed set of words, beside its label. */
export function OptionField<T extends string>({ label, none, options, value, onChange }: Props<T>): JSX.Element {
  const isOption = (key: string): key is T => Object.hasOwn(options, key);
  return (
    <label class="flex flex-wrap items-center gap-x-3 text-lg">
      <span class="min-w-20 flex-1">{label}</span>
      <select
        class="field w-40 flex-auto"
        value={value ?? ''}
        onChange={({ currentTarget: { value: key } }) => onChange(isOption(key) ? key : undefined)}
      >
        {none && <option value="">{none}</option>}
        {Object.keys(options)
          .filter(isOption)
          .map((key) => (
            <option key={key} value={key}>
              {options[key]}
            </option>
          ))}
      </select>
    </label>
  );
}
