import { Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { LIMITS, type Definition } from '../../../../machines/own';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { notify } from '../../../ui/notices';
import { Card } from '../../../ui/page';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';

/** What each part of the editor is given. */
export interface DraftProps {
  draft: Definition;
  onChange: (draft: Definition) => void;
}

interface ListProps<T> extends DraftProps {
  title: string;
  hint: string;
  /** What one item is called: "track". */
  noun: string;
  items: readonly T[];
  limit: number;
  /** Why nothing can be added yet. */
  obstacle?: string | false;
  onAdd: () => void;
  /** The draft without that item. */
  without: (item: T, place: number) => Definition;
  children: (item: T, place: number) => ComponentChildren;
}

/** One of a definition's lists. Adding and removing are left to the caller, as they can change other lists too. */
export function Section<T>(props: ListProps<T>): JSX.Element {
  const { draft, onChange, title, hint, noun, items, limit, obstacle, onAdd, without, children } = props;
  const barred = items.length >= limit ? `${limit} is the limit` : obstacle;
  function remove(item: T, place: number): void {
    const next = without(item, place);
    const tookMore = (['scores', 'tiebreaks'] as const).some(
      (list) => draft[list] !== items && next[list].length < draft[list].length,
    );
    onChange(next);
    notify(`Removed ${noun} ${place + 1}${tookMore ? ' and what scored it' : ''}.`, {
      label: 'Undo',
      run: () => onChange(draft),
    });
  }
  return (
    <Card title={title}>
      <p class="-mt-2 leading-tight text-muted">{hint}</p>
      {items.map((item, place) => (
        <div
          key={place}
          role="group"
          aria-label={`${noun} ${place + 1}`}
          class="relative grid grid-cols-1 gap-2 border-t border-line pt-3 *:first:mr-12"
        >
          {children(item, place)}
          <Button
            look="quiet"
            class="absolute! top-3 right-0 px-0!"
            aria-label={`Remove ${noun} ${place + 1}`}
            onClick={() => remove(item, place)}
          >
            <Trash2 size={20} />
          </Button>
        </div>
      ))}
      <Button look="tinted" disabled={!!barred} onClick={onAdd}>
        <Plus size={18} /> {barred || `Add a ${noun}`}
      </Button>
    </Card>
  );
}

/** The name of one item of a section. `blank` is what it is called if it is left empty. */
export function NameField(props: { blank: string; value: string; onInput: (name: string) => void }): JSX.Element {
  return <TextField label="Name" hideLabel placeholder={props.blank} value={props.value} onInput={props.onInput} />;
}

interface OptionalProps {
  /** The switch, and the number that it brings. */
  label: string;
  unit: string;
  value: number | null;
  suggested: number;
  min?: number;
  max?: number;
  onChange: (value: number | null) => void;
}

/** A number that a game may do without. It stands among `chips`, and takes a whole row while it is on. */
export function Optional(props: OptionalProps): JSX.Element {
  const { label, unit, value, suggested, min = -LIMITS.figure, max = LIMITS.figure, onChange } = props;
  return (
    <div class={value === null ? 'flex max-w-full flex-auto' : 'stack w-full gap-1.5'}>
      <Chip label={label} checked={value !== null} onChange={(on) => onChange(on ? suggested : null)} />
      {value !== null && <Stepper label={unit} min={min} max={max} value={value} onChange={onChange} />}
    </div>
  );
}
