import { signal, type Signal } from '@preact/signals';
import { BULK_TIMEOUT, transact } from './database';
import { writesSettled } from './queue';
import { FORM, type Row } from './rows';
import { putRows, readRows, writeRows } from './values';

/** One saved form: work in progress, which stays on this device until it is finished or discarded. */
class FormSlot {
  /** Undefined while there is no such form. */
  readonly value: Signal<unknown> = signal();

  constructor(
    readonly owner: string,
    readonly name: string,
  ) {}

  set(value: unknown): void {
    if (value === this.value.peek()) return;
    this.value.value = value;
    writeRows([this.row(value)]);
  }

  /** Reads the form again, as another tab may have changed it. */
  async reload(): Promise<void> {
    const before = this.value.peek();
    const [row] = await readRows(FORM, this.owner, this.name);
    if (this.value.peek() === before) this.value.value = row?.value;
  }

  /** For a form that holds a file. It stays out of the write queue, which a file with no room would block for good. */
  async setIfRoom(value: unknown): Promise<void> {
    this.value.value = value;
    await writesSettled();
    await transact((tx) => putRows(tx, [this.row(value)]), BULK_TIMEOUT).catch(() => undefined);
  }

  private row(value: unknown): Row {
    return { game: FORM, kind: this.owner, id: this.name, updatedAt: Date.now(), value };
  }
}

const slots = new Map<string, FormSlot>();

export function formSlot(owner: string, name: string): FormSlot {
  const key = JSON.stringify([owner, name]);
  const slot = slots.get(key) ?? new FormSlot(owner, name);
  slots.set(key, slot);
  return slot;
}

export function hasForms(owner: string): boolean {
  return [...slots.values()].some((slot) => slot.owner === owner && slot.value.peek() !== undefined);
}

export function discardForms(owner: string): void {
  for (const slot of slots.values()) if (slot.owner === owner) slot.set(undefined);
}

export function slotsNamed(name: string): FormSlot[] {
  return [...slots.values()].filter((slot) => slot.name === name);
}

/** Forms are few and small, and a file in one is only a handle. So all are read at launch, and no screen has to wait for its own. */
export async function loadForms(): Promise<void> {
  for (const { kind, id, value } of await readRows(FORM).catch(() => [])) formSlot(kind, id).value.value = value;
}
