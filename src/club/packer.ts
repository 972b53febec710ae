import type { Bundle } from './bundle';
import type { ListedLog } from './catalogue';

/** In characters of JSON, about how much goes in one item. */
const ITEM_SIZE = 400_000;

/** Writes one item. False if it is past a limit. */
export type Write = (content: Omit<Bundle, 'at'>, logs?: readonly ListedLog[]) => Promise<boolean>;

interface Part extends Pick<Bundle, 'changes' | 'pieces' | 'deletions'> {
  readonly logs?: readonly ListedLog[];
  onDone?(isSent: boolean): unknown;
}

/** Puts as much in each item as fits. So a battle and what it did to the gangs usually arrive together or not at all. */
export class Packer {
  private parts: Part[] = [];
  private size = 0;

  constructor(private readonly write: Write) {}

  async add(part: Part): Promise<void> {
    const { length } = JSON.stringify(part);
    if (this.size + length > ITEM_SIZE) await this.flush();
    this.parts.push(part);
    this.size += length;
  }

  async flush(): Promise<void> {
    const { parts } = this;
    if (parts.length === 0) return;
    [this.parts, this.size] = [[], 0];
    const content = {
      changes: parts.flatMap(({ changes = [] }) => changes),
      pieces: parts.flatMap(({ pieces = [] }) => pieces),
      deletions: parts.flatMap(({ deletions = [] }) => deletions),
    };
    const isSent = await this.write(
      content,
      parts.flatMap(({ logs = [] }) => logs),
    );
    for (const part of parts) part.onDone?.(isSent);
  }
}
