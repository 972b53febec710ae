import type { JSX } from 'preact';

export interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      class="flex min-h-11 w-full cursor-pointer items-center gap-3 rounded-lg text-left"
      onClick={() => onChange(!checked)}
    >
      <span class="min-w-0 flex-1 text-lg leading-tight">
        {label}
        {hint && <span class="block text-sm text-muted">{hint}</span>}
      </span>
      <span class={`flex h-7 w-12 flex-none rounded-full p-1 ${checked ? 'justify-end bg-accent' : 'bg-line'}`}>
        <span class={`size-5 rounded-full ${checked ? 'bg-on-accent' : 'bg-muted'}`} />
      </span>
    </button>
  );
}
