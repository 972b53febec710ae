// Folds battles into gangs. All the gangs are folded together, as loot that one gains is loot that another loses.
import type { Field } from '../../kit/field';
import { at, sum } from '../../kit/lists';
import type { Change, RecordKind } from '../../kit/records';
import { handoverTurns, Holders, type Contest } from '../campaigns/holders';
import { turfId } from '../campaigns/turf';
import type { GangSheet } from '../rewards/sheet';
import type { SeatDelta } from './deltas';
import { cardKey, effectIn, type GangEffect } from './effects';
import { fieldsOf } from './fields';
import { FoldingGang } from './folding-gang';
import { Gang, type Lapse } from './gang';
import { Items } from './items';

/** A step of a match, with its gangs by seat. */
interface Step extends GangEffect {
  readonly match: string;
  readonly key: string;
  readonly gangs: readonly FoldingGang[];
  readonly roots: readonly Field[];
}

/** Credits that a gang collected from a Turf, after a battle that was for one. */
interface Income {
  readonly contest: Contest;
  readonly gang: FoldingGang;
  readonly name: string;
  readonly amount: number;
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

class FoldingGangs {
  private readonly gangs = new Map<string, FoldingGang>();
  private readonly items = new Items();
  /** By each step's key, the change that counts for it. */
  private readonly counted: ReadonlyMap<string, Change>;
  /** The keys of the steps that have been applied. */
  private readonly applied = new Set<string>();
  /** Steps of the latest battle that were undone at this point of the fold, and have been entered again since. */
  private reentered: Step[] = [];
  private readonly contests: Contest[] = [];
  private readonly incomes: Income[] = [];
  private holders: Holders | undefined;

  constructor(
    private readonly record: (id: string) => Field,
    counted: readonly Change[],
    private readonly ids: () => readonly string[],
  ) {
    this.counted = new Map(counted.map((change) => [keyOf(change), change]));
  }

  /** What is undone and entered again keeps its first place, before the battles that were fought since. */
  apply(change: Change): void {
    const step = this.stepIn(change);
    if (!step) return;
    // Where a stand-in is ahead of the log, the log gives the sheet and the stand-in gives its own gang's later steps.
    const logged = change.standIn && step.sheets && this.counted.get(`${step.match} sheet`);
    if (logged) return this.counted.get(step.key) && this.apply(logged);
    for (const earlier of this.reentered) {
      if (earlier.match !== step.match && !this.applied.has(earlier.key) && !this.lapseOf(earlier))
        this.applyOutcome(earlier);
    }
    this.reentered = this.reentered.filter(({ match }) => match === step.match);
    if (this.applied.has(step.key)) return;
    const counted = this.counted.get(step.key);
    const standing = counted === change ? step : counted && this.stepIn(counted);
    if (step.sheets) {
      this.applied.add(step.key);
      if (standing) this.applySheets(standing);
      else step.sheets.forEach((sheet, seat) => at(step.gangs, seat).recovery.pass(sheet, false));
    } else if (standing === step) this.applyOutcome(step);
    else if (standing) this.reentered.push(standing);
  }

  valueOf(id: string): Gang | undefined {
    const holders = (this.holders ??= this.settleTurf());
    const gang = this.gang(id).read(this.items.of(this.record(id)));
    return gang && { ...gang, ...holders.of(id, this.record(id)) };
  }

  private settleTurf(): Holders {
    const holders = new Holders(new Map(this.ids().map((id) => [id, this.record(id)])), this.contests);
    for (const { match, gangIds, turf } of holders.lapsed) {
      for (const id of gangIds) this.gang(id).note(match, { reason: 'turf', name: turf.name });
    }
    const { lapsed, names } = holders;
    for (const { contest, gang, name, amount } of this.incomes) {
      const { id, campaignId } = contest.turf;
      if (!lapsed.includes(contest) || names.idOf(turfId(campaignId, name)) !== names.idOf(id)) continue;
      gang.root.at('credits').add(-amount);
      gang.note(contest.match, { reason: 'income', name });
    }
    return holders;
  }

  /** The turn of the last thing that these gangs have done with a Turf so far. */
  private lastTurn(id: string, gangIds: readonly string[]): number {
    const fought = this.contests.filter(
      (each) => each.turf.id === id && each.gangIds.some((one) => gangIds.includes(one)),
    );
    const handed = gangIds.flatMap((gangId) => handoverTurns(this.record(gangId), id));
    return Math.max(0, ...fought.map(({ turn }) => turn), ...handed);
  }

  /** Income rests on its battle's contest, unless the gang has come by the Turf in another way since. */
  private noteIncome({ match, name, deltas, gangs }: Step): void {
    const [contest, seat] = [this.contests.findLast((each) => each.match === match), deltas[0]?.seat ?? 0];
    if (!contest || !name || this.lastTurn(contest.turf.id, contest.gangIds.slice(seat, seat + 1)) > contest.turn)
      return;
    this.incomes.push({ contest, name, gang: at(gangs, seat), amount: sum(deltas.map(({ by }) => by)) });
  }

  /** A battle comes after whatever its own gangs did with the Turf before its sheet was applied. */
  private noteContest({ match, stake: turf, isStakeCorrected, sheets = [] }: Step): void {
    if (!turf) return;
    const gangIds = sheets.map(({ gangId }) => gangId);
    // What was done with the Turf before a stake was corrected has taken the next turn, so the battle goes before that.
    const turn = Math.max(turf.turn + (isStakeCorrected ? 0.5 : 1), this.lastTurn(turf.id, gangIds));
    const winners = sheets.filter(({ result }) => result?.outcome === 'won');
    this.contests.push({ match, turf, gangIds, turn, winner: winners.length === 1 ? winners[0]?.gangId : undefined });
  }

  private gang(id: string): FoldingGang {
    const gang = this.gangs.get(id) ?? new FoldingGang(this.record(id));
    this.gangs.set(id, gang);
    return gang;
  }

  private stepIn(change: Change): Step | undefined {
    const [effect, gangs] = [effectIn(change), change.records.map((id) => this.gang(id))];
    const isStoodIn = ({ seat }: SeatDelta): boolean =>
      !change.standIn && !effect?.sheets && this.counted.has(`${change.match} sequence/${change.records[seat]}`);
    return (
      effect && {
        ...effect,
        deltas: effect.deltas.filter((delta) => !isStoodIn(delta)),
        match: change.match ?? '',
        key: keyOf(change),
        gangs,
        roots: gangs.map(({ root }) => root),
      }
    );
  }

  private applySheets(step: Step): void {
    const { match, key, gangs, roots, sheets = [], cards } = step;
    sheets.forEach((sheet, seat) => at(gangs, seat).applySheet(match, sheet, (id) => cards?.[cardKey(seat, id)]));
    const loot = sheets.flatMap(lootIn);
    for (const name of this.items.move(roots, loot, `${key} loot`)) {
      const concerned = gangs.filter((_, seat) => loot.some((delta) => delta.seat === seat && delta.name === name));
      for (const gang of concerned) gang.note(match, { reason: 'item', name });
    }
    this.items.move(roots, sheets.flatMap(recruitsItemsIn), `${key} recruits`);
    this.applyDeltas(step);
    this.noteContest(step);
  }

  /** Why an outcome can't happen at this point of the fold, if it can't. */
  private lapseOf(step: Step): Lapse | undefined {
    const { gangs, roots, code, name, copy, deltas, hired } = step;
    if (hired) return at(gangs, hired.seat).isFull ? { reason: 'full', name: hired.fighter.name } : undefined;
    const isTrade = code === 'sold-item' || code === 'equipped' || code === 'stashed';
    if (isTrade && !this.items.canMove(roots, deltas, copy)) return { reason: 'item', name };
    const { seat = 0, id } = deltas.find((delta) => delta.id) ?? {};
    return id && code ? at(gangs, seat).lapseOf(step, id) : undefined;
  }

  /** An outcome that lapses counts for nothing, so no credits or XP are paid for it. */
  private applyOutcome(step: Step): void {
    const { match, key, gangs, code, name, price, deltas, hired } = step;
    const { seat = 0, id } = deltas[0] ?? {};
    const lapse = this.lapseOf(step);
    this.applied.add(key);
    const concerned = new Set((hired ? [hired] : deltas).map((each) => at(gangs, each.seat)));
    if (lapse) return concerned.forEach((gang) => gang.note(match, lapse));
    if (hired) at(gangs, hired.seat).hire(match, hired.fighter);
    if (code === 'succeeds' && id) at(gangs, seat).succeed(id);
    else this.applyDeltas(step);
    if (code === 'income') this.noteIncome(step);
    if (name && price) at(gangs, seat).root.at('prices', name).set(price);
  }

  private applyDeltas(step: Step): void {
    this.items.move(step.roots, step.deltas, step.key, step);
    for (const delta of step.deltas) at(step.gangs, delta.seat).applyDelta(step.match, delta);
  }
}

/** Items and Turf that are taken, and dealings over a fighter, count only if the other gang has them. */
function links(change: Change): boolean {
  const { sheets, stake, deltas = [] } = effectIn(change) ?? {};
  return sheets
    ? !!stake || sheets.some(({ itemsLost }) => itemsLost.length > 0)
    : new Set(deltas.map(({ seat }) => seat)).size > 1;
}

function totalsOf(steps: readonly Change[], gang: string): Record<string, number> {
  const totals = new Map<string, number>();
  const add = (key: string, by: number): unknown => totals.set(key, (totals.get(key) ?? 0) + by);
  for (const step of steps) {
    const { sheets, deltas = [] } = effectIn(step) ?? {};
    if (sheets) add('sheet', 1);
    else
      for (const { seat, id, field, name, by } of deltas)
        if (step.records[seat] === gang) add([id, field, name].join(), by);
  }
  return Object.fromEntries([...totals].filter(([, total]) => total !== 0));
}

export const GANG: RecordKind<Gang> = {
  schema: Gang,
  lastUsed: ['playerId', 'prices'],
  partOf: ({ campaignId }) => (campaignId ? [campaignId] : []),
  effects: { fieldsOf, links, totalsOf, begin: (...parts) => new FoldingGangs(...parts) },
};
