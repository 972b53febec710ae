// Folds battles into gangs. All the gangs are folded together, as loot that one gains is loot that another loses.
import type { Field } from '../../kit/field';
import { at } from '../../kit/lists';
import type { Change, RecordKind } from '../../kit/records';
import type { GangSheet } from '../rewards/sheet';
import type { SeatDelta } from './deltas';
import { cardKey, effectIn, type GangEffect } from './effects';
import { fieldsOf } from './fields';
import { FoldingGang } from './folding-gang';
import { Gang } from './gang';
import { Items } from './items';

/** A step of a match, with its gangs by seat. */
interface Step extends GangEffect {
  readonly match: string;
  readonly key: string;
  readonly gangs: readonly FoldingGang[];
  readonly roots: readonly Field[];
}

const keyOf = ({ match, step }: Change): string => `${match} ${step}`;

function lootIn({ itemsGained, itemsLost }: GangSheet, seat: number): SeatDelta[] {
  const moves = [...itemsGained.map((name) => ({ name, by: 1 })), ...itemsLost.map((name) => ({ name, by: -1 }))];
  return moves.map((move) => ({ seat, field: 'stash', ...move }));
}

function recruitsItemsIn({ fighters }: GangSheet, seat: number): SeatDelta[] {
  return fighters.flatMap(({ id, recruit }) =>
    (recruit?.equipment ?? []).map((name): SeatDelta => ({ seat, id, field: 'equipment', name, by: 1 })),
  );
}

class Campaign {
  private readonly gangs = new Map<string, FoldingGang>();
  private readonly items = new Items();
  /** By each step's key, the change that counts for it. */
  private readonly counted: ReadonlyMap<string, Change>;
  /** The keys of the reward sheets that the fold has come to. */
  private readonly reached = new Set<string>();

  constructor(
    private readonly record: (id: string) => Field,
    counted: readonly Change[],
  ) {
    this.counted = new Map(counted.map((change) => [keyOf(change), change]));
  }

  apply(change: Change): void {
    const step = this.stepIn(change);
    if (!step || this.reached.has(step.key)) return;
    const counted = this.counted.get(step.key);
    if (!step.sheets) return counted === change ? this.applyOutcome(step) : undefined;
    // A sheet that is undone and applied again keeps its first place, before the battles that were fought since.
    this.reached.add(step.key);
    const standing = counted && this.stepIn(counted);
    if (standing) this.applySheets(standing);
    else step.sheets.forEach((sheet, seat) => at(step.gangs, seat).recovery.pass(sheet, false));
  }

  valueOf(id: string): Gang | undefined {
    return this.gang(id).read(this.items.of(this.record(id)));
  }

  private gang(id: string): FoldingGang {
    const gang = this.gangs.get(id) ?? new FoldingGang(this.record(id));
    this.gangs.set(id, gang);
    return gang;
  }

  private stepIn(change: Change): Step | undefined {
    const [effect, gangs] = [effectIn(change), change.records.map((id) => this.gang(id))];
    return (
      effect && {
        ...effect,
        match: change.match ?? '',
        key: keyOf(change),
        gangs,
        roots: gangs.map(({ root }) => root),
      }
    );
  }

  private applySheets(step: Step): void {
    const { match, key, gangs, roots, sheets = [], costs } = step;
    sheets.forEach((sheet, seat) => at(gangs, seat).applySheet(match, sheet, (id) => costs?.[cardKey(seat, id)]));
    const loot = sheets.flatMap(lootIn);
    for (const name of this.items.move(roots, loot, `${key} loot`)) {
      const concerned = gangs.filter((_, seat) => loot.some((delta) => delta.seat === seat && delta.name === name));
      for (const gang of concerned) gang.note(match, { reason: 'item', name });
    }
    this.items.move(roots, sheets.flatMap(recruitsItemsIn), `${key} recruits`);
    this.applyDeltas(step);
  }

  /** An outcome that can no longer happen counts for nothing, so no credits or XP are paid for it. */
  private applyOutcome(step: Step): void {
    const { match, gangs, roots, code, name, copy, price, deltas } = step;
    const { seat = 0, id } = deltas.find((delta) => delta.id) ?? deltas[0] ?? {};
    const gang = at(gangs, seat);
    const isTrade = code === 'sold-item' || code === 'equipped' || code === 'stashed';
    const isItemGone = isTrade && !this.items.canMove(roots, deltas, copy);
    const lapse = isItemGone ? ({ reason: 'item', name } as const) : id && code && gang.lapseOf(step, id);
    if (lapse) {
      for (const each of new Set(deltas.map((delta) => at(gangs, delta.seat)))) each.note(match, lapse);
    } else if (code === 'succeeds' && id) gang.succeed(id);
    else this.applyDeltas(step);
    if (!lapse && name && price) gang.root.at('prices', name).set(price);
  }

  private applyDeltas(step: Step): void {
    this.items.move(step.roots, step.deltas, step.key, step);
    for (const delta of step.deltas) at(step.gangs, delta.seat).applyDelta(step.match, delta);
  }
}

export const GANG: RecordKind<Gang> = {
  schema: Gang,
  lastUsed: ['playerId', 'prices'],
  effects: { fieldsOf, begin: (record, counted) => new Campaign(record, counted) },
};
