// What the chart's longer actions change. They calculate no Units or Wounds: `decide` did that.
import { update } from '../kit/lists';
import { ATTRIBUTES } from './cards';
import { diedIn, joined, TAG_ORDERS, type Context } from './context';
import { withCorrection } from './corrections';
import type { EventOf } from './events';
import type { Report } from './order';
import { setUp } from './position';

type Change = Partial<Context>;

export function setUpTable(event: EventOf<'start'>): Change {
  const { players, tags, timeline, target, accessPoints, rulings, beast } = event;
  const cards = { tags, timeline, beastCard: beast };
  return {
    ...cards,
    players,
    target,
    accessPoints,
    rulings,
    beastId: beast && (event.beastId ?? beast.name),
    eventsLeft: event.events,
    corrected: tags.flatMap((tag, target) =>
      event.brought?.includes(target)
        ? ATTRIBUTES.flatMap((figure) => (tag[figure] === null ? [] : { target, figure }))
        : [],
    ),
    position: setUp(cards, event.equipment),
    toolCards: event.toolCards ?? {},
    everHeld: tags.map((_, seat) => event.equipment?.[seat]?.map(({ id }) => id) ?? []),
    arrivals: tags.map(() => null),
    orders: tags.map(() => ({ spent: 0, total: TAG_ORDERS })),
  };
}

export function placeTag({ arrivals, respawning }: Context, event: EventOf<'arrive' | 'placed'>): Change {
  const { seat } = event;
  const arrival = event.type === 'arrive' ? { roll: event.roll, point: event.point, occupied: event.occupied } : null;
  return { arrivals: arrivals.with(seat, arrival), respawning: respawning.filter((other) => other !== seat) };
}

export function markTrait(context: Context, { seat, hardToHit }: EventOf<'trait'>): Change {
  const others = context.hardToHit.filter((other) => other !== seat);
  return { hardToHit: hardToHit ? [...others, seat] : others };
}

export function correctOrderTokens({ orders }: Context, { seat, spent, total }: EventOf<'orders'>): Change {
  return { orders: orders.with(seat, { spent: Math.min(spent, total), total }) };
}

/** Order tokens are optional bookkeeping, so running out never blocks an Order. */
export function flipToken({ orders, active }: Context): Change {
  if (active === null) return {};
  return {
    orderPaid: true,
    orders: update(orders, active, ({ spent, total }) => ({ spent: Math.min(total, spent + 1), total })),
  };
}

/** The seats that need a Respawn roll, given the open Order's new `report`. Undone deaths are dropped. */
function respawningAfter({ order, respawning }: Context, report: Report | undefined): number[] {
  const dead = report?.deaths.map(({ seat }) => seat) ?? [];
  const remaining = respawning.filter((seat) => dead.includes(seat) || !diedIn(order, seat));
  return [...new Set([...remaining, ...dead.filter((seat) => !diedIn(order, seat))])];
}

export function applyHits(context: Context, event: EventOf<'order'>): Change {
  const { hits, dice, position, report } = event;
  const open = context.order ?? { before: context.position, hits: [], keeps: [], marks: [] };
  return {
    ...(!context.orderPaid && (dice !== undefined || hits.some(({ from }) => from !== 'event')) && flipToken(context)),
    position,
    order: { ...joined(open, event), report },
    respawning: respawningAfter(context, report),
  };
}

/** An Order has one roll, and one Attack by the active TAG. Return fire that is entered by hand ends no roll. */
export function noteRoll({ rollNumber, rolledWith, active }: Context, event: EventOf<'order'>): Change {
  const { hits, dice, roll, newOrder } = event;
  const endsRoll = dice !== undefined || newOrder === true || hits.some(({ from }) => from === active);
  return {
    rollNumber: rollNumber + Number(endsRoll),
    rolledWith: roll ? [...new Set([...rolledWith, ...Object.keys({ ...roll.figures, ...roll.tools })])] : rolledWith,
  };
}

/** A correction either asks a question, or gives the table that the match has come to with it. */
export function revise({ pending }: Context, { change, by = pending?.by, question, table }: EventOf<'revise'>): Change {
  return question
    ? { pending: { changes: [...(pending?.changes ?? []), change], question, by } }
    : { ...table, pending: null };
}

/** Picking up Loot or drawing from a Container is a Move, so it takes an Order. A pile dropped in the open Order takes the next one. */
export function applyAdjustment(context: Context, { entry, position, within }: EventOf<'enter'>): Change {
  const { order, orderPaid, active } = context;
  const moves = entry.kind === 'pick-up' || (entry.kind === 'draw' && entry.container !== null);
  const beginsOrder = moves && entry.seat === active && (!orderPaid || (order && !within));
  return { ...(beginsOrder && flipToken(context)), position, order: order && within && { ...order, ...within } };
}

export function noteDraw({ draws, toolCards }: Context, { entry }: EventOf<'enter'>): Change {
  if (entry.kind !== 'draw') return {};
  const { seat, container, tool } = entry;
  return {
    draws: container === null ? draws : [...draws, { seat, container }],
    toolCards: tool ? { ...toolCards, [tool.id]: tool.card } : toolCards,
  };
}

export function noteTools({ everHeld }: Context, { position, within }: EventOf<'enter'>): Change {
  const held = (seat: number): string[] =>
    [position, within?.before].flatMap((panel) => panel?.miners[seat]?.tools ?? []).map(({ id }) => id);
  return { everHeld: everHeld.map((ids, seat) => [...new Set([...ids, ...held(seat)])]) };
}

export function reorderTimeline({ order }: Context, { timeline, redecided }: EventOf<'timeline'>): Change {
  if (!order || !redecided) return { timeline };
  return { timeline, position: redecided.position, order: { ...order, report: redecided.report } };
}

export function correctCard(context: Context, event: EventOf<'correct-card'>): Change {
  const { order } = context;
  const { position, within } = event;
  return {
    ...withCorrection(context, event),
    position,
    order: order && within && { ...order, ...within },
    respawning: respawningAfter(context, within?.report),
  };
}
