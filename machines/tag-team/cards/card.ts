import * as v from 'valibot';
import { Integer, Name } from '../../kit/events';
import { Figure, Flag } from '../boards/board';
import { Clock } from '../clock';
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
  /** The Attacks that this card has just Blocked hit the target instead: one hit for each of the team's Fighters. */
  'redirect',
  /** For the rest of the Turn the target doesn't heal, and loses HP only to unblockable Direct Damage. */
  'shelter',
  /** The target takes `amount` of a token. */
  'give',
  /** `amount` of the target's tokens go back to the supply. */
  'take',
  'turn-token',
  /** One planted Scheme is revealed, and its Actions join the card's. */
  'unleash',
  /** The card is turned for good. See the test `turned`. */
  'turn-card',
  /** The team's next card is resolved twice. */
  'double',
  /** Both revealed cards leave the game once they have resolved. */
  'remove',
  'knock-out',
  /** If the team would lose this Turn, it wins. */
  'defy',
]);
export type CardActionKind = v.InferOutput<typeof CardActionKind>;

/** Seen from the Active Fighter. `weaker` is the opponent with the lower HP, and `holder` has the Action's token. */
export const Target = v.picklist([
  'self',
  'partner',
  'team',
  'opponent',
  'opponent-partner',
  'opponents',
  'weaker',
  'others',
  'everyone',
  'holder',
]);
export type Target = v.InferOutput<typeof Target>;

/** A condition on the two revealed cards that an Action can depend on. */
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
  /** An opposing Attack is aimed at the Active Fighter. */
  'attacked',
  /** The card's own Attack meets a Block or a Deflect. */
  'blocked',
]);
export type Condition = v.InferOutput<typeof Condition>;

/** A test of the table that an Action can depend on. A late Action is tested when its movement comes. */
export const Test = v.object({
  /** The first three are figures, from `min` to `max`. `back` is a token's side, `flipped` the board, `turned` the card. */
  of: v.picklist(['counter', 'power', 'hp', 'holds', 'back', 'flipped', 'turned']),
  /** The id of the counter or the token, on the Fighter's own board. */
  piece: v.optional(Name),
  /** Whose Power or HP, or who holds the token; by default oneself. Of several Fighters, one is enough. */
  who: v.optional(Target),
  min: v.optional(Figure),
  max: v.optional(Figure),
  not: Flag,
});
export type Test = v.InferOutput<typeof Test>;

/** Where an amount comes from. An Attack adds it to its Power, except that `target-power` takes that Power's place. */
export const Source = v.picklist([
  'own-power',
  /** The total Power of the opponents who Attacked. */
  'attackers-power',
  /** The Partner's Power less one's own. */
  'partner-lead',
  'target-power',
  /** How many of the Action's token the target holds. */
  'target-tokens',
  'target-hp',
  'target-hp-but-one',
  'half-target-hp',
]);
export type Source = v.InferOutput<typeof Source>;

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
  /** A token's id on the Fighter's own board. */
  token: v.optional(Name),
  from: v.optional(Source),
  /** Multiplies an amount that a counter gives. */
  times: v.optional(Figure),
  when: v.optional(Condition),
  test: v.optional(Test),
  /** The amount is the total that `opponents-gain` or `opponents-heal` found. */
  matching: Flag,
  /** A Bonus Action, earned by the card's first Attack, Block or Deflect. */
  success: Flag,
  /** THEN: part of the Turn's second movement. */
  late: Flag,
  /** A movement of its own: after both cards, or after everything else in the Turn. */
  after: v.optional(v.picklist(['cards', 'everything'])),
  /** It happens once, in the Build step that adds the card, and not when the card is revealed. */
  instant: Flag,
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
  /** One copy has the star. Any others are plain, and start in the Build Deck. */
  starting: v.boolean(),
  actions: v.array(CardAction),
  /** The Turn in which it was built to be named, if that was in a Fight on several phones. */
  builtAt: v.optional(v.pick(Clock, ['round', 'turn'])),
});
export type Card = v.InferOutput<typeof Card>;

/** A revealed card, and the Fighter that it makes Active. */
export const Play = v.object({ place: Place, card: Card });
export type Play = v.InferOutput<typeof Play>;

/**
 * Why a card did what it did. `place` is the attacker for `blocked` and `deflected`, the payer for `unpaid`, and
 * otherwise the card's Fighter. `denied`: its Heals didn't happen. `no-counter`: it names a piece that the board lacks.
 * `no-scheme`: none was planted. `no-instant`: its Instant bonus wasn't announced. `turned`: it gave its turned half.
 */
export const CardNote = v.object({
  kind: v.picklist([
    'blocked',
    'deflected',
    'cancelled',
    'success',
    'unmet',
    'unpaid',
    'denied',
    'no-counter',
    'doubled',
    'no-scheme',
    'no-instant',
    'turned',
  ]),
  place: Place,
  /** It is about a Scheme that an icon Unleashed, and not about the card. */
  icon: Flag,
  /** The condition that was `unmet`. */
  when: v.optional(Condition),
});
export type CardNote = v.InferOutput<typeof CardNote>;

/** One thing that a card or an icon's Scheme did, or was stopped from doing. */
export const Deed = v.object({
  kind: CardActionKind,
  /** The Fighters that it reached. */
  targets: v.array(Place),
  /** For each target: what it was worth, and the part of that which the target took. */
  amounts: v.optional(v.array(v.object({ amount: Integer, taken: Integer }))),
  /** What it was worth against its first target, in a Turn that was stored without `amounts`. */
  amount: v.optional(Integer),
  /** The place of the Fighter whose icon Unleashed it, if it is not the card's doing. */
  iconOf: v.optional(Place),
  /** The name of its counter or token, or the id of its Scheme. */
  piece: v.optional(Name),
  stopped: v.optional(v.picklist(['blocked', 'deflected', 'denied', 'unpaid'])),
});
export type Deed = v.InferOutput<typeof Deed>;
