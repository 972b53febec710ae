import { Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { LIMITS, type Definition } from '../../../../machines/own/definition';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';

/** What each part of the editor is given. */
export interface DraftProps {
  draft: Definition;
  onChange: (draft: Definition) => void;
}

interface ListProps<T> {
  title: string;
  hint: string;
  /** What one item is called: "track". */
  noun: string;
  items: readonly T[];
  limit: number;
  onAdd: () => void;
  onRemove: (place: number) => void;
  children: (item: T, place: number) => ComponentChildren;
}

/** One of a definition's lists. Adding and removing are left to the caller, as they can change other lists too. */
export function Section<T>({ title, hint, noun, items, limit, onAdd, onRemove, children }: ListProps<T>): JSX.Element {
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
            onClick={() => onRemove(place)}
          >
            <Trash2 size={20} />
          </Button>
        </div>
      ))}
      <Button look="tinted" disabled={items.length >= limit} onClick={onAdd}>
        <Plus size={18} /> {items.length >= limit ? `${limit} is the limit` : `Add a ${noun}`}
      </Button>
    </Card>
  );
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

/** A number that a game may do without. */
export function Optional({
  label,
  unit,
  value,
  suggested,
  min = -LIMITS.figure,
  max = LIMITS.figure,
  onChange,
}: OptionalProps): JSX.Element {
  return (
    <div>
      <Toggle label={label} checked={value !== null} onChange={(on) => onChange(on ? suggested : null)} />
      {value !== null && <Stepper label={unit} min={min} max={max} value={value} onChange={onChange} />}
    </div>
  );
}
