import * as v from 'valibot';
import type { Field } from '../../kit/field';
import { clamp } from '../../kit/lists';
import { canImprove } from '../post-battle/advancements';
import { DEALS } from '../post-battle/dealings';
import { reputationAfter, total, type FighterSheet, type GangSheet } from '../rewards/sheet';
import type { Delta } from './deltas';
import type { GangEffect } from './effects';
import * as fields from './fields';
import { Characteristic, CHARACTERISTICS, HireCard, LISTS, Mark, type Fighter } from './fighter';
import { FIGHTER_LIMIT, type Battle, type Gang, type Item, type Lapse } from './gang';
import { Recovery } from './recovery';

const isDiversity = ({ reason }: { reason: string }): boolean => reason === 'diversity';

type Card = Readonly<Record<string, unknown>>;

/** Makes a battle's correction of a field from `was` to `value`. It is false if the players have typed another value since. */
function correct(field: Field, was: unknown, value: unknown, isCost: boolean): boolean {
  const now = field.value;
  const isTyped = now === field.typed;
  if (was === undefined || now === was) field.set(value);
  else if (isTyped && now === value) return true;
  // What battles have added meanwhile stays, and so does what the players have added to a cost.
  else if (typeof now === 'number' && typeof was === 'number' && typeof value === 'number' && (isCost || !isTyped)) {
    field.add(value - was);
  } else return now === value;
  return true;
}

/** One gang during a fold, and what battles do to it apart from moving items. */
export class FoldingGang {
  readonly recovery: Recovery;
  private readonly battles = new Map<string, Battle>();
  private readonly hires: HireCard[] = [];
  /** The ids of the opponents against whom it has had the Diversity Incentive. */
  private readonly met = new Set<string>();
  /** The latest fighter to succeed a dead Leader, and the list of Leaders which that made. */
  private succession?: { readonly id: string; readonly wasChampion: boolean; readonly leaders: unknown };

  constructor(readonly root: Field) {
    this.recovery = new Recovery(root);
  }

  read(items: Item[]): Gang | undefined {
    const { root, succession, hires } = this;
    // The old Leader may have been brought back to life on another phone.
    if (succession && succession.leaders === root.at('leaders').value && this.hasLivingLeader(succession.id)) {
      this.setLeader(succession.id, false);
      root.at('fighters', succession.id, 'champion').set(succession.wasChampion);
    }
    const gang = fields.readGang(root, items);
    return (
      gang && {
        ...gang,
        follows: this.recovery.open,
        battles: [...this.battles.values()],
        ...(hires.length > 0 && { hires }),
      }
    );
  }

  note(match: string, lapse: Lapse): void {
    this.battles.get(match)?.lapses.push(lapse);
  }

  /** `cardBefore` gives what a fighter's corrected fields held when the battle began. */
  applySheet(key: string, sheet: GangSheet, cardBefore: (id: string) => Card | undefined): void {
    const { root } = this;
    const { opponent, fighters } = sheet;
    const claimsDiversity = [...sheet.reputation, ...fighters.flatMap(({ xp }) => xp)].some(isDiversity);
    const paidDiversity = claimsDiversity && !this.met.has(opponent.id);
    const due = <T extends { reason: string }>(lines: T[]): T[] =>
      lines.filter((line) => paidDiversity || !isDiversity(line));
    if (claimsDiversity) this.met.add(opponent.id);

    const reputation = root.at('reputation');
    const before = fields.limited(reputation, 1, Infinity) ?? 1;
    const after = reputationAfter(before, due(sheet.reputation));
    reputation.add(after - (typeof reputation.value === 'number' ? reputation.value : before));
    root.at('credits').add(sheet.credits);
    root.at('fought', opponent.id).set(true);
    const lapses: Lapse[] = claimsDiversity && !paidDiversity ? [{ reason: 'diversity' }] : [];
    this.battles.set(key, { key, sheet, reputation: [before, after], paidDiversity, lapses });

    this.recovery.pass(sheet, true);
    for (const line of fighters) {
      const { id, name, xp, injury, edits } = line;
      if (!this.writeCard(line, cardBefore(id)) && this.has(id)) lapses.push({ reason: 'card', name });
      if (!this.has(id) && (xp.length > 0 || injury || edits)) lapses.push({ reason: 'fighter', name });
      root.at('fighters', id, 'xp').add(total(due(xp)));
      const note = injury?.note.trim();
      if (note) root.at('fighters', id, 'battleNotes', fields.noteKey(key, note)).set(note);
      for (const field of Mark.options) if (injury?.[field]) this.applyDelta(key, { id, field, by: 1 });
    }
  }

  applyDelta(match: string, { id, field, name = '', by }: Delta): void {
    if (field === 'credits') return this.root.at(field).add(by);
    if (!id || field === 'stash' || field === 'equipment') return;
    const card = this.root.at('fighters', id);
    if (field === 'xp' || field === 'cost') return card.at(field).add(by);
    if (field === 'leader') return this.setLeader(id, by > 0);
    if (field === 'recovery' && by > 0) return this.recovery.begin(id, match);
    if (field === 'captor') return card.at(field).set(name);
    if (field === 'captured' && by > 0) card.at('captor').set(this.battles.get(match)?.sheet.opponent.id);
    if (fields.COUNTED_LISTS.some((list) => list === field)) {
      const copies = card.at(field, name);
      return copies.add(Math.max(by, -Number(copies.value ?? 0)));
    }
    if (!v.is(Characteristic, field)) return card.at(field).set(by > 0);
    const [now, { best, worst }] = [fields.characteristicOf(card, field), CHARACTERISTICS[field]];
    if (now !== null) card.at(field).add(clamp(now + by, Math.min(best, worst, now), Math.max(best, worst, now)) - now);
  }

  get isFull(): boolean {
    const { parts } = this.root.at('fighters');
    return parts.size >= FIGHTER_LIMIT && [...parts.keys()].filter((id) => this.has(id)).length >= FIGHTER_LIMIT;
  }

  hire(match: string, fighter: Fighter): void {
    const isSecondLeader = fighter.leader && this.hasLivingLeader(fighter.id);
    if (isSecondLeader) this.note(match, { reason: 'leader', name: fighter.name });
    this.join({ ...fighter, leader: fighter.leader && !isSecondLeader });
    this.hires.push(v.parse(HireCard, { ...fighter, cost: fighter.cost ?? 0 }));
  }

  succeed(id: string): void {
    const champion = this.root.at('fighters', id, 'champion');
    this.setLeader(id, true);
    this.succession = { id, wasChampion: champion.value === true, leaders: this.root.at('leaders').value };
    champion.set(false);
  }

  /** Why an outcome can no longer happen to this fighter, if it can't. */
  lapseOf({ code, who: name, deltas }: GangEffect, id: string): Lapse | undefined {
    if (!this.has(id)) return { reason: 'fighter', name };
    if (code === 'succeeds') return this.hasLivingLeader() ? { reason: 'leader', name } : undefined;
    const is = (field: string): boolean => this.root.at('fighters', id, field).value === true;
    if (DEALS.some((deal) => deal === code))
      return is('captured') && !is('dead') ? undefined : { reason: 'captive', name };
    const taken = deltas.find(({ field }) => field === 'advancements')?.name;
    const fighter = v.is(Characteristic, taken) && fields.readFighter(this.root, id);
    const isAtLimit = fighter
      ? !canImprove(fighter, taken)
      : (taken === 'champion' || taken === 'specialist') && is(taken);
    return isAtLimit ? { reason: 'limit', name } : undefined;
  }

  /** A recruit's card, and what was corrected on a card in the battle. It is false if a correction couldn't be made. */
  private writeCard({ id, recruit, edits = {} }: FighterSheet, before: Card = {}): boolean {
    const card = this.root.at('fighters', id);
    if (recruit) this.join({ ...recruit, id });
    if (edits.leader !== undefined) this.setLeader(id, edits.leader);
    return Object.entries(edits)
      .filter(([field]) => field !== 'leader' && !LISTS.some((list) => list === field))
      .map(([field, value]) => correct(card.at(field), before[field], value, field === 'cost'))
      .every(Boolean);
  }

  private join(fighter: Fighter): void {
    this.root.at('fighters', fighter.id).set(fields.fighterFields(fighter));
    if (fighter.leader) this.setLeader(fighter.id, true);
  }

  private has(id: string): boolean {
    return this.root.at('fighters', id).exists && this.root.at('fighters', id, 'id').exists;
  }

  private hasLivingLeader(except?: string): boolean {
    return fields
      .leadersOf(this.root)
      .some((id) => id !== except && fields.readFighter(this.root, String(id))?.dead === false);
  }

  private setLeader(id: string, isLeader: boolean): void {
    const others = fields.leadersOf(this.root).filter((each) => each !== id);
    this.root.at('leaders').value = isLeader ? [...others, id] : others;
  }
}
