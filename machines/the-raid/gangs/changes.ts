// Whatever the Post-Battle Sequence does to a gang is an amount added to something, so it can be summed, paid in
// part, and taken back without touching the players' own edits.
import * as v from 'valibot';
import { Integer, Name } from '../../kit/events';
import { clamp, sum } from '../../kit/lists';
import { Characteristic } from './characteristics';
import { LISTS, Mark, RANKS, type Fighter } from './fighter';
import type { Roster } from './gang';

export const Change = v.object({
  /** The fighter's. Without it, the change is to the gang. */
  id: v.optional(Name),
  field: v.picklist([
    'credits',
    'stash',
    'prices',
    'xp',
    'cost',
    ...Characteristic.options,
    ...LISTS,
    ...RANKS,
    ...Mark.options,
  ]),
  /** The entry of a list, or the item whose price it is. */
  name: v.optional(Name),
  /** For a list, the number of copies. For a rank or a mark, 1 gives it and −1 takes it away. */
  by: Integer,
});
export type Change = v.InferOutput<typeof Change>;
type Target = Omit<Change, 'by'>;

export function amountIn(changes: readonly Change[], { id, field, name }: Target): number {
  return sum(changes.map((each) => (each.id === id && each.field === field && each.name === name ? each.by : 0)));
}

/** One change for each thing that is changed. */
export function summed(changes: readonly Change[]): Change[] {
  const totals = new Map<string, Change>();
  for (const { id, field, name, by } of changes) {
    const key = JSON.stringify([id, field, name]);
    totals.set(key, { ...(id && { id }), field, ...(name && { name }), by: by + (totals.get(key)?.by ?? 0) });
  }
  return [...totals.values()].filter(({ by }) => by !== 0);
}

export function difference(due: readonly Change[], paid: readonly Change[]): Change[] {
  return summed([...due, ...paid.map((change) => ({ ...change, by: -change.by }))]);
}

export function priceOf({ prices = {} }: Pick<Roster, 'prices'>, item: string): number | undefined {
  return Object.hasOwn(prices, item) ? prices[item] : undefined;
}

/** A field's new value, and how much of the change it took. Nothing goes under 0, and an unknown figure takes none. */
function shifted(value: unknown, { name = '', by }: Change): [value: unknown, by: number] {
  if (Array.isArray(value)) {
    const held = value.filter((each) => each === name).length;
    const taken = Math.max(by, -held);
    let seen = 0;
    const padded = [...value, ...Array<string>(Math.max(0, taken)).fill(name)];
    return [padded.filter((each) => each !== name || ++seen <= held + taken), taken];
  }
  if (typeof value === 'boolean') {
    const now = clamp(Number(value) + by, 0, 1);
    return [now === 1, now - Number(value)];
  }
  return typeof value === 'number' ? [Math.max(0, value + by), Math.max(by, -value)] : [value, 0];
}

function withChange<G extends Roster>(gang: G, change: Change): [gang: G, by: number] {
  const { id, field, name = '' } = change;
  if (field === 'prices') {
    const { [name]: _old, ...others } = gang.prices ?? {};
    const old = priceOf(gang, name) ?? 0;
    const price = Math.max(0, old + change.by);
    return [{ ...gang, prices: price > 0 ? { ...others, [name]: price } : others }, price - old];
  }
  if (field === 'credits' || field === 'stash') {
    const [value, by] = shifted(gang[field], change);
    return [{ ...gang, [field]: value }, by];
  }
  const place = gang.fighters.findIndex((fighter) => fighter.id === id);
  const fighter: Fighter | undefined = gang.fighters[place];
  if (!fighter) return [gang, 0];
  const [value, by] = shifted(fighter[field], change);
  return [{ ...gang, fighters: gang.fighters.with(place, { ...fighter, [field]: value }) }, by];
}

/** The gang with as much of the changes as it can take, and what that came to. */
export function withChanges<G extends Roster>(before: G, changes: readonly Change[]): { gang: G; made: Change[] } {
  let gang = before;
  const made = changes.map((change) => {
    const [next, by] = withChange(gang, change);
    gang = next;
    return { ...change, by };
  });
  return { gang, made };
}
