// The editor's controls for choosing one of several things, and for turning one on or off.
import type { ComponentChildren, JSX } from 'preact';
import { LIMITS } from '../../../../machines/own';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { Select } from '../../../ui/select';
import { Stepper } from '../../../ui/stepper';
import { switched } from './edits';

export const ANY_FIGURE = { min: -LIMITS.figure, max: LIMITS.figure };

/** A `Choice` among the many in one item, which is smaller. */
export function Pick<T extends string | boolean | null>(props: {
  label: string;
  hideLabel?: boolean;
  options: readonly { readonly value: T; readonly label: string }[];
  value: NoInfer<T> | undefined;
  onChange: (value: NoInfer<T>) => void;
}): JSX.Element {
  return (
    <div class="text-sm [&_legend]:text-base [&_legend]:text-muted">
      <Choice {...props} />
    </div>
  );
}

export function optionsOf<T extends string>(labels: Readonly<Record<T, string>>): { value: T; label: string }[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as T, label }));
}

interface FigurePickProps {
  label: string;
  figures: readonly { readonly id: string; readonly name: string }[];
  value: string | undefined;
  onChange: (id: string) => void;
}

/** A few figures are keys, and more are a list. */
export function FigurePick({ label, figures, value, onChange }: FigurePickProps): JSX.Element {
  if (figures.length <= 6) {
    const options = figures.map(({ id, name }) => ({ value: id, label: name }));
    return <Pick label={label} options={options} value={value} onChange={onChange} />;
  }
  return (
    <div class="stack gap-1.5 text-muted [&_select]:bg-raised [&_select]:text-ink">
      <span aria-hidden="true">{label}</span>
      <Select
        label={label}
        none="Choose one"
        options={figures}
        value={value}
        onChange={(id) => onChange(id || (value ?? figures[0]?.id ?? ''))}
      />
    </div>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (on: boolean) => void;
  children?: ComponentChildren;
}

/** A switch, and what it brings. It stands among `chips`, and takes a whole row while it is on. */
export function Switch({ label, checked, onChange, children }: SwitchProps): JSX.Element {
  return (
    <div class={checked ? 'stack w-full gap-1.5' : 'flex max-w-full flex-auto'}>
      <Chip label={label} checked={checked} onChange={onChange} />
      {checked && children}
    </div>
  );
}

interface OptionalProps<T, K extends keyof T> {
  label: string;
  item: T;
  name: K;
  suggested: T[K];
  onChange: (item: T) => void;
  children: (value: NonNullable<T[K]>, set: (value: T[K]) => void) => ComponentChildren;
}

/** One of an item's values that a game may do without. */
export function Optional<T extends { off: string[] }, K extends keyof T & string>(
  props: OptionalProps<T, K>,
): JSX.Element {
  const { label, item, name, suggested, onChange, children } = props;
  const value = item.off.includes(name) ? null : (item[name] ?? null);
  return (
    <Switch label={label} checked={value !== null} onChange={(on) => onChange(switched(item, name, on, suggested))}>
      {value !== null && children(value, (next) => onChange({ ...item, [name]: next }))}
    </Switch>
  );
}

/** The stepper of an `Optional` number. */
export function stepper(
  label: string,
  range = ANY_FIGURE,
): (value: number, set: (value: number) => void) => JSX.Element {
  return (value, set) => <Stepper label={label} {...range} value={value} onChange={set} />;
}
