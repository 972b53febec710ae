// One entry of a script, decided again in a match that has gone differently since it was made.
import { at } from '../../kit/lists';
import type { Adjustment } from '../adjustments';
import { diedIn, type Context } from '../context';
import { dealRoll, judge } from '../dice/deal';
import type { RollView } from '../dice/view';
import type { PanelEntry } from '../entries';
import type { PlayEvent } from '../events';
import type { State } from '../machine';
import { enter, joinOrder, overkill } from '../open-order';
import type { Hit, Target } from '../order';
import type { HeldTool } from '../tools';
import type { Units } from '../units';
import type { Question } from './events';

/** `now` with what was done to `was` to make it `set`: the cards discarded, locked, unlocked or added. */
function sameChange(was: readonly HeldTool[], set: readonly HeldTool[], now: readonly HeldTool[]): HeldTool[] {
  const isSame = (a: HeldTool, b: HeldTool): boolean => a.id === b.id && a.secured === b.secured;
  const without = (tools: readonly HeldTool[], gone: readonly HeldTool[]): HeldTool[] =>
    gone.reduce(
      (left, tool) => left.filter((_, index) => index !== left.findIndex((each) => isSame(each, tool))),
      [...tools],
    );
  if (JSON.stringify(was) === JSON.stringify(now)) return [...set];
  const removed = without(was, set);
  const missing = without(removed, now);
  // A card that is no longer held can't be locked or unlocked.
  const added = without(set, was).filter(({ id }) => !missing.some((tool) => tool.id === id));
  return [...without(now, removed), ...added];
}

/** An entry holds a whole list of Tools or both kinds of Unit, but the players meant only the part that they changed. */
function asMeant(entry: Adjustment, then: Context, { position }: Context): Adjustment {
  if (entry.kind !== 'tools' && entry.kind !== 'correct') return entry;
  const [was, now] = [at(then.position.miners, entry.seat), at(position.miners, entry.seat)];
  if (entry.kind === 'tools')
    return { ...entry, tools: sameChange(was[entry.zone] ?? [], entry.tools, now[entry.zone] ?? []) };
  const zones = (['scoring', 'warehouse', 'loot'] as const).flatMap((zone) => {
    const [set, old, held] = [entry.figures[zone], was[zone], now[zone]];
    if (!set || !old || !held) return [];
    const kind = (name: keyof Units): number => (set[name] === old[name] ? held[name] : set[name]);
    return [[zone, { teseum: kind('teseum'), bezoar: kind('bezoar') }] as const];
  });
  return { ...entry, figures: { ...entry.figures, ...Object.fromEntries(zones) } };
}

/** The entry's event, or undefined if it can no longer happen. `then` is the match as it stood when the step was taken. */
export function decideAgain(state: State, entry: PanelEntry, then: Context): PlayEvent | undefined {
  const { context } = state;
  if (entry.type === 'next-order') return entry;
  const decided =
    entry.type === 'roll'
      ? dealRoll(state, { ...entry, newOrder: entry.newOrder ?? (then.order ? false : undefined) })
      : entry.type === 'order'
        ? joinOrder(context, { ...entry, newOrder: entry.newOrder ?? false })
        : enter(context, { ...entry, entry: asMeant(entry.entry, then, context) });
  return decided.ok ? decided.value : undefined;
}

/** Who has died in the open Order in a way that leaves it unclear whether this hit was still part of it. */
function castsDoubt({ order, active }: Context, hit: Hit): Target | undefined {
  if (order && overkill(order).some(({ from, to }) => from === hit.from && to === hit.to)) return hit.to;
  return active !== null && diedIn(order, active) && (hit.from === active || hit.to === active) ? active : undefined;
}

type Where = Pick<Extract<Question, { kind: 'order' }>, 'round' | 'active' | 'step' | 'place'>;

function figureQuestion({ gap, active, foes }: RollView, where: Where): Question | undefined {
  if (!gap || !('who' in gap) || gap.code === 'weapon') return undefined;
  const { party, stance, weaponId = '', weapon } = at([active, ...foes], gap.who);
  const asked = { kind: 'figure', ...where, who: party.inMatch?.target ?? 0, party: party.id } as const;
  const ofWeapon = { ...asked, weapon: { id: weaponId, name: weapon.name } };
  if (gap.code === 'range-mod') return { ...ofWeapon, figure: gap.range };
  if (gap.code === 'damage') return { ...ofWeapon, figure: 'damage' };
  if (gap.code === 'weapon-burst') return { ...ofWeapon, figure: 'burst' };
  return { ...asked, weapon: null, figure: gap.code === 'threat' ? stance.facing : gap.code };
}

function dieQuestion({ step, empty: [slot], handfuls, strikes }: RollView, where: Where): Question | undefined {
  const group = (step === 'saving' ? strikes : handfuls).find(({ slots }) => slots.some(({ id }) => id === slot));
  const [from, to] = [group?.from.inMatch?.target, group?.to.inMatch?.target];
  if (slot === undefined || from === undefined || to === undefined) return undefined;
  return step === 'saving'
    ? { kind: 'save', ...where, slot, who: to, other: from }
    : { kind: 'die', ...where, slot, who: from, other: to };
}

/** What the entry needs now that it didn't when it was made: a figure, another die, or whether it was the next Order. */
export function questionOn(
  state: State,
  entry: PanelEntry,
  then: Context,
  step: number,
  place: number,
): Question | undefined {
  const { context } = state;
  const where = { round: context.round, active: context.active, step, place };
  if (entry.type === 'roll') {
    const roll = judge(state, entry);
    return roll && (figureQuestion(roll, where) ?? dieQuestion(roll, where));
  }
  if (entry.type !== 'order' || entry.newOrder !== undefined || entry.hits.length === 0 || !context.order)
    return undefined;
  const [dead = null] = entry.hits.flatMap((hit) =>
    castsDoubt(then, hit) === undefined ? (castsDoubt(context, hit) ?? []) : [],
  );
  return dead !== null || !then.order ? { kind: 'order', ...where, dead, hits: entry.hits } : undefined;
}
