import { signal, type Signal } from '@preact/signals';
import { FORM } from './rows';
import { readRows, writeRows } from './values';

/** One saved form: work in progress, which stays on this device until it is finished or discarded. */
class FormSlot {
  /** Undefined while there is no such form. */
  readonly value: Signal<unknown> = signal();

  constructor(
    private readonly owner: string,
    readonly name: string,
  ) {}

  set(value: unknown): void {
    if (value === this.value.peek()) return;
    this.value.value = value;
    writeRows([{ game: FORM, kind: this.owner, id: this.name, updatedAt: Date.now(), value }]);
  }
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
  for (const { kind, id, value } of await readRows(FORM).catch(() => [])) formSlot(kind, id).value.value = value;
}
