import * as v from 'valibot';
import { update } from '../kit/lists';
import { Figure, Figures, withFigures, Wounds } from './cards';
import type { Context } from './context';
import { Target } from './order';
import type { Revision } from './revision/events';
import { book, type BeastState, type Cards, type Miner, type Position } from './position';

/** New figures for a TAG's or the MegaBeast's card. `fury` gives all its tokens' places. */
export const CardCorrection = v.object({ target: Target, figures: Figures, fury: v.optional(v.array(Wounds)) });
export type CardCorrection = v.InferOutput<typeof CardCorrection>;

export function correctedCards({ tags, beastCard, timeline }: Cards, { target, figures, fury }: CardCorrection): Cards {
  return target === 'beast'
    ? { tags, timeline, beastCard: beastCard && { ...withFigures(beastCard, figures), fury: fury ?? beastCard.fury } }
    : { beastCard, timeline, tags: update(tags, target, (tag) => withFigures(tag, figures)) };
}

/** The cards with a correction, which the match reads from its log from then on. */
export function withCorrection(context: Context, correction: CardCorrection): Cards & Pick<Context, 'corrected'> {
  const { target, figures } = correction;
  const named = Figure.options.filter((figure) => figure in figures).map((figure) => ({ target, figure }));
  return { ...correctedCards(context, correction), corrected: [...context.corrected, ...named] };
}

/** The context with the card corrections that wait for an answer, and with `change` if it is one. */
export function withPendingCards(context: Context, ...change: Revision[]): Context {
  return [...(context.pending?.changes ?? []), ...change].reduce(
    (cards, each) => (each.kind === 'card' ? { ...cards, ...withCorrection(cards, each) } : cards),
    context,
  );
}

/** Takes the Trophy back from the Scoring Zone, then the Warehouse. Any part since lost to a death is ignored. */
function withoutTrophy(miner: Miner): Miner {
  const { scoring, warehouse, ledger } = miner;
  const { trophy = 0, ...rest } = ledger;
  if (trophy === 0) return miner;
  const carried = Math.min(trophy, scoring.bezoar);
  const stored = Math.min(trophy - carried, warehouse.bezoar);
  return book({ ...miner, ledger: { ...rest, corrections: (rest.corrections ?? 0) + trophy } }, 'corrections', {
    scoring: { ...scoring, bezoar: scoring.bezoar - carried },
    warehouse: { ...warehouse, bezoar: warehouse.bezoar - stored },
  });
}

/**
 * The panel with the MegaBeast's Wounds corrected. A Fury token that is back in the bar is no longer active, unless
 * healing put it there, and a MegaBeast that wasn't killed after all has its Trophy back. Nobody is paid.
 */
export function withBeastWounds(
  miners: readonly Miner[],
  beast: BeastState,
  places: readonly number[],
  wounds: number,
): Position & { beast: BeastState } {
  const fury = places.filter((place) => place > wounds || (beast.fury.includes(place) && place <= beast.wounds));
  const revived = beast.wounds === 0 && wounds > 0;
  const trophy = miners.reduce((slots, { ledger }) => slots + (revived ? (ledger.trophy ?? 0) : 0), beast.trophy);
  return { miners: miners.map((miner) => (revived ? withoutTrophy(miner) : miner)), beast: { wounds, fury, trophy } };
}

/** The Wounds left after a card's total changes. Lost Wounds stay lost, but the change never kills. */
function shifted(left: number, was: number, now: number): number {
  return Math.max(Math.min(left, 1), left + now - was);
}

/** The panel after the cards change from `was` to `now`. */
export function fitToCards(position: Position, was: Cards, now: Cards): Position {
  const miners = position.miners.map((miner, seat) => ({
    ...miner,
    wounds: shifted(miner.wounds, was.tags[seat]?.wounds ?? 0, now.tags[seat]?.wounds ?? 0),
  }));
  const [{ beast }, old, card] = [position, was.beastCard, now.beastCard];
  if (!beast || !old || !card || (old.wounds === card.wounds && old.fury === card.fury)) return { miners, beast };
  return withBeastWounds(miners, beast, card.fury, shifted(beast.wounds, old.wounds, card.wounds));
}
