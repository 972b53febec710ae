import * as v from 'valibot';
import { Name, Whole } from '../kit/events';
import { at, update } from '../kit/lists';
import { fail, ok, type Result } from '../kit/result';
import { withBeastWounds } from './corrections';
import { Target } from './order';
import { BeastState, book, earn, Seat, type Cards, type Miner, type Position } from './position';
import { Count, Wounds } from './cards';
import type { Refusal } from './refusals';
import { CONTAINERS, HeldTool, Tool } from './tools';
import { EnteredUnits, holds, minus, NONE, plus, size, Units, UnitsChange } from './units';

/** Anything but a hit that changes the Control Panel. */
export const Entry = v.variant('kind', [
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
export type Entry = v.InferOutput<typeof Entry>;

type Entered = Result<Position, Refusal>;

type BeastFigures = Extract<Entry, { kind: 'correct-beast' }>['figures'];

function correctBeast({ beastCard: card }: Cards, { miners, beast }: Position, figures: BeastFigures): Entered {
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

export function seatsOf(entry: Entry): number[] {
  const named = ['seat' in entry && entry.seat, 'pile' in entry && entry.pile, 'target' in entry && entry.target];
  return named.filter((seat) => typeof seat === 'number');
}

export function applyEntry(cards: Cards, position: Position, entry: Entry): Entered {
  const { miners } = position;
  const on = (seat: number, change: (miner: Miner) => Miner, all = miners): Entered =>
    ok({ ...position, miners: update(all, seat, change) });

  switch (entry.kind) {
    case 'pick-up': {
      const { loot, lootTools = [] } = at(miners, entry.pile);
      if (!loot) return fail({ code: 'no-loot' });
      return on(
        entry.seat,
        (miner) => equip(earn(miner, 'loot', loot), lootTools),
        update(miners, entry.pile, withoutLoot),
      );
    }
    case 'draw': {
      const { tool } = entry;
      if (tool && !tool.card.name) return fail({ code: 'unnamed-tool' });
      return on(entry.seat, (miner) => equip(miner, tool ? [{ id: tool.id, name: tool.card.name }] : []));
    }
    case 'tools':
      if (entry.zone === 'lootTools' && !at(miners, entry.seat).loot) return fail({ code: 'no-loot' });
      return on(entry.seat, (miner) => ({ ...miner, [entry.zone]: entry.tools }));
    case 'deposit':
    case 'card': {
      const { scoring, warehouse } = at(miners, entry.seat);
      const left = entry.kind === 'card' ? plus(scoring, entry.units) : minus(scoring, entry.units);
      if (entry.kind === 'deposit' && size(entry.units) === 0) return fail({ code: 'nothing-to-deposit' });
      if (!holds(left, NONE)) return fail({ code: 'not-held', seat: entry.seat, held: scoring });
      const stored = entry.kind === 'deposit' ? plus(warehouse, entry.units) : warehouse;
      return on(entry.seat, (miner) => book(miner, 'cards', { scoring: left, warehouse: stored }));
    }
    case 'heal': {
      const { target } = entry;
      const most = target === 'beast' ? cards.beastCard?.wounds : at(cards.tags, target).wounds;
      const now = target === 'beast' ? position.beast?.wounds : at(miners, target).wounds;
      if (most === undefined || now === undefined) return fail({ code: 'no-beast' });
      if (now === 0 || now >= most) return fail({ code: now === 0 ? 'beast-dead' : 'unhurt' });
      // Healing stops at the starting Wounds, and leaves Fury active.
      const wounds = Math.min(most, now + entry.wounds);
      return target === 'beast'
        ? ok({ miners, beast: position.beast && { ...position.beast, wounds } })
        : on(target, (miner) => ({ ...miner, wounds }));
    }
    case 'slowed':
      return on(entry.seat, (miner) => ({ ...miner, slowed: entry.slowed }));
    case 'correct': {
      const most = at(cards.tags, entry.seat).wounds;
      if ((entry.figures.wounds ?? 0) > most) return fail({ code: 'too-many-wounds', most });
      return on(entry.seat, (miner) =>
        book(entry.figures.loot === null ? withoutLoot(miner) : miner, 'corrections', entry.figures),
      );
    }
    case 'correct-beast':
      return correctBeast(cards, position, entry.figures);
  }
}
