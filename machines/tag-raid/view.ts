import * as v from 'valibot';
import { innermost } from '../kit/chart';
import type { Player } from '../kit/events';
import { at } from '../kit/lists';
import type { Standing } from '../kit/standing';
import type { Arrival, Context, Tokens } from './context';
import { splits, type Death } from './death';
import { endReasons, ranks, type EndReason } from './ending';
import type { State } from './machine';
import type { Hit, Report } from './order';
import { holdings, type BeastState, type Miner } from './position';
import { CORPORATIONS, type Beast, type Tag } from './profiles';
import { plus, size, type Units } from './units';

/** The chart's innermost states. */
const Step = v.picklist([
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
export type Step = v.InferOutput<typeof Step>;

export interface MinerView extends Miner, Player {
  readonly seat: number;
  readonly tag: Tag;
  /** The Scoring Zone and the Warehouse, by kind and together. */
  readonly held: Units;
  readonly total: number;
  /** What the open Order has done to the total. */
  readonly change: number;
  readonly lootSize: number;
  readonly warehouseSize: number;
  readonly rank: number;
  readonly orders: Tokens;
  readonly arrival: Arrival | null;
  readonly respawning: boolean;
}

export interface BeastView extends BeastState {
  readonly card: Beast;
  readonly deployed: boolean;
  /** Whether it can wound and be wounded. One that dies in the open Order still strikes back in it. */
  readonly fights: boolean;
}

interface OrderView {
  readonly hits: readonly Hit[];
  readonly report: Report;
  /** With every half that the owner could keep instead. */
  readonly deaths: readonly (Death & { readonly splits: readonly Units[] })[];
}

type Shown =
  'timeline' | 'accessPoints' | 'rulings' | 'target' | 'eventsLeft' | 'eventsThisRound' | 'round' | 'active' | 'acted';

export interface View extends Pick<Context, Shown> {
  readonly step: Step;
  /** By seat. */
  readonly miners: readonly MinerView[];
  readonly beast: BeastView | null;
  readonly order: OrderView | null;
  /** Why the match would end with this Round. Empty if it wouldn't. */
  readonly ending: readonly EndReason[];
  /** The seats with the most Units, when several have as many and T-Bezoar has to decide. */
  readonly tiedOnUnits: readonly number[];
}

function viewMiners({ position, players, tags, orders, arrivals, respawning, order, declared }: Context): MinerView[] {
  const ranked = ranks(position.miners, declared);
  return position.miners.map((miner, seat) => {
    const held = holdings(miner);
    return {
      ...miner,
      ...at(players, seat),
      seat,
      tag: at(tags, seat),
      held,
      total: size(held),
      change: order ? size(held) - size(holdings(at(order.before.miners, seat))) : 0,
      lootSize: miner.loot ? size(miner.loot) : 0,
      warehouseSize: size(miner.warehouse),
      rank: at(ranked, seat),
      orders: at(orders, seat),
      arrival: arrivals[seat] ?? null,
      respawning: respawning.includes(seat),
    };
  });
}

export function view({ context, value }: State): View {
  const { timeline, accessPoints, rulings, target, eventsLeft, eventsThisRound, round, active, acted } = context;
  const { position, beastCard, beastDeployed: deployed, order } = context;
  const beastWounds = (order?.before ?? position).beast?.wounds ?? 0;
  const miners = viewMiners(context);
  const leaders = miners.filter(({ total }) => miners.every((other) => other.total <= total));
  return {
    step: v.parse(Step, innermost(value)),
    timeline,
    accessPoints,
    rulings,
    target,
    eventsLeft,
    eventsThisRound,
    round,
    active,
    acted,
    miners,
    beast: position.beast &&
      beastCard && { ...position.beast, card: beastCard, deployed, fights: deployed && beastWounds > 0 },
    order: order && {
      hits: order.hits,
      report: order.report,
      deaths: order.report.deaths.map((death) => ({ ...death, splits: splits(plus(death.kept, death.lost)) })),
    },
    ending: endReasons(context),
    tiedOnUnits: leaders.length > 1 ? leaders.map(({ seat }) => seat) : [],
  };
}

export function standing(state: State): Standing {
  const status = state.matches({ result: 'abandoned' })
    ? 'abandoned'
    : state.matches('result')
      ? 'finished'
      : 'unfinished';
  return {
    status,
    seats: viewMiners(state.context).map(({ id, name, total, rank, tag }) => ({
      playerId: id,
      name,
      score: total,
      rank: status === 'finished' ? rank : null,
      tags: [CORPORATIONS[tag.corporation].name],
    })),
  };
}
