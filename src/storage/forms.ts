import { signal, type Signal } from '@preact/signals';
import { startingWith, transact } from './database';
import { enqueue, read } from './queue';
import { FORM } from './rows';

/** One saved form: work in progress, which stays on this device until it is finished or discarded. */
class FormSlot {
  /** Undefined while there is no such form. */
  readonly value: Signal<unknown> = signal();
  /** Once this page has set the form, what is read from the database can only be older. */
  touched = false;

  constructor(
    private readonly owner: string,
    readonly name: string,
  ) {}

  set(value: unknown): void {
    if (value === this.value.peek()) return;
    this.touched = true;
    this.value.value = value;
    enqueue(this.write);
  }

  private readonly write = (): Promise<void> =>
    transact(async (tx) => {
      const store = tx.objectStore('records');
      const value = this.value.peek();
      if (value === undefined) await store.delete([FORM, this.owner, this.name]);
      else await store.put({ game: FORM, kind: this.owner, id: this.name, updatedAt: Date.now(), value });
    });
}

const slots = new Map<string, FormSlot>();

export function formSlot(owner: string, name: string): FormSlot {
  const key = JSON.stringify([owner, name]);
  const slot = slots.get(key) ?? new FormSlot(owner, name);
  slots.set(key, slot);
  return slot;
}

export function slotsNamed(name: string): FormSlot[] {
  return [...slots.values()].filter((slot) => slot.name === name);
}

/** Forms are few and small, so all are read at launch, and no screen has to wait for its own. */
export async function loadForms(): Promise<void> {
  for (const { kind, id, value } of await read((db) => db.getAll('records', startingWith(FORM))).catch(() => [])) {
    const slot = formSlot(kind, id);
    if (!slot.touched) slot.value.value = value;
  }
}
