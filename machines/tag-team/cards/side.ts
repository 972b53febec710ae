import { at } from '../../kit/lists';
import type { Board } from '../boards/board';
import { trackOf, type Fighter } from '../fighters/fighter';
import { opponentsOf, partnerOf, seatOf } from '../teams';
import type { OpenTurn } from '../turn/resolve';
import { soFar } from '../turn/tally';
import type { CardAction, CardActionKind, Target } from './card';

/** Whatever gives Actions in a Turn: a revealed card, a Scheme or an Instant bonus. */
export interface Script {
  /** The Fighter who acts, and the opposing Active Fighter. */
  readonly place: number;
  readonly opponent: number;
  readonly actions: readonly CardAction[];
  /** The card's id, and whether this copy has the star. */
  readonly card?: string;
  readonly starred?: boolean;
  /** Whether the team's two previous cards this Round were both the Partner's. */
  readonly afterPartner?: boolean;
  /** What the Fighter's Trees give. */
  readonly trees?: readonly CardAction[];
  /** The player's answer when neither opponent is the weaker. */
  readonly choice?: number | null | undefined;
  /** It is a Scheme that an icon on the Fighter's board has Unleashed. */
  readonly icon?: boolean;
}

/** An Action that may happen. One from the Trees or a Scheme happens only if its `source` Action does. */
export type Line = CardAction & { readonly source?: CardAction };

/** A script while one pass of it is worked out. */
export interface Side extends Script {
  readonly turn: OpenTurn;
  readonly board: Board;
  /** The table as this pass found it. */
  readonly fighters: readonly Fighter[];
  readonly aims: Record<Exclude<Target, 'holder'>, number[]>;
  /** `weaker` is the player's to choose, and they haven't. */
  readonly undecided: boolean;
  readonly lines: Line[];
  /** The lines found to happen so far, and those of them that have been carried out. */
  readonly live: Line[];
  readonly done: Set<Line>;
}

export function sideOf(turn: OpenTurn, script: Script): Side {
  const { place, opponent, trees = [] } = script;
  const { boards } = turn.start;
  const fighters = turn.tallies.map(soFar);
  const [partner, other] = [partnerOf(place), partnerOf(opponent)];
  const hp = (of: number): number => (trackOf(at(boards, of), at(fighters, of)) ? at(fighters, of).hp : NaN);
  const lower = hp(opponent) < hp(other) ? opponent : hp(other) < hp(opponent) ? other : undefined;
  const weaker = lower ?? opponentsOf(place).find((each) => each === script.choice);
  const withTrees = (action: CardAction): Line[] => {
    const source = { ...action };
    return [source, ...(action.kind === 'trees' ? broughtIn(source, trees) : [])];
  };
  return {
    ...script,
    turn,
    board: at(boards, place),
    fighters,
    aims: {
      self: [place],
      partner: [partner],
      team: [place, partner],
      opponent: [opponent],
      'opponent-partner': [other],
      opponents: [opponent, other],
      weaker: [weaker ?? opponent],
      others: [opponent, other, partner],
      everyone: [opponent, other, partner, place],
    },
    undecided: weaker === undefined,
    lines: script.actions.flatMap(withTrees).filter(({ broken }) => !broken || at(fighters, place).face),
    live: [],
    done: new Set(),
  };
}

/** The lines that `source` adds to a card, with its timing. They happen only if it does. */
export function broughtIn(source: Line, actions: readonly CardAction[]): Line[] {
  return actions.map((each) => ({ late: source.late, after: source.after, ...each, source }));
}

/** The index of a token on the side's own board, or −1 if it has none such. */
export function tokenOf({ board }: Side, token: string | undefined): number {
  return board.tokens.findIndex(({ id }) => id === token);
}

/** The index of a counter on the side's own board, or −1 if it has none such. */
export function counterOf({ board }: Side, counter: string | undefined): number {
  return board.counters.findIndex(({ id }) => id === counter);
}

/** A Fighter at this point of the Turn. Until a pass moves the markers, that is as the pass found them. */
export function fighterNow({ turn }: Side, place: number): Fighter {
  return at(turn.tallies, place).now;
}

/** Rulebook, Power: every Action uses Power as it was when the Turn began. */
export function powerOf({ turn }: Side, place: number): number {
  return at(turn.start.fighters, place).power;
}

export function tokensHeld(side: Side, token: string | undefined, holder: number): number {
  return fighterNow(side, side.place).tokens[tokenOf(side, token)]?.held[holder] ?? 0;
}

export function placesOf(side: Side, target: Target, token?: string): number[] {
  return target === 'holder' ? side.aims.everyone.filter((each) => tokensHeld(side, token, each)) : side.aims[target];
}

const DEFAULT_TARGETS: Partial<Record<CardActionKind, Target>> = {
  attack: 'opponent',
  deflect: 'opponent',
  redirect: 'opponent',
  damage: 'opponent',
  transfer: 'partner',
};

export function targetOf({ kind, target }: CardAction): Target {
  return target ?? DEFAULT_TARGETS[kind] ?? 'self';
}

export function targetsOf(side: Side, line: CardAction): number[] {
  return placesOf(side, targetOf(line), line.token);
}

export function attackersOf(side: Side, { by = 'self', token }: CardAction): number[] {
  return placesOf(side, by, token);
}

export function liveOf({ live }: Side, kind: CardActionKind): Line[] {
  return live.filter((line) => line.kind === kind);
}

export function isOnTeam({ place }: Side, other: number): boolean {
  return seatOf(place) === seatOf(other);
}

/** The Fighters of a side that its card makes Attack, blocked or not. */
export function attackers(side: Side, attacks = liveOf(side, 'attack')): number[] {
  return attacks.flatMap((line) => attackersOf(side, line)).filter((place) => isOnTeam(side, place));
}
