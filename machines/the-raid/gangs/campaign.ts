// Folds battles into gangs. All the gangs are folded together, as loot that one gains is loot that another loses.
import * as v from 'valibot';
import type { Field } from '../../kit/field';
import { at, clamp } from '../../kit/lists';
import type { Change, RecordKind } from '../../kit/records';
import { canImprove } from '../post-battle/advancements';
import { DEALS } from '../post-battle/dealings';
import { reputationAfter, total, type FighterSheet, type GangSheet } from '../rewards/sheet';
import { Characteristic, CHARACTERISTICS } from './characteristics';
import type { Delta, SeatDelta } from './deltas';
import { cardKey, GangEffect } from './effects';
import {
  characteristicOf,
  COUNTED_LISTS,
  fieldsOf,
  fighterFields,
  leadersOf,
  limited,
  noteKey,
  readFighter,
  readGang,
} from './fields';
import { LISTS, Mark } from './fighter';
import { Gang, type Battle, type Lapse } from './gang';
import { Items } from './items';
import { Recovery } from './recovery';

/** One gang during a fold. */
interface Side {
  readonly root: Field;
  readonly recovery: Recovery;
  readonly battles: Map<string, Battle>;
  /** The ids of the opponents against whom it has had the Diversity Incentive. */
  readonly met: Set<string>;
  /** The latest fighter to succeed a dead Leader, and the list of Leaders which that made. */
  succession?: { readonly id: string; readonly wasChampion: boolean; readonly leaders: unknown };
}

const parsed = new WeakMap<Change, GangEffect | undefined>();

/** Undefined for an effect that is damaged. */
function effectIn(change: Change): GangEffect | undefined {
  if (!parsed.has(change)) {
    const { success, output } = v.safeParse(GangEffect, change.effect);
    const seats = success ? [(output.sheets?.length ?? 0) - 1, ...output.deltas.map(({ seat }) => seat)] : [];
    parsed.set(change, success && seats.every((seat) => seat < change.records.length) ? output : undefined);
  }
  return parsed.get(change);
}

const isDiversity = ({ reason }: { reason: string }): boolean => reason === 'diversity';
const stepKey = ({ match, step }: Change): string => `${match} ${step}`;
const isPresent = (root: Field, id: string): boolean =>
  root.at('fighters', id).exists && root.at('fighters', id, 'id').exists;
const hasLivingLeader = (root: Field, except?: string): boolean =>
  leadersOf(root).some((id) => id !== except && readFighter(root, String(id))?.dead === false);

function setLeader(root: Field, id: string, isLeader: boolean): void {
  root.at('leaders').value = [...leadersOf(root).filter((each) => each !== id), ...(isLeader ? [id] : [])];
}

function lootIn({ itemsGained, itemsLost }: GangSheet, seat: number): SeatDelta[] {
  const moves = [...itemsGained.map((name) => ({ name, by: 1 })), ...itemsLost.map((name) => ({ name, by: -1 }))];
  return moves.map((move) => ({ seat, field: 'stash', ...move }));
}

class Campaign {
  private readonly sides = new Map<string, Side>();
  private readonly items = new Items();
  /** By `stepKey`, the change that counts for each step, and the sheets that have had their turn. */
  private readonly counted: ReadonlyMap<string, Change>;
  private readonly placed = new Set<string>();

  constructor(
    private readonly record: (id: string) => Field,
    counted: readonly Change[],
  ) {
    this.counted = new Map(counted.map((change) => [stepKey(change), change]));
  }

  apply(change: Change): void {
    const [effect, key] = [effectIn(change), stepKey(change)];
    const counted = this.counted.get(key);
    if (effect && !effect.sheets && counted === change) this.applyOutcome(change, effect);
    if (!effect?.sheets || this.placed.has(key)) return;
    // A sheet that is undone and applied again keeps its first place, before the battles that were fought since.
    this.placed.add(key);
    const standing = counted && effectIn(counted);
    if (standing) this.applySheets(counted, standing);
    else effect.sheets.forEach((sheet, seat) => this.side(at(change.records, seat)).recovery.pass(sheet, false));
  }

  valueOf(id: string): Gang | undefined {
    const { root, battles, recovery, succession } = this.side(id);
    // The old Leader may have been brought back to life on another phone.
    if (succession && succession.leaders === root.at('leaders').value && hasLivingLeader(root, succession.id)) {
      setLeader(root, succession.id, false);
      root.at('fighters', succession.id, 'champion').set(succession.wasChampion);
    }
    const gang = readGang(root, this.items.of(root));
    return gang && { ...gang, follows: recovery.open, battles: [...battles.values()] };
  }

  private side(id: string): Side {
    const root = this.record(id);
    const side = this.sides.get(id) ?? { root, recovery: new Recovery(root), battles: new Map(), met: new Set() };
    this.sides.set(id, side);
    return side;
  }

  private note({ records, match = '' }: Change, lapse: Lapse, seats: readonly number[]): void {
    for (const seat of new Set(seats)) this.side(at(records, seat)).battles.get(match)?.lapses.push(lapse);
  }

  private applySheets(change: Change, effect: GangEffect): void {
    const { sheets = [], deltas } = effect;
    sheets.forEach((sheet, seat) => this.applySheet(change, effect, sheet, seat));
    const loot = sheets.flatMap(lootIn);
    for (const name of this.items.move(change.records.map(this.record), loot, `${stepKey(change)} loot`)) {
      const seats = loot.flatMap((delta) => (delta.name === name ? delta.seat : []));
      this.note(change, { reason: 'item', name }, seats);
    }
    const kit = sheets.flatMap(({ fighters }, seat) =>
      fighters.flatMap(({ id, recruit }) =>
        (recruit?.equipment ?? []).map((name) => ({ seat, id, field: 'equipment', name, by: 1 }) as const),
      ),
    );
    this.items.move(change.records.map(this.record), kit, `${stepKey(change)} recruits`);
    this.applyDeltas(change, { deltas });
  }

  private applySheet(change: Change, { costs }: GangEffect, sheet: GangSheet, seat: number): void {
    const side = this.side(at(change.records, seat));
    const { root, recovery, battles, met } = side;
    const { opponent, fighters } = sheet;
    const claims = [...sheet.reputation, ...fighters.flatMap(({ xp }) => xp)].some(isDiversity);
    const paidDiversity = claims && !met.has(opponent.id);
    const due = <T extends { reason: string }>(lines: T[]): T[] =>
      lines.filter((line) => paidDiversity || !isDiversity(line));
    if (claims) met.add(opponent.id);

    const reputation = root.at('reputation');
    const before = limited(reputation, 1, Infinity) ?? 1;
    const after = reputationAfter(before, due(sheet.reputation));
    reputation.add(after - (typeof reputation.value === 'number' ? reputation.value : before));
    root.at('credits').add(sheet.credits);
    root.at('fought', opponent.id).set(true);
    const lapses: Lapse[] = claims && !paidDiversity ? [{ reason: 'diversity' }] : [];
    const key = change.match ?? '';
    battles.set(key, { key, sheet, reputation: [before, after], paidDiversity, captives: [], lapses });

    recovery.pass(sheet, true);
    for (const line of fighters) {
      const { id, name, xp, injury, edits } = line;
      this.writeCard(root, line, costs?.[cardKey(seat, id)]);
      if (!isPresent(root, id) && (xp.length > 0 || injury || edits)) lapses.push({ reason: 'fighter', name });
      root.at('fighters', id, 'xp').add(total(due(xp)));
      const note = injury?.note.trim();
      if (note) root.at('fighters', id, 'battleNotes', noteKey(key, note)).set(note);
      for (const field of Mark.options) if (injury?.[field]) this.applyDelta(side, key, { id, field, by: 1 });
    }
  }

  /** A recruit's card, and what was corrected on a card in the battle. `wasCost` is the cost that was corrected. */
  private writeCard(root: Field, { id, recruit, edits = {} }: FighterSheet, wasCost: number | undefined): void {
    const card = root.at('fighters', id);
    if (recruit) card.set(fighterFields(recruit, undefined));
    if (recruit?.leader) setLeader(root, id, true);
    for (const [field, value] of Object.entries(edits)) {
      const now = card.at(field).value;
      if (field === 'leader') setLeader(root, id, value === true);
      // The cost may have risen meanwhile, with equipment that was bought or added by hand.
      else if (field === 'cost' && typeof value === 'number' && typeof now === 'number' && wasCost !== undefined) {
        card.at(field).add(now === value ? 0 : value - wasCost);
      } else if (!LISTS.some((list) => list === field)) card.at(field).set(value);
    }
  }

  /** An outcome that can no longer happen counts for nothing, so no credits or XP are paid for it. */
  private applyOutcome(change: Change, effect: GangEffect): void {
    const lapse = this.lapseOf(change, effect);
    if (lapse)
      return this.note(
        change,
        lapse,
        effect.deltas.map(({ seat }) => seat),
      );
    const { seat = 0, id = '' } = effect.deltas[0] ?? {};
    const side = this.side(at(change.records, seat));
    const wasChampion = side.root.at('fighters', id, 'champion').value === true;
    this.applyDeltas(change, effect);
    if (effect.code === 'succeeds') side.succession = { id, wasChampion, leaders: side.root.at('leaders').value };
    if (effect.name && effect.price) side.root.at('prices', effect.name).set(effect.price);
  }

  private lapseOf({ records }: Change, { code, name, who, copy, deltas }: GangEffect): Lapse | undefined {
    const isTrade = code === 'sold-item' || code === 'equipped' || code === 'stashed';
    if (isTrade && !this.items.canMove(records.map(this.record), deltas, copy)) return { reason: 'item', name };
    const { seat = 0, id } = deltas.find((delta) => delta.id) ?? {};
    const root = this.record(at(records, seat));
    if (!code || !id) return undefined;
    if (!isPresent(root, id)) return { reason: 'fighter', name: who };
    if (code === 'succeeds') return hasLivingLeader(root) ? { reason: 'leader', name: who } : undefined;
    const card = root.at('fighters', id);
    if (DEALS.some((deal) => deal === code)) {
      return card.at('captured').value && !card.at('dead').value ? undefined : { reason: 'captive', name: who };
    }
    const taken = deltas.find(({ field }) => field === 'advancements')?.name;
    const fighter = v.is(Characteristic, taken) && readFighter(root, id);
    const isPast = fighter
      ? !canImprove(fighter, taken)
      : (taken === 'champion' || taken === 'specialist') && card.at(taken).value;
    return isPast ? { reason: 'limit', name: who } : undefined;
  }

  private applyDeltas(change: Change, effect: GangEffect): void {
    this.items.move(change.records.map(this.record), effect.deltas, stepKey(change), effect);
    for (const delta of effect.deltas)
      this.applyDelta(this.side(at(change.records, delta.seat)), change.match ?? '', delta);
  }

  private applyDelta({ root, recovery, battles }: Side, match: string, { id, field, name = '', by }: Delta): void {
    if (field === 'credits') return root.at(field).add(by);
    if (!id || field === 'stash' || field === 'equipment') return;
    const card = root.at('fighters', id);
    if (field === 'xp' || field === 'cost') return card.at(field).add(by);
    if (field === 'leader') return setLeader(root, id, by > 0);
    if (field === 'recovery' && by > 0) return recovery.begin(id, match);
    if (field === 'captured' && by > 0) battles.get(match)?.captives.push(id);
    if (COUNTED_LISTS.some((list) => list === field)) {
      const copies = card.at(field, name);
      return copies.add(Math.max(by, -Number(copies.value ?? 0)));
    }
    if (!v.is(Characteristic, field)) return card.at(field).set(by > 0);
    const [now, { best, worst }] = [characteristicOf(card, field), CHARACTERISTICS[field]];
    if (now !== null) card.at(field).add(clamp(now + by, Math.min(best, worst, now), Math.max(best, worst, now)) - now);
  }
}

export const GANG: RecordKind<Gang> = {
  schema: Gang,
  lastUsed: ['playerId', 'prices'],
  effects: { fieldsOf, begin: (record, counted) => new Campaign(record, counted) },
};
