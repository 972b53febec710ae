import type { Array as List, Map as Table } from 'yjs';
import { nameOf, type Term } from './messages';
import type { Peer } from './peer';

/** The host appends to the `log` and the `refusals`, and the guest to the `inbox`. */
const LISTS = ['log', 'refusals', 'inbox'] as const;
/** These hold one value for each phone, by its key, except that `late` has one for each earlier match. */
const MAPS = ['posts', 'records', 'late'] as const;

type ListName = (typeof LISTS)[number];
type MapName = (typeof MAPS)[number];

/** The part of a link's document that a host and a guest use at one stage of one term. Everything in it is JSON text. */
export class Channel {
  private readonly cursors = new Map<ListName, number>();
  private readonly read = new Map<string, unknown>();
  private readonly written = new Map<string, unknown>();

  constructor(
    readonly peer: Peer,
    readonly term: Term,
    /** The stage's key. */
    readonly stage: string,
  ) {}

  isFor(peer: Peer, term: Term, stage: string): boolean {
    return this.peer === peer && this.term === term && this.stage === stage;
  }

  append(name: ListName, items: readonly unknown[]): void {
    if (items.length > 0) this.list(name).push(items.map((item) => JSON.stringify(item)));
  }

  /** The items that have arrived in a list since it was last asked for. They are unchecked. */
  take(name: ListName): unknown[] {
    const [list, from] = [this.list(name), this.cursors.get(name) ?? 0];
    if (list.length <= from) return [];
    this.cursors.set(name, list.length);
    return list.slice(from);
  }

  /** Sends a phone's value, unless it is the very one that was sent last. */
  set(name: MapName, key: string, value: unknown): void {
    if (value === undefined || this.written.get(name + key) === value) return;
    this.written.set(name + key, value);
    this.map(name).set(key, JSON.stringify(value));
  }

  has(name: MapName, key: string): boolean {
    return this.map(name).has(key);
  }

  /** A phone's value, if it has changed since it was last asked for. It is unchecked. */
  takeChange(name: MapName, key: string): string | undefined {
    const text = this.map(name).get(key);
    if (typeof text !== 'string' || this.read.get(name + key) === text) return undefined;
    this.read.set(name + key, text);
    return text;
  }

  /** Frees its room in the document, which has to last a whole evening. */
  erase(): void {
    for (const name of LISTS) this.list(name).delete(0, this.list(name).length);
    for (const name of MAPS) this.map(name).clear();
  }

  private list(name: ListName): List<unknown> {
    return this.peer.link.doc.getArray(`${name} ${nameOf(this.term)} ${this.stage}`);
  }

  private map(name: MapName): Table<unknown> {
    return this.peer.link.doc.getMap(`${name} ${nameOf(this.term)} ${this.stage}`);
  }
}
