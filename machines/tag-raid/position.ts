import * as v from 'valibot';
import { Integer, Whole } from '../kit/events';
import type { Beast, Tag } from './cards';
import { HeldTool } from './tools';
import { NONE, plus, size, Units } from './units';

const TROPHY = 3;
export const Seat = v.pipe(Whole, v.maxValue(3));

/** Why a player's total went up or down. */
export const Source = v.picklist(['tags', 'beast', 'trophy', 'loot', 'cards', 'deaths', 'corrections']);
export type Source = v.InferOutput<typeof Source>;

export const Miner = v.object({
  wounds: Whole,
  slowed: v.boolean(),
  scoring: Units,
  warehouse: Units,
  /** This player's Loot Token, while it is on the table. A pile with no Units may still hold Tool cards. */
  loot: v.nullable(Units),
  /** The cards in the TAG's slots, and in its Loot. Absent while none has been tracked. */
  tools: v.optional(v.array(HeldTool)),
  lootTools: v.optional(v.array(HeldTool)),
  /** It always adds up to the player's total. */
  ledger: v.record(Source, Integer),
});
export type Miner = v.InferOutput<typeof Miner>;

/** The cards in one TAG's slots and in its Loot. */
export const Refit = v.object({ seat: Seat, tools: v.array(HeldTool), lootTools: v.array(HeldTool) });
export type Refit = v.InferOutput<typeof Refit>;

export const BeastState = v.object({
  wounds: Whole,
  /** The places of the Fury tokens that have been removed, and so are active. */
  fury: v.array(Whole),
  trophy: Whole,
});
export type BeastState = v.InferOutput<typeof BeastState>;

/** The Prospecting Control Panel. */
export const Position = v.object({ miners: v.array(Miner), beast: v.nullable(BeastState) });
export type Position = v.InferOutput<typeof Position>;

/** The cards and the Timeline, which a calculation reads but doesn't change. */
export interface Cards {
  readonly tags: readonly Tag[];
  readonly beastCard: Beast | null;
  readonly timeline: readonly number[];
}

export function setUp({ tags, beastCard }: Cards, equipment: readonly HeldTool[][] = []): Position {
  return {
    miners: tags.map(({ wounds }, seat) => ({
      wounds,
      slowed: false,
      scoring: NONE,
      warehouse: NONE,
      loot: null,
      ledger: {},
      ...(equipment[seat] && { tools: equipment[seat] }),
    })),
    beast: beastCard && { wounds: beastCard.wounds, fury: [], trophy: TROPHY },
  };
}

/** The Scoring Zone and the Warehouse. Loot on the table scores for nobody. */
export function holdings({ scoring, warehouse }: Miner): Units {
  return plus(scoring, warehouse);
}

/** Changes a Miner, and books any change of their total to a source. */
export function book(miner: Miner, source: Source, change: Partial<Miner>): Miner {
  const next = { ...miner, ...change };
  const amount = size(holdings(next)) - size(holdings(miner));
  return amount === 0 ? next : { ...next, ledger: { ...miner.ledger, [source]: (miner.ledger[source] ?? 0) + amount } };
}

export function earn(miner: Miner, source: Source, units: Units): Miner {
  return book(miner, source, { scoring: plus(miner.scoring, units) });
}
