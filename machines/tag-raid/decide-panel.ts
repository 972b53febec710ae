import { invalid } from '../kit/decide';
import { fail, ok } from '../kit/result';
import type { Context, OpenOrder } from './context';
import { isSplit } from './death';
import { applyEntry, seatsOf, type Entry } from './entries';
import type { CommandOf } from './events';
import { resolveOrder } from './order';
import type { Decision } from './refusals';
import { plus } from './units';

export function joinOrder(context: Context, command: CommandOf<'order'>): Decision {
  const { hits, keeps = [] } = command;
  const { before = context.position, hits: earlier = [], keeps: chosen = [] } = context.order ?? {};
  if (hits.length + keeps.length === 0) return invalid('The Order has no hits');
  if (hits.some(({ from, to }) => from === 'beast' || to === 'beast')) {
    if (!before.beast) return fail({ code: 'no-beast' });
    if (!context.beastDeployed) return fail({ code: 'beast-not-deployed' });
    // One that dies in this Order still strikes back in it.
    if (before.beast.wounds === 0) return fail({ code: 'beast-dead' });
  }

  const { position, report } = resolveOrder(context, before, [...earlier, ...hits], [...chosen, ...keeps]);
  for (const { seat, units } of keeps) {
    const death = report.deaths.find((each) => each.seat === seat);
    if (!death) return fail({ code: 'not-dead' });
    if (!isSplit(plus(death.kept, death.lost), units)) return fail({ code: 'not-half' });
  }
  return ok({ ...command, position, report });
}

/** Whether an entry could have come before the Order's hits. Anything else comes after it, and so closes it. */
function fitsBefore({ report, hits }: OpenOrder, entry: Entry): boolean {
  if (entry.kind === 'correct' || entry.kind === 'correct-beast') return false;
  if (entry.kind === 'heal') return !hits.some(({ to }) => to === entry.target);
  return !report.deaths.some(({ seat }) => seatsOf(entry).includes(seat));
}

/** A TAG picks up Loot as it moves, before the dice, so an entry leaves the Order open where it can. */
export function enter(context: Context, command: CommandOf<'enter'>): Decision {
  const { order } = context;
  const after = applyEntry(context, context.position, command.entry);
  if (!after.ok) return after;
  const before = order && fitsBefore(order, command.entry) && applyEntry(context, order.before, command.entry);
  if (!order || !before || !before.ok) return ok({ ...command, position: after.value, within: null });
  const { position, report } = resolveOrder(context, before.value, order.hits, order.keeps);
  return ok({ ...command, position, within: { before: before.value, report } });
}
