import { at, update } from '../kit/lists';
import { fail, ok } from '../kit/result';
import { figuresOf } from './cards';
import { diedIn, joined, listsEverySeat, type Context, type OpenOrder } from './context';
import { correctedCards, fitToCards } from './corrections';
import { isSplit } from './death';
import { applyAdjustment, figuresReplaced, seatsOf, type Adjustment } from './adjustments';
import type { EnteredRoll } from './dice/events';
import type { CommandOf, Decision, PlayEvent } from './events';
import { dealt, resolveOrder, type Hit, type Report } from './order';
import type { Cards, Position, Refit } from './position';
import { holds, minus, NONE, plus } from './units';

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

/** Whether a TAG that died in the open Order is back on the table. Rulebook, Death: that comes after all of its damage. */
function isBack({ order, respawning }: Context, who: Hit['from']): boolean {
  return typeof who === 'number' && diedIn(order, who) && !respawning.includes(who);
}

/** Unless the players say otherwise, a hit that involves a TAG which is back on the table starts the next Order. */
export function joinOrder(context: Context, command: CommandOf<'order'>, roll?: EnteredRoll): Decision<PlayEvent> {
  const { hits, keeps = [], slows = [], dice } = command;
  const isLater = command.newOrder ?? hits.some(({ from, to }) => isBack(context, from) || isBack(context, to));
  const newOrder = isLater && context.order !== null;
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
    ...(roll && { roll }),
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

/** The entry as it would have been before the Order's hits, if it could have come then. */
function beforeHits({ before, hits, report }: OpenOrder, now: Position, entry: Adjustment): Adjustment | undefined {
  if (entry.kind === 'heal') return hits.some(({ to }) => to === entry.target) ? undefined : entry;
  if (entry.kind === 'correct-beast') {
    const { wounds, fury } = entry.figures;
    const lost = (before.beast?.wounds ?? 0) - (now.beast?.wounds ?? 0);
    if (lost > 0 && (report.beastKilled || fury || wounds === 0)) return undefined;
    return wounds === undefined ? entry : { ...entry, figures: { ...entry.figures, wounds: wounds + lost } };
  }
  if (seatsOf(entry).some((seat) => report.deaths.some((death) => death.seat === seat))) return undefined;
  if (entry.kind !== 'correct') return entry;
  // The figure was as far out before the Order as it is now.
  const [was, is] = [at(before.miners, entry.seat), at(now.miners, entry.seat)];
  const { wounds, scoring } = entry.figures;
  const earlier = scoring && minus(plus(was.scoring, scoring), is.scoring);
  if (earlier && !holds(earlier, NONE)) return undefined;
  const figures = {
    ...entry.figures,
    ...(wounds && { wounds: wounds + was.wounds - is.wounds }),
    ...(earlier && { scoring: earlier }),
  };
  return { ...entry, figures };
}

/**
 * Decides an adjustment. A TAG moves before the dice, so where possible it applies before the open Order's hits, and
 * the Order stays open. One that depends on the Order's result closes it. Setting a State or a TAG's Tools doesn't.
 */
export function enter(context: Context, command: CommandOf<'enter'>): Decision<PlayEvent> {
  const { order } = context;
  const { entry, saw } = command;
  if (saw !== undefined && saw !== figuresReplaced(context.position, entry)) return fail({ code: 'figure-changed' });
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
  const earlier = beforeHits(order, context.position, entry);
  const before = earlier && applyAdjustment(context, order.before, earlier);
  if (!before?.ok) return ok(closing);
  const { position, report } = redecide(context, { ...order, before: before.value });
  return ok({ ...command, position, within: { before: before.value, report } });
}

/** Attackers take the MegaBeast's tokens in Timeline order, so the open Order is decided again with the new one. */
export function reorder(context: Context, command: CommandOf<'timeline'>): Decision<PlayEvent> {
  const { order, tags } = context;
  const { timeline } = command;
  if (!listsEverySeat(timeline, tags.length)) return fail({ code: 'bad-timeline' });
  return ok({ ...command, ...(order && { redecided: redecide({ ...context, timeline }, order) }) });
}

/** Changes a card from now on. The open Order is decided again with it, deaths included. */
export function correctCard(context: Context, command: CommandOf<'correct-card'>): Decision<PlayEvent> {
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
