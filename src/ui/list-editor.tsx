import { Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button';

interface Props<T> {
  /** What one item is called: "counter". */
  noun: string;
  items: readonly T[];
  /** The item that Add starts with. */
  blank: () => T;
  onChange: (items: T[]) => void;
  /** An item's fields. `change` replaces some of its properties. */
  children: (item: T, change: (part: Partial<T>) => void) => ComponentChildren;
}

/** A list that the player can add to, edit and remove from. */
export function ListEditor<T extends object>({ noun, items, blank, onChange, children }: Props<T>): JSX.Element {
  return (
    <>
      {items.map((item, index) => (
        <div
          key={index}
          role="group"
          aria-label={`${noun} ${index + 1}`}
          class="grid grid-cols-1 gap-2 rounded-2xl border border-line p-[12px]"
        >
          {children(item, (part) => onChange(items.with(index, { ...item, ...part })))}
          <Button look="danger" onClick={() => onChange(items.toSpliced(index, 1))}>
            <Trash2 size={18} /> Remove {noun}
          </Button>
        </div>
      ))}
      <Button look="tinted" onClick={() => onChange([...items, blank()])}>
        <Plus size={18} /> Add {noun}
      </Button>
    </>
  );
}
