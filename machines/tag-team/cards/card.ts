import * as v from 'valibot';
import { Name } from '../../kit/events';
import { Figure, Flag } from '../boards/board';
import { Place } from '../teams';

export const CardActionKind = v.picklist([
  'attack',
  'block',
  'deflect',
  'cancel',
  'damage',
  'heal',
  'power',
  'transfer',
  /** The target loses `amount` Power, if they had it at the start of the Turn. See the condition `paid`. */
  'pay',
  'counter',
  'reset',
  'immune',
  /** HP is set to the maximum. */
  'refill',
  /** The opposing card's Heals on its own team don't happen. */
  'deny-heal',
  'trees',
  'knowledge',
]);
export type CardActionKind = v.InferOutput<typeof CardActionKind>;

/** Seen from the Active Fighter. `weaker` is the opponent with the lower HP. */
export const Target = v.picklist(['self', 'partner', 'team', 'opponent', 'opponent-partner', 'opponents', 'weaker']);
export type Target = v.InferOutput<typeof Target>;

export const Condition = v.picklist([
  'paid',
  'no-success',
  'has-power',
  'no-power',
  /** The Fighter's first counter, as the Turn started. */
  'has-counter',
  'no-counter',
  /** The team's two previous cards this Round were both the Partner's. */
  'after-partner',
  'starting-card',
  'opponent-attacks',
  'no-attack',
  'opponents-gain',
  'opponents-heal',
]);
export type Condition = v.InferOutput<typeof Condition>;

/** One Action on a card. A field that its kind has no use for is ignored. */
export const CardAction = v.object({
  kind: CardActionKind,
  /** By default the Opponent for an Attack, a Deflect or Direct Damage, the Partner for a Transfer, else oneself. */
  target: v.optional(Target),
  /** Who makes an Attack; by default the Active Fighter. */
  by: v.optional(Target),
  /** By default 1. On an Attack it is Temporary Power, by default 0. */
  amount: v.optional(Figure),
  /** A counter's id on the Fighter's own board: the one to move or reset, or else the one that gives the amount. */
  counter: v.optional(Name),
  when: v.optional(Condition),
  /** The amount is the total that `opponents-gain` or `opponents-heal` found. */
  matching: Flag,
  /** A Bonus Action, earned by the card's first Attack, Block or Deflect. */
  success: Flag,
  /** THEN: part of the Turn's second movement. */
  late: Flag,
  /** Only once the Fighter's board has flipped. */
  broken: Flag,
  unblockable: Flag,
  /** An Attack valued from the space where this Turn's losses leave the attacker. */
  afterLosses: Flag,
});
export type CardAction = v.InferOutput<typeof CardAction>;

/** Rulebook, Success: whether an Action can earn the card's Bonus Actions. */
export function isMainAction({ kind, success }: CardAction): boolean {
  return !success && (kind === 'attack' || kind === 'block' || kind === 'deflect');
}

export const Card = v.object({
  id: Name,
  /** The id of the Fighter's board. */
  fighter: Name,
  name: Name,
  copies: v.pipe(Figure, v.minValue(1)),
  starting: v.boolean(),
  actions: v.array(CardAction),
});
export type Card = v.InferOutput<typeof Card>;

/** A revealed card, and the Fighter that it makes Active. */
export const Play = v.object({ place: Place, card: Card });
export type Play = v.InferOutput<typeof Play>;

/**
 * Why a card did what it did. `place` is the attacker for `blocked` and `deflected`, the payer for `unpaid`, and
 * otherwise the card's Fighter. `denied`: its Heals didn't happen. `no-counter`: it names one that the board lacks.
 */
export const CardNote = v.object({
  kind: v.picklist(['blocked', 'deflected', 'cancelled', 'success', 'unmet', 'unpaid', 'denied', 'no-counter']),
  place: Place,
  /** The condition that was `unmet`. */
  when: v.optional(Condition),
});
export type CardNote = v.InferOutput<typeof CardNote>;
