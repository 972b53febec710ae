import * as v from 'valibot';
import { Name, Whole } from '../kit/events';
import { at, update } from '../kit/lists';
import { fail, ok, type Result } from '../kit/result';
import { withBeastWounds } from './corrections';
import { Target } from './order';
import { BeastState, book, earn, Seat, type Cards, type Miner, type Position } from './position';
import { Count, Wounds } from './cards';
import type { Refusal } from './events';
import { CONTAINERS, HeldTool, Tool } from './tools';
import { EnteredUnits, holds, minus, NONE, plus, size, Units, UnitsChange } from './units';

/** Anything but a hit that changes the Control Panel. */
export const Adjustment = v.variant('kind', [
  /** `pile` is the seat whose Loot Token it is. */
  v.object({ kind: v.literal('pick-up'), seat: Seat, pile: Seat }),
  v.object({ kind: v.literal('deposit'), seat: Seat, units: Units }),
  /** A Tool card or an Event gives Units, or takes them. */
  v.object({ kind: v.literal('card'), seat: Seat, units: UnitsChange }),
  v.object({ kind: v.literal('heal'), target: Target, wounds: Wounds }),
  v.object({ kind: v.literal('slowed'), seat: Seat, slowed: v.boolean() }),
  /** A Tool card drawn from a Container, or given by another card. `tool` is null if the TAG doesn't keep it. */
  v.object({
    kind: v.literal('draw'),
    seat: Seat,
    container: v.nullable(v.pipe(Whole, v.maxValue(CONTAINERS - 1))),
    tool: v.nullable(v.object({ id: Name, card: Tool })),
  }),
  /** Sets a TAG's Tools, or its Loot's: to discard one, to move one to a Secured slot, or as a correction. */
  v.object({
    kind: v.literal('tools'),
    seat: Seat,
    zone: v.picklist(['tools', 'lootTools']),
    tools: v.array(HeldTool),
  }),
  /** Corrections set figures. They pay nobody and kill no TAG. */
  v.object({
    kind: v.literal('correct'),
    seat: Seat,
    figures: v.object({
      wounds: v.exactOptional(Wounds),
      scoring: v.exactOptional(EnteredUnits),
      warehouse: v.exactOptional(EnteredUnits),
      loot: v.exactOptional(v.nullable(EnteredUnits)),
    }),
  }),
  v.object({
    kind: v.literal('correct-beast'),
    figures: v.object({
      wounds: v.exactOptional(BeastState.entries.wounds),
      fury: v.exactOptional(BeastState.entries.fury),
      trophy: v.exactOptional(Count),
    }),
  }),
]);
export type Adjustment = v.InferOutput<typeof Adjustment>;

type Adjusted = Result<Position, Refusal>;

type BeastFigures = Extract<Adjustment, { kind: 'correct-beast' }>['figures'];

function correctBeast({ beastCard: card }: Cards, { miners, beast }: Position, figures: BeastFigures): Adjusted {
  if (!card || !beast) return fail({ code: 'no-beast' });
  const { wounds, fury } = figures;
  if ((wounds ?? 0) > card.wounds) return fail({ code: 'too-many-wounds', most: card.wounds });
  const place = fury?.find((each) => !card.fury.includes(each));
  if (place !== undefined) return fail({ code: 'no-fury-token', place });
  const next = wounds === undefined ? { miners, beast } : withBeastWounds(miners, beast, card.fury, wounds);
  return ok({ ...next, beast: { ...next.beast, ...figures, fury: [...new Set(fury ?? next.beast.fury)] } });
}

/** Found cards go in Tool Slots. A TAG may hold more than it has slots for, until its player says which to discard. */
function equip(miner: Miner, found: readonly Omit<HeldTool, 'secured'>[]): Miner {
  const tools = found.map(({ id, name }) => ({ id, name, secured: false }));
  return tools.length > 0 ? { ...miner, tools: [...(miner.tools ?? []), ...tools] } : miner;
}

function withoutLoot(miner: Miner): Miner {
  return { ...miner, loot: null, ...(miner.lootTools && { lootTools: [] }) };
}

export function seatsOf(adjustment: Adjustment): number[] {
  const named = [
    'seat' in adjustment && adjustment.seat,
    'pile' in adjustment && adjustment.pile,
    'target' in adjustment && adjustment.target,
  ];
  return named.filter((seat) => typeof seat === 'number');
}

/** The present values of the figures that an adjustment sets, as text to compare. Undefined if it only adds to them. */
export function figuresReplaced(
  { miners, beast }: { readonly miners: readonly Miner[]; readonly beast: BeastState | null },
  adjustment: Adjustment,
): string | undefined {
  if (adjustment.kind === 'tools') return JSON.stringify(at(miners, adjustment.seat)[adjustment.zone] ?? []);
  if (!('figures' in adjustment)) return undefined;
  const now = new Map(Object.entries(('seat' in adjustment ? miners[adjustment.seat] : beast) ?? {}));
  return JSON.stringify(
    Object.keys(adjustment.figures)
      .toSorted()
      .map((name) => now.get(name)),
  );
}

export function applyAdjustment(cards: Cards, position: Position, adjustment: Adjustment): Adjusted {
  const { miners } = position;
  const on = (seat: number, change: (miner: Miner) => Miner, all = miners): Adjusted =>
    ok({ ...position, miners: update(all, seat, change) });

  switch (adjustment.kind) {
    case 'pick-up': {
      const { loot, lootTools = [] } = at(miners, adjustment.pile);
      if (!loot) return fail({ code: 'no-loot' });
      return on(
        adjustment.seat,
        (miner) => equip(earn(miner, 'loot', loot), lootTools),
        update(miners, adjustment.pile, withoutLoot),
      );
    }
    case 'draw': {
      const { tool } = adjustment;
      if (tool && !tool.card.name) return fail({ code: 'unnamed-tool' });
      return on(adjustment.seat, (miner) => equip(miner, tool ? [{ id: tool.id, name: tool.card.name }] : []));
    }
    case 'tools':
      if (adjustment.zone === 'lootTools' && !at(miners, adjustment.seat).loot) return fail({ code: 'no-loot' });
      return on(adjustment.seat, (miner) => ({ ...miner, [adjustment.zone]: adjustment.tools }));
    case 'deposit':
    case 'card': {
      const { scoring, warehouse } = at(miners, adjustment.seat);
      const left = adjustment.kind === 'card' ? plus(scoring, adjustment.units) : minus(scoring, adjustment.units);
      if (adjustment.kind === 'deposit' && size(adjustment.units) === 0) return fail({ code: 'nothing-to-deposit' });
      if (!holds(left, NONE)) return fail({ code: 'not-held', seat: adjustment.seat, held: scoring });
      const stored = adjustment.kind === 'deposit' ? plus(warehouse, adjustment.units) : warehouse;
      return on(adjustment.seat, (miner) => book(miner, 'cards', { scoring: left, warehouse: stored }));
    }
    case 'heal': {
      const { target } = adjustment;
      const most = target === 'beast' ? cards.beastCard?.wounds : at(cards.tags, target).wounds;
      const now = target === 'beast' ? position.beast?.wounds : at(miners, target).wounds;
      if (most === undefined || now === undefined) return fail({ code: 'no-beast' });
      if (now === 0 || now >= most) return fail({ code: now === 0 ? 'beast-dead' : 'unhurt' });
      // Healing stops at the starting Wounds, and leaves Fury active.
      const wounds = Math.min(most, now + adjustment.wounds);
      return target === 'beast'
        ? ok({ miners, beast: position.beast && { ...position.beast, wounds } })
        : on(target, (miner) => ({ ...miner, wounds }));
    }
    case 'slowed':
      return on(adjustment.seat, (miner) => ({ ...miner, slowed: adjustment.slowed }));
    case 'correct': {
      const most = at(cards.tags, adjustment.seat).wounds;
      if ((adjustment.figures.wounds ?? 0) > most) return fail({ code: 'too-many-wounds', most });
      return on(adjustment.seat, (miner) =>
        book(adjustment.figures.loot === null ? withoutLoot(miner) : miner, 'corrections', adjustment.figures),
      );
    }
    case 'correct-beast':
      return correctBeast(cards, position, adjustment.figures);
  }
}
