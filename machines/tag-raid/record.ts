import { update } from '../kit/lists';
import { diedIn, TAG_ORDERS, type Context } from './context';
import type { Event } from './events';
import { setUp } from './position';

/** Order tokens are optional bookkeeping, so running out never blocks an Order. */
function flipToken({ orders, active }: Context): Partial<Context> {
  if (active === null) return {};
  return {
    orderPaid: true,
    orders: update(orders, active, ({ spent, total }) => ({ spent: Math.min(total, spent + 1), total })),
  };
}

function joinOrder(
  context: Context,
  { hits, keeps = [], position, report }: Extract<Event, { type: 'order' }>,
): Partial<Context> {
  const open = context.order;
  const newlyDead = report.deaths.map(({ seat }) => seat).filter((seat) => !diedIn(open, seat));
  return {
    ...(context.orderPaid || hits.every(({ from }) => from === 'event') ? {} : flipToken(context)),
    position,
    order: {
      before: open?.before ?? context.position,
      hits: [...(open?.hits ?? []), ...hits],
      keeps: [...(open?.keeps ?? []), ...keeps],
      report,
    },
    respawning: [...new Set([...context.respawning, ...newlyDead])],
  };
}

/** Picking up Loot is a Move, so it takes an Order. A pile dropped in the open Order takes the next one. */
function enter(context: Context, { entry, position, within }: Extract<Event, { type: 'enter' }>): Partial<Context> {
  const { order, orderPaid, active } = context;
  const beginsOrder = entry.kind === 'pick-up' && entry.seat === active && (!orderPaid || (order && !within));
  return { ...(beginsOrder && flipToken(context)), position, order: order && within && { ...order, ...within } };
}

/** What an event changes in the context. It calculates no Units or Wounds: `decide` did that. */
export function record(context: Context, event: Event): Partial<Context> {
  const { orders, arrivals, respawning } = context;
  switch (event.type) {
    case 'start': {
      const { players, tags, timeline, target, accessPoints, rulings } = event;
      const cards = { tags, timeline, beastCard: event.beast };
      const table = {
        position: setUp(cards),
        arrivals: tags.map(() => null),
        orders: tags.map(() => ({ spent: 0, total: TAG_ORDERS })),
      };
      return { ...cards, ...table, players, target, accessPoints, rulings, eventsLeft: event.events };
    }
    case 'order':
      return joinOrder(context, event);
    case 'next-order':
      return { ...flipToken(context), order: null };
    case 'enter':
      return enter(context, event);
    case 'arrive':
    case 'placed':
      return {
        arrivals: arrivals.with(event.seat, event.type === 'arrive' ? { roll: event.roll, point: event.point } : null),
        respawning: respawning.filter((seat) => seat !== event.seat),
      };
    case 'deploy-beast':
      return { beastDeployed: event.deployed };
    case 'timeline':
      return { timeline: event.timeline };
    case 'orders':
      return { orders: orders.with(event.seat, { spent: Math.min(event.spent, event.total), total: event.total }) };
    case 'set':
      return { [event.figure]: event.value };
    case 'declare':
      return { declared: event.winners };
    default:
      return {};
  }
}
