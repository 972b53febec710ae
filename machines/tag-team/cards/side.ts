import { at, clamp, sum } from '../../kit/lists';
import { FIGURE_LIMIT, type Board } from '../boards/board';
import { trackOf, type Fighter } from '../fighters/fighter';
import type { Position } from '../turn/outcome';
import { opponentsOf, partnerOf, seatOf } from '../teams';
import type { CardAction, CardActionKind, Play, Target } from './card';

export interface Reveal {
  readonly plays: readonly [Play, Play];
  /** By seat: whose card each earlier Turn of this Round was, or null if that is unknown. */
  readonly earlier: readonly (readonly (number | null)[])[];
  /** By place: what the Trees give. */
  readonly trees: readonly (readonly CardAction[])[];
  /** By seat: the player's answer when neither opponent is the weaker. */
  readonly targets: readonly (number | undefined)[];
}

/** An Action that may happen. One from the Trees waits for the Action that activates them. */
export type Line = CardAction & { readonly source?: CardAction };

/** One team's card while a Turn is worked out. */
export interface Side extends Play {
  readonly board: Board;
  readonly fighter: Fighter;
  readonly fighters: readonly Fighter[];
  readonly earlier: readonly (number | null)[];
  readonly aims: Record<Target, number[]>;
  /** `weaker` is the player's to choose, and they haven't. */
  readonly undecided: boolean;
  readonly lines: readonly Line[];
  /** The lines found to happen so far. */
  readonly live: Line[];
}

export function sideOf({ boards, fighters }: Position, turn: Reveal, seat: number): Side {
  const { place, card } = at(turn.plays, seat);
  const fighter = at(fighters, place);
  const partner = partnerOf(place);
  const opponent = at(turn.plays, 1 - seat).place;
  const other = partnerOf(opponent);
  const hp = (of: number): number => (trackOf(at(boards, of), at(fighters, of)) ? at(fighters, of).hp : NaN);
  const lower = hp(opponent) < hp(other) ? opponent : hp(other) < hp(opponent) ? other : undefined;
  const weaker = lower ?? opponentsOf(place).find((each) => each === turn.targets[seat]);
  const withTrees = (action: CardAction): Line[] => {
    const source = { ...action };
    const given = action.kind === 'trees' ? (turn.trees[place] ?? []) : [];
    return [source, ...given.map((each) => ({ late: action.late, ...each, source }))];
  };
  return {
    place,
    card,
    board: at(boards, place),
    fighter,
    fighters,
    earlier: turn.earlier[seat] ?? [],
    aims: {
      self: [place],
      partner: [partner],
      team: [place, partner],
      opponent: [opponent],
      'opponent-partner': [other],
      opponents: [opponent, other],
      weaker: [weaker ?? opponent],
    },
    undecided: weaker === undefined,
    lines: card.actions.flatMap(withTrees).filter(({ broken }) => !broken || fighter.face),
    live: [],
  };
}

const DEFAULT_TARGETS: Partial<Record<CardActionKind, Target>> = {
  attack: 'opponent',
  deflect: 'opponent',
  damage: 'opponent',
  transfer: 'partner',
};

export function targetsOf({ aims }: Side, { kind, target }: CardAction): number[] {
  return aims[target ?? DEFAULT_TARGETS[kind] ?? 'self'];
}

export function attackersOf({ aims }: Side, { by = 'self' }: CardAction): number[] {
  return aims[by];
}

export function liveOf({ live }: Side, kind: CardActionKind): Line[] {
  return live.filter((line) => line.kind === kind);
}

export function isOnTeam({ place }: Side, other: number): boolean {
  return seatOf(place) === seatOf(other);
}

/** The index of the counter that an Action names, or −1 if the board has none such. */
export function counterOf({ board }: Side, { counter }: CardAction): number {
  return board.counters.findIndex(({ id }) => id === counter);
}

/** What the card itself adds to a count of cards: 1, unless it says otherwise. */
function cardsCounted(side: Side, index: number): number {
  const steps = liveOf(side, 'counter').filter((line) => counterOf(side, line) === index);
  return steps.length > 0 ? sum(steps.map(({ amount = 1 }) => amount)) : 1;
}

/** Counters are read as the Turn started, but a count of cards includes the one just revealed. */
export function counterValue(side: Side, line: Line): number {
  const index = counterOf(side, line);
  const counter = side.board.counters[index];
  if (!counter) return 0;
  const revealed = counter.countsCards ? cardsCounted(side, index) : 0;
  return clamp(at(side.fighter.counters, index) + revealed, counter.min, counter.max);
}

/** With no `other` side to look at, a matching amount is 0, so two can't feed each other. */
export function amountOf(side: Side, line: Line, other?: Side): number {
  if (line.matching) {
    return other ? Math.min(FIGURE_LIMIT, gained(other, line.when === 'opponents-heal' ? 'heal' : 'power')) : 0;
  }
  if (line.kind === 'attack') return line.amount ?? 0;
  return line.counter && line.kind !== 'counter' ? counterValue(side, line) : (line.amount ?? 1);
}

function owed(side: Side, place: number): number {
  const costs = liveOf(side, 'pay').filter((line) => targetsOf(side, line).includes(place));
  return sum(costs.map((line) => Math.max(0, amountOf(side, line))));
}

/** Those who lack the cubes, at the start of the Turn, for what the card asks them to pay. */
export function defaulters(side: Side): number[] {
  return side.fighters.flatMap(({ power }, place) => (power < owed(side, place) ? [place] : []));
}

/** What a line gives one target. Rulebook, Transfer: only the cubes left by the card's costs and earlier Transfers. */
export function amountFor(side: Side, line: Line, target: number, other?: Side): number {
  const amount = amountOf(side, line, other);
  if (line.kind !== 'transfer') return amount;
  const giver = partnerOf(target);
  const transfers = liveOf(side, 'transfer').filter((each) => targetsOf(side, each).includes(target));
  const given = sum(
    transfers.slice(0, transfers.indexOf(line)).map((each) => Math.max(0, amountOf(side, each, other))),
  );
  const paid = defaulters(side).length > 0 ? 0 : owed(side, giver);
  return Math.max(0, Math.min(amount, at(side.fighters, giver).power - paid - given));
}

/** The HP or the Power that a card gives its own team. Rulebook, Transfer: a Transfer is a Gain. */
export function gained(side: Side, kind: 'heal' | 'power'): number {
  const lines = [...liveOf(side, kind), ...(kind === 'power' ? liveOf(side, 'transfer') : [])];
  return sum(
    lines.flatMap((line) =>
      targetsOf(side, line).map((target) => (isOnTeam(side, target) ? Math.max(0, amountFor(side, line, target)) : 0)),
    ),
  );
}
