import type { JSX } from 'preact';

interface Props {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A switch in the shape of a key, for one of several traits. They stand together in an element of class `chips`. */
export function Chip({ label, hint, checked, onChange }: Props): JSX.Element {
  return (
    <button type="button" role="switch" aria-checked={checked} class="press chip" onClick={() => onChange(!checked)}>
      <span class="min-w-0">
        {label} {hint && <span class="block text-sm leading-tight font-medium">{hint}</span>}
      </span>
    </button>
  );
}
