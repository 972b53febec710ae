import type { JSX } from 'preact';
import type { SwitchProps } from './toggle';

/** A switch in the shape of a key, for one of several traits. They stand together in an element of class `chips`. */
export function Chip({ label, hint, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <button type="button" role="switch" aria-checked={checked} class="press chip" onClick={() => onChange(!checked)}>
      <span class="min-w-0">
        {label} {hint && <span class="block text-sm leading-tight font-medium">{hint}</span>}
      </span>
    </button>
  );
}
