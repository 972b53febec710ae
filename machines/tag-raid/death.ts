import * as v from 'valibot';
import { Name } from '../kit/events';
import { at } from '../kit/lists';
import { book, Seat, type Miner } from './position';
import type { HeldTool } from './tools';
import { holds, minus, size, Units } from './units';

export const Death = v.object({
  seat: Seat,
  kept: Units,
  /** The other half: the player's Loot, or destroyed if the MegaBeast was involved. */
  lost: Units,
  beastInvolved: v.boolean(),
  /** The player's earlier pile, which is destroyed. */
  oldPile: v.nullable(Units),
  /** The names of the Tools that go the way of `lost`, and of those discarded with the old pile. */
  tools: v.optional(v.array(Name)),
  oldTools: v.optional(v.array(Name)),
});
export type Death = v.InferOutput<typeof Death>;

/** Rulebook, Loot: every way to keep half of the Scoring Zone, rounded up. The first has the most T-Bezoar, which breaks ties. */
export function splits(held: Units): Units[] {
  const half = Math.ceil(size(held) / 2);
  return Array.from({ length: half + 1 }, (_, teseum) => ({ teseum, bezoar: half - teseum })).filter((keep) =>
    holds(held, keep),
  );
}

export function isSplit(held: Units, keep: Units): boolean {
  return holds(held, keep) && size(keep) === Math.ceil(size(held) / 2);
}

function unsecured({ tools = [] }: Miner): HeldTool[] {
  return tools.filter(({ secured }) => !secured);
}

/** Works out a TAG's death. It uses the owner's `keep` if that is still a legal half of the Scoring Zone. */
export function die(miner: Miner, seat: number, beastInvolved: boolean, keep: Units | undefined): Death {
  const kept = keep && isSplit(miner.scoring, keep) ? keep : at(splits(miner.scoring), 0);
  const [tools, oldTools] = [unsecured(miner), miner.lootTools ?? []].map((cards) => cards.map(({ name }) => name));
  const death = { seat, kept, lost: minus(miner.scoring, kept), beastInvolved, oldPile: miner.loot };
  return { ...death, ...(tools?.length ? { tools } : {}), ...(oldTools?.length ? { oldTools } : {}) };
}

/** Rulebook, Death and Respawn: back at once, whole, with no States and with only its Secured Tools. */
export function respawn(miner: Miner, { kept, lost, beastInvolved }: Death, wounds: number): Miner {
  const tools = (miner.tools ?? miner.lootTools) && {
    tools: miner.tools?.filter(({ secured }) => secured) ?? [],
    lootTools: beastInvolved ? [] : unsecured(miner),
  };
  return book(miner, 'deaths', { scoring: kept, loot: beastInvolved ? null : lost, wounds, slowed: false, ...tools });
}
