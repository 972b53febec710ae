import { at, update } from '../kit/lists';
import { fail, ok } from '../kit/result';
import { figuresOf } from './cards';
import { diedIn, joined, listsEverySeat, type Context, type OpenOrder } from './context';
import { correctedCards, fitToCards } from './corrections';
import { isSplit } from './death';
import { applyAdjustment, seatsOf, type Adjustment } from './adjustments';
import type { CommandOf, Decision } from './events';
import { dealt, resolveOrder, type Hit, type Report, type Target } from './order';
import type { Cards, Position, Refit } from './position';
import { plus } from './units';

/** Who wounds whom, before the number of Wounds is known. */
export type Aim = Omit<Hit, 'wounds'>;

/** The Order's refits, less those of any TAG that no longer dies in it. */
function refitsIn({ refits = [] }: Omit<OpenOrder, 'report'>, { deaths }: Report): Refit[] {
  return refits.filter(({ seat }) => deaths.some((death) => death.seat === seat));
}

/** The open Order, decided again from its start. */
function redecide(cards: Cards, order: Omit<OpenOrder, 'report'>): { position: Position; report: Report } {
  const { position, report } = resolveOrder(cards, order.before, order.hits, order.keeps);
  // Rulebook, States: a State begins as the Order ends, and a death removes it.
  const slowed = order.slows?.filter((seat) => !report.deaths.some((death) => death.seat === seat)) ?? [];
  const refitted = refitsIn(order, report).reduce(
    (all, { seat, tools, lootTools }) =>
      update(all, seat, (miner) => ({ ...miner, tools, lootTools: miner.loot ? lootTools : [] })),
    position.miners,
  );
  const miners = [...slowed.map((seat) => ({ seat, slowed: true })), ...order.marks].reduce(
    (all, { seat, slowed }) => update(all, seat, (miner) => ({ ...miner, slowed })),
    refitted,
  );
  return { position: { ...position, miners }, report };
}

export function joinOrder(context: Context, command: CommandOf<'order'>): Decision {
  const { hits, keeps = [], slows = [], dice } = command;
  const newOrder = command.newOrder && context.order !== null;
  const open: Omit<OpenOrder, 'report'> = (!newOrder && context.order) || {
    before: context.position,
    hits: [],
    keeps: [],
    marks: [],
  };
  const { beast } = open.before;
  if (hits.length + keeps.length + slows.length === 0 && !dice) return fail({ code: 'no-hits' });
  if (hits.some(({ from, to }) => from === 'beast' || to === 'beast')) {
    if (!beast) return fail({ code: 'no-beast' });
    if (!context.beastDeployed) return fail({ code: 'beast-not-deployed' });
    // One that dies in this Order still strikes back in it.
    if (beast.wounds === 0) return fail({ code: 'beast-dead' });
  }

  const whole = joined(open, command);
  const { position, report } = redecide(context, whole);
  for (const { seat, units } of keeps) {
    const death = report.deaths.find((each) => each.seat === seat);
    if (!death) return fail({ code: 'not-dead' });
    if (!isSplit(plus(death.kept, death.lost), units)) return fail({ code: 'not-half' });
  }
  return ok({
    type: 'order',
    hits,
    ...(keeps.length > 0 && { keeps }),
    ...(newOrder && { newOrder }),
    ...(slows.length > 0 && { slows }),
    ...(dice && { dice }),
    position,
    report,
  });
}

/** The hits that would change nothing in the open Order, because their target has already died in it. */
export function overkill({ before, hits, report }: OpenOrder): Aim[] {
  const sources = [...before.miners.keys(), 'beast', 'event'] as const;
  const killed = report.wounded.filter(({ target }) =>
    target === 'beast' ? report.beastKilled : report.deaths.some(({ seat }) => seat === target),
  );
  return killed.flatMap(({ target: to, lost }) =>
    // A TAG is paid up to the Wounds lost, and the MegaBeast's first Wound destroys the Loot.
    sources
      .filter((from) => from === 'event' || dealt(hits, to, from) >= (from === 'beast' ? 1 : lost))
      .map((from) => ({ from, to })),
  );
}

function takesPart({ hits }: OpenOrder, target: Target): boolean {
  return hits.some(({ from, to }) => from === target || to === target);
}

/** Whether an entry could have come before the Order's hits. */
function fitsBefore(order: OpenOrder, entry: Adjustment): boolean {
  if (entry.kind === 'correct') return !takesPart(order, entry.seat);
  if (entry.kind === 'correct-beast') return !takesPart(order, 'beast');
  if (entry.kind === 'heal') return !order.hits.some(({ to }) => to === entry.target);
  return !seatsOf(entry).some((seat) => diedIn(order, seat));
}

/**
 * Decides an adjustment. A TAG moves before the dice, so where possible it applies before the open Order's hits, and
 * the Order stays open. One that depends on the Order's result closes it. Setting a State or a TAG's Tools doesn't.
 */
export function enter(context: Context, command: CommandOf<'enter'>): Decision {
  const { order } = context;
  const { entry } = command;
  if (
    entry.kind === 'draw' &&
    context.draws.some(({ seat, container }) => seat === entry.seat && container === entry.container)
  ) {
    return fail({ code: 'container-drawn' });
  }
  const after = applyAdjustment(context, context.position, entry);
  if (!after.ok) return after;
  const closing = { ...command, position: after.value, within: null };
  if (!order) return ok(closing);
  if (
    entry.kind === 'slowed' &&
    (diedIn(order, entry.seat) ||
      order.slows?.includes(entry.seat) ||
      order.marks.some(({ seat }) => seat === entry.seat))
  ) {
    const marks = [...order.marks, { seat: entry.seat, slowed: entry.slowed }];
    return ok({ ...closing, within: { before: order.before, report: order.report, marks } });
  }
  const movesNoTag = entry.kind === 'tools' || (entry.kind === 'draw' && entry.container === null);
  if (movesNoTag && diedIn(order, entry.seat)) {
    const { tools = [], lootTools = [] } = at(after.value.miners, entry.seat);
    const refits = [...(order.refits ?? []), { seat: entry.seat, tools, lootTools }];
    return ok({ ...closing, within: { before: order.before, report: order.report, refits } });
  }
  const before = fitsBefore(order, entry) && applyAdjustment(context, order.before, entry);
  if (!before || !before.ok) return ok(closing);
  const { position, report } = redecide(context, { ...order, before: before.value });
  return ok({ ...command, position, within: { before: before.value, report } });
}

/** Attackers take the MegaBeast's tokens in Timeline order, so the open Order is decided again with the new one. */
export function reorder(context: Context, command: CommandOf<'timeline'>): Decision {
  const { order, tags } = context;
  const { timeline } = command;
  if (!listsEverySeat(timeline, tags.length)) return fail({ code: 'bad-timeline' });
  return ok({ ...command, ...(order && { redecided: redecide({ ...context, timeline }, order) }) });
}

/** The card was wrong all along, so the open Order is decided again with the right one, deaths included. */
export function correctCard(context: Context, command: CommandOf<'correct-card'>): Decision {
  const { target, figures, fury } = command;
  const cards = correctedCards(context, command);
  const card = target === 'beast' ? cards.beastCard : cards.tags[target];
  if (!card) return fail({ code: 'no-beast' });
  const printed = figuresOf(card);
  if (Object.keys(figures).some((figure) => !(figure in printed)) || (fury && target !== 'beast')) {
    return fail({ code: 'not-on-card' });
  }
  if (figures.wounds === null || figures.wounds === 0) return fail({ code: 'under-one' });
  const places = 'fury' in card ? card.fury : [];
  const place = places.find((each, index) => each > card.wounds || places.indexOf(each) < index);
  if (place !== undefined) return fail({ code: 'bad-fury-place', place });

  const { order } = context;
  const before = fitToCards(order?.before ?? context.position, context, cards);
  if (!order) return ok({ ...command, position: before, within: null });
  const { position, report } = redecide(cards, { ...order, before });
  const refits = order.refits && { refits: refitsIn(order, report) };
  return ok({ ...command, position, within: { before, report, ...refits } });
}
