import * as v from 'valibot';
import { Integer, Whole } from '../kit/events';
import { at, sum, update } from '../kit/lists';
import { Death, die, respawn } from './death';
import { earn, Seat, type BeastState, type Cards, type Miner, type Position } from './position';
import { D20, Wounds } from './cards';
import { Units } from './units';

export const Target = v.union([Seat, v.literal('beast')]);
export type Target = v.InferOutput<typeof Target>;

export const Hit = v.object({ from: v.union([Seat, v.picklist(['beast', 'event'])]), to: Target, wounds: Wounds });
export type Hit = v.InferOutput<typeof Hit>;

/** One side's dice against the other, and the Saving Rolls that they caused. The MegaBeast has a Threat Level instead. */
export const Rolled = v.object({ from: Target, to: Target, sv: Integer, faces: v.array(D20), saves: v.array(D20) });
export type Rolled = v.InferOutput<typeof Rolled>;

/** The half that a dead TAG's owner chooses to keep. */
export const Keep = v.object({ seat: Seat, units: Units });
export type Keep = v.InferOutput<typeof Keep>;

/** What a whole Order came to. */
export const Report = v.object({
  /** Wounds dealt beyond `lost` were overkill. */
  wounded: v.array(v.object({ target: Target, dealt: Whole, lost: Whole })),
  payouts: v.array(v.object({ seat: Seat, source: v.picklist(['tags', 'beast', 'trophy']), amount: Whole })),
  /** The places of the Fury tokens that it activated. */
  fury: v.array(Whole),
  beastKilled: v.boolean(),
  deaths: v.array(Death),
});
export type Report = v.InferOutput<typeof Report>;
type Payout = Report['payouts'][number];

function added<T>(was: readonly T[], now: readonly T[]): T[] {
  return now.filter((item) => !was.some((old) => JSON.stringify(old) === JSON.stringify(item)));
}

/** What an Order has come to since an `earlier` report of it. */
export function reportSince(earlier: Report, now: Report): Report {
  const paid = ({ payouts }: Report, { seat, source }: Payout): number =>
    payouts.find((each) => each.seat === seat && each.source === source)?.amount ?? 0;
  // An attacker earlier in the Timeline takes the MegaBeast's tokens first, which can leave another with fewer.
  const withdrawn = earlier.payouts
    .filter((each) => !paid(now, each))
    .map((each) => ({ ...each, amount: -each.amount }));
  return {
    wounded: added(earlier.wounded, now.wounded),
    payouts: [
      ...now.payouts.map((each) => ({ ...each, amount: each.amount - paid(earlier, each) })),
      ...withdrawn,
    ].filter(({ amount }) => amount),
    fury: added(earlier.fury, now.fury),
    beastKilled: now.beastKilled && !earlier.beastKilled,
    deaths: added(earlier.deaths, now.deaths),
  };
}

export function dealt(hits: readonly Hit[], to: Target, from?: Hit['from']): number {
  return sum(hits.map((hit) => (hit.to === to && (from === undefined || hit.from === from) ? hit.wounds : 0)));
}

/** Rulebook, Neomaterials: each attacker is paid for their own Wounds, up to what the TAG had before the Order. */
function teseum({ timeline }: Cards, miners: readonly Miner[], hits: readonly Hit[]): Payout[] {
  return timeline.map((seat) => ({
    seat,
    source: 'tags',
    amount: sum(miners.map(({ wounds }, enemy) => (enemy === seat ? 0 : Math.min(wounds, dealt(hits, enemy, seat))))),
  }));
}

/** Rulebook, MegaBeast Wounds. Its bar holds one token a Wound, so several attackers take them in Timeline order. */
function bezoar({ timeline }: Cards, beast: BeastState, hits: readonly Hit[]): Payout[] {
  let left = beast.wounds;
  const payouts = timeline.map((seat): Payout => {
    const amount = Math.min(left, dealt(hits, 'beast', seat));
    left -= amount;
    return { seat, source: 'beast', amount };
  });
  // An Event may deal some of the killing Wounds. The Trophy still goes to the last player who took one.
  const killer = dealt(hits, 'beast') >= beast.wounds && payouts.findLast(({ amount }) => amount > 0);
  return killer ? [...payouts, { seat: killer.seat, source: 'trophy', amount: beast.trophy }] : payouts;
}

/** Rulebook, Death: all of an Order's damage is simultaneous. Everyone collects, then deaths resolve in Timeline order. */
export function resolveOrder(
  cards: Cards,
  before: Position,
  hits: readonly Hit[],
  keeps: readonly Keep[],
): { position: Position; report: Report } {
  const { beast } = before;
  const payouts = [...teseum(cards, before.miners, hits), ...(beast ? bezoar(cards, beast, hits) : [])].filter(
    ({ amount }) => amount > 0,
  );
  const harm = (target: Target, wounds: number): Report['wounded'][number] => {
    const total = dealt(hits, target);
    return { target, dealt: total, lost: Math.min(wounds, total) };
  };

  let miners = before.miners.map((miner, seat) => ({ ...miner, wounds: miner.wounds - harm(seat, miner.wounds).lost }));
  for (const { seat, source, amount } of payouts) {
    const units = source === 'tags' ? { teseum: amount, bezoar: 0 } : { teseum: 0, bezoar: amount };
    miners = update(miners, seat, (miner) => earn(miner, source, units));
  }
  const deaths = cards.timeline
    .filter((seat) => at(miners, seat).wounds === 0)
    .map((seat) =>
      die(at(miners, seat), seat, dealt(hits, seat, 'beast') > 0, keeps.findLast((keep) => keep.seat === seat)?.units),
    );
  for (const death of deaths)
    miners = update(miners, death.seat, (miner) => respawn(miner, death, at(cards.tags, death.seat).wounds));

  const beastHarm = harm('beast', beast?.wounds ?? 0);
  const wounds = (beast?.wounds ?? 0) - beastHarm.lost;
  const fury = (cards.beastCard?.fury ?? []).filter(
    (place) => place > wounds && place <= wounds + beastHarm.lost && !beast?.fury.includes(place),
  );
  const claimed = payouts.some(({ source }) => source === 'trophy');
  const wounded = [...before.miners.map((miner, seat) => harm(seat, miner.wounds)), beastHarm].filter(
    (each) => each.dealt > 0,
  );
  return {
    position: {
      miners,
      beast: beast && { wounds, fury: [...beast.fury, ...fury], trophy: claimed ? 0 : beast.trophy },
    },
    report: { wounded, payouts, fury, beastKilled: beastHarm.lost > 0 && wounds === 0, deaths },
  };
}
