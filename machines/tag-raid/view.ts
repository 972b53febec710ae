import * as v from 'valibot';
import { innermost } from '../kit/chart';
import type { Player } from '../kit/events';
import { at } from '../kit/lists';
import { declaredOutcome, type Line, type Standing } from '../kit/standing';
import type { Arrival } from './arrival';
import { diedIn, type Context, type OpenOrder, type Tokens } from './context';
import { withPendingCards } from './corrections';
import { isSplit, splits, type Death } from './death';
import { endReasons, ranks, type EndReason } from './ending';
import type { Command } from './events';
import type { State } from './machine';
import { overkill, type Aim } from './open-order';
import type { Hit, Report, Target } from './order';
import { holdings, Source, type BeastState, type Miner } from './position';
import { CORPORATIONS, type Beast, type Figure, type Tag } from './cards';
import type { Question } from './revision/events';
import { surplus, type HeldTool } from './tools';
import { plus, size, type Units } from './units';

/** The chart's innermost states. */
const StepName = v.picklist([
  'setup',
  'deployment',
  'event',
  'beastEvent',
  'turn',
  'endOfRound',
  'beastKilled',
  'targetReached',
  'lastEvent',
  'declared',
  'abandoned',
]);
export type StepName = v.InferOutput<typeof StepName>;

export interface MinerView extends Miner, Player {
  readonly seat: number;
  readonly tag: Tag;
  /** The card's figures that have been corrected in this match. */
  readonly corrected: readonly Figure[];
  /** The "Ranged Attack −3" Trait. */
  readonly hardToHit: boolean;
  /** Whether it died in the open Order. */
  readonly died: boolean;
  /** The Scoring Zone and the Warehouse, by kind and together. */
  readonly held: Units;
  readonly total: number;
  /** What the open Order has done to the total. */
  readonly change: number;
  readonly tools: HeldTool[];
  readonly lootTools: HeldTool[];
  /** The ids of the Tools that it has held in this match, and holds no longer. */
  readonly lostTools: readonly string[];
  /** How many of its Tools don't fit its Tool Slots. */
  readonly surplus: number;
  /** The Containers that it has drawn from this Round. */
  readonly drawn: readonly number[];
  readonly lootSize: number;
  readonly warehouseSize: number;
  readonly rank: number;
  readonly orders: Tokens;
  readonly arrival: Arrival | null;
  readonly respawning: boolean;
}

export interface BeastView extends BeastState {
  /** The id of its record. */
  readonly id: string;
  readonly card: Beast;
  readonly corrected: readonly Figure[];
  readonly deployed: boolean;
  /** Whether it can wound and be wounded. One that dies in the open Order still strikes back in it. */
  readonly fights: boolean;
}

interface DeathView extends Death {
  /** Every half that the owner could keep. */
  readonly splits: readonly Units[];
  /** The half that they chose is no longer legal. */
  readonly overtaken: boolean;
  /** They have a choice, and haven't made it. */
  readonly isOpen: boolean;
}

interface OrderView {
  readonly hits: readonly Hit[];
  readonly report: Report;
  readonly rolled: boolean;
  readonly deaths: readonly DeathView[];
  /** The hits that would change nothing in this Order, because their target has died. */
  readonly overkill: readonly Aim[];
}

type Shown =
  | 'timeline'
  | 'accessPoints'
  | 'rulings'
  | 'target'
  | 'eventsLeft'
  | 'eventsThisRound'
  | 'round'
  | 'active'
  | 'acted'
  | 'pins'
  | 'toolCards'
  | 'rolledWith';

export interface View extends Pick<Context, Shown> {
  readonly step: StepName;
  /** Tells this step of the Round from every other in the match. No correction changes it. */
  readonly stepKey: string;
  /** Tells the roll that would be made now from every other in the match. No correction changes it. */
  readonly moment: string;
  /** What a correction must be told before it can be made. */
  readonly question: Question | null;
  /** In a match on several phones, the seat whose phone made that correction, or null for one that has no seat. */
  readonly askedBy: number | null | undefined;
  /** By seat. */
  readonly miners: readonly MinerView[];
  readonly beast: BeastView | null;
  readonly order: OrderView | null;
  /** Why the match would end with this Round. Empty if it wouldn't. */
  readonly ending: readonly EndReason[];
  /** The seats with the most Units, when several have as many and T-Bezoar has to decide. */
  readonly tiedOnUnits: readonly number[];
}

function correctedOn({ corrected }: Context, card: Target): Figure[] {
  return corrected.filter(({ target }) => target === card).map(({ figure }) => figure);
}

function viewBeast(context: Context): BeastView | null {
  const { position, beastCard: card, beastId: id, beastDeployed: deployed, order } = context;
  if (!position.beast || !card || id === null) return null;
  const fights = deployed && Boolean((order?.before ?? position).beast?.wounds);
  return { ...position.beast, id, card, corrected: correctedOn(context, 'beast'), deployed, fights };
}

function viewOrder(order: OpenOrder): OrderView {
  const { hits, keeps, report } = order;
  const deaths = report.deaths.map((death) => {
    const held = plus(death.kept, death.lost);
    const chosen = keeps.findLast(({ seat }) => seat === death.seat);
    const [halves, overtaken] = [splits(held), chosen !== undefined && !isSplit(held, chosen.units)];
    return { ...death, splits: halves, overtaken, isOpen: halves.length > 1 && (!chosen || overtaken) };
  });
  return { hits, report, rolled: order.rolled === true, deaths, overkill: overkill(order) };
}

function viewMiners(context: Context): MinerView[] {
  const { position, players, tags, orders, arrivals, respawning, order, declared, hardToHit } = context;
  const ranked = ranks(position.miners, declared);
  return position.miners.map((miner, seat) => {
    const held = holdings(miner);
    return {
      ...miner,
      ...at(players, seat),
      seat,
      tag: at(tags, seat),
      corrected: correctedOn(context, seat),
      hardToHit: hardToHit.includes(seat),
      died: diedIn(order, seat),
      held,
      total: size(held),
      change: order ? size(held) - size(holdings(at(order.before.miners, seat))) : 0,
      tools: miner.tools ?? [],
      lootTools: miner.lootTools ?? [],
      lostTools: at(context.everHeld, seat).filter((id) => !miner.tools?.some((tool) => tool.id === id)),
      surplus: surplus(miner.tools ?? [], at(tags, seat).slots),
      drawn: context.draws.filter((draw) => draw.seat === seat).map(({ container }) => container),
      lootSize: miner.loot ? size(miner.loot) : 0,
      warehouseSize: size(miner.warehouse),
      rank: at(ranked, seat),
      orders: at(orders, seat),
      arrival: arrivals[seat] ?? null,
      respawning: respawning.includes(seat),
    };
  });
}

export function view(state: State): View {
  const context = withPendingCards(state.context);
  const { timeline, accessPoints, rulings, target, eventsLeft, eventsThisRound, round, active, acted } = context;
  const miners = viewMiners(context);
  const leaders = miners.filter(({ total }) => miners.every((other) => other.total <= total));
  const step = v.parse(StepName, innermost(state.value));
  const stepKey = `${context.roundsBegun} ${step} ${context.acted.length}`;
  return {
    step,
    stepKey,
    moment: `${stepKey} ${context.rollNumber}`,
    askedBy: context.pending?.by,
    question: context.pending?.question ?? null,
    rolledWith: context.rolledWith,
    timeline,
    accessPoints,
    rulings,
    target,
    eventsLeft,
    eventsThisRound,
    round,
    active,
    acted,
    pins: context.pins,
    toolCards: context.toolCards,
    miners,
    beast: viewBeast(context),
    order: context.order && viewOrder(context.order),
    ending: endReasons(context),
    tiedOnUnits: leaders.length > 1 ? leaders.map(({ seat }) => seat) : [],
  };
}

/** The dead one who shows that this hit is in the next Order: its target, if it is overkill, or a TAG that is back on the table. */
export function whoBeginsNextOrder({ order, miners }: View, { from, to }: Aim): Target | undefined {
  if (order?.overkill.some((spent) => spent.from === from && spent.to === to)) return to;
  return miners.find(({ seat, died, respawning }) => died && !respawning && (seat === from || seat === to))?.seat;
}

/** Without the players' choice of `newOrder`, the hit goes in the Order that `whoBeginsNextOrder` finds. */
export function hitCommand(table: View, aim: Aim, wounds: number, newOrder?: boolean): Command {
  const chosen = newOrder ?? (whoBeginsNextOrder(table, aim) === undefined ? undefined : true);
  return { type: 'order', hits: [{ ...aim, wounds }], ...(chosen !== undefined && { newOrder: chosen }) };
}

/** Whether the rules would take this hit. */
export function canHit(table: View, aim: Aim): boolean {
  if (aim.from !== 'beast' && aim.to !== 'beast') return true;
  const { fights = false, wounds = 0 } = table.beast ?? {};
  return fights && (wounds > 0 || whoBeginsNextOrder(table, aim) === undefined);
}

/** Where the Units came from. Corrections have a line only in a match that had one. */
function linesOf(miners: readonly MinerView[]): Line[] {
  const lines = Source.options.map((label) => ({ label, scores: miners.map(({ ledger }) => ledger[label] ?? 0) }));
  return lines.filter(({ label, scores }) => label !== 'corrections' || scores.some(Boolean));
}

export function standing(state: State): Standing {
  const status = state.matches({ result: 'abandoned' })
    ? 'abandoned'
    : state.matches('result')
      ? 'finished'
      : 'unfinished';
  const { declared, result, conceded } = state.context;
  const miners = viewMiners(state.context);
  return {
    status,
    ...(conceded && { cutShort: true }),
    ...(status === 'finished' && { lines: linesOf(miners) }),
    seats: miners.map(({ id, name, total, rank, tag }, seat) => ({
      playerId: id,
      name,
      score: total,
      rank: status === 'finished' ? rank : null,
      ...(declared && { outcome: declaredOutcome({ winners: declared, result }, seat) }),
      tags: [CORPORATIONS[tag.corporation].name],
    })),
  };
}
