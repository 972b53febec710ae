import * as v from 'valibot';
import type { Field } from '../../kit/field';
import { at, range } from '../../kit/lists';
import type { SeatDelta } from './deltas';
import { Item } from './gang';

/** One copy going into a Stash or a fighter's hands, or out of them. */
interface Move {
  readonly gang: Field;
  readonly holder: string | null;
  readonly name: string;
}

function movesIn(gangs: readonly Field[], deltas: readonly SeatDelta[], sign: number): Move[] {
  return deltas.flatMap(({ seat, id = null, field, name, by }) => {
    const isItem = name && (field === 'stash' || field === 'equipment');
    const copies = Math.min(sign * by, MOST_COPIES);
    return isItem ? range(1, copies).map(() => ({ gang: at(gangs, seat), holder: id, name })) : [];
  });
}

/** More than any card could show, so that a damaged file can't use up the memory. */
export const MOST_COPIES = 999;

/** Where every gang's items are during a fold. */
export class Items {
  /** By id, the gang that has an item which a battle has moved, or null once it is sold or destroyed. */
  private readonly owners = new Map<string, Field | null>();

  /** An item that has left a gang stays gone, even if another phone has edited it there. */
  of(gang: Field): Item[] {
    return [...gang.at('items').parts].flatMap(([id, field]) => {
      const item = this.isIn(gang, id, field) && field.read();
      return v.is(Item, item) ? item : [];
    });
  }

  /** Whether everything that these deltas take is there to be taken. `copy` is the id of the one item that they mean. */
  canMove(gangs: readonly Field[], deltas: readonly SeatDelta[], copy?: string): boolean {
    return movesIn(gangs, deltas, -1).every((loss) => this.find(loss, copy));
  }

  /**
   * A loss and a gain of one name are one item that moves, and any other gain is a new item with an id that starts with
   * `seed`. It returns the names of the items that weren't there to be taken, which nobody gains.
   */
  move(
    gangs: readonly Field[],
    deltas: readonly SeatDelta[],
    seed: string,
    { copy, price }: { copy?: string | undefined; price?: number | undefined } = {},
  ): string[] {
    const gains = movesIn(gangs, deltas, 1);
    const missing = movesIn(gangs, deltas, -1).flatMap((loss) => {
      const place = gains.findIndex(({ name }) => name === loss.name);
      const [gain] = place < 0 ? [] : gains.splice(place, 1);
      const item = this.find(loss, copy);
      if (!item) return loss.name;
      loss.gang.at('items', item.id).set(undefined);
      this.owners.set(item.id, null);
      if (gain) this.put(gain, item.id, price ?? item.price);
      return [];
    });
    for (const [place, gain] of gains.entries()) {
      const listed = gain.gang.at('prices', gain.name).value;
      this.put(gain, `${seed}/${gain.name}/${place}`, price ?? (typeof listed === 'number' && listed ? listed : null));
    }
    return missing;
  }

  private isIn(gang: Field, id: string, field: Field): boolean {
    return field.exists && (this.owners.has(id) ? this.owners.get(id) === gang : true);
  }

  private find({ gang, holder, name }: Move, copy: string | undefined): Item | undefined {
    const { parts } = gang.at('items');
    for (const id of copy ? [copy] : parts.keys()) {
      const field = parts.get(id);
      const item = field?.at('name').value === name && this.isIn(gang, id, field) && field.read();
      if (v.is(Item, item) && item.holder === holder) return item;
    }
    return undefined;
  }

  private put({ gang, holder, name }: Move, id: string, price: number | null): void {
    gang.at('items', id).set({ id, name, price, holder });
    this.owners.set(id, gang);
  }
}
