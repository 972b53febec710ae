import * as v from 'valibot';
import type { Declare, Player } from '../kit/events';
import { ascending } from '../kit/lists';
import type { AccessPoints, Arrival } from './arrival';
import type { CommandOf } from './events';
import type { Pending } from './revision/events';
import type { Hit, Keep, Report, Target } from './order';
import { NO_PINS, type Pins, type ToolCards } from './tools';
import type { Cards, Position, Refit } from './position';
import { Rulings, type Figure } from './cards';

/** Rulebook, Activating a Miner. */
export const TAG_ORDERS = 2;
/** Rulebook, Setting Up the Match and Victory Conditions. */
export const EVENT_DECK = 10;
export const TARGET = 15;

/** The Order in progress, to which more hits can be added. Each new hit resolves it again from `before`. */
export interface OpenOrder {
  readonly before: Position;
  readonly hits: readonly Hit[];
  readonly keeps: readonly Keep[];
  readonly report: Report;
  /** States marked on a TAG after its death in this Order. Respawning would otherwise clear them again. */
  readonly marks: readonly Mark[];
  /** The Tools of those who died in it, as the players have set them since. */
  readonly refits?: readonly Refit[];
  /** The seats that its hits have Slowed. */
  readonly slows?: readonly number[];
  /** Whether dice have been rolled in it. */
  readonly rolled?: boolean;
}

export interface Mark {
  readonly seat: number;
  readonly slowed: boolean;
}

export interface Tokens {
  readonly spent: number;
  readonly total: number;
}

export interface Context extends Cards {
  readonly players: readonly Player[];
  /** The id of the MegaBeast's record. */
  readonly beastId: string | null;
  /** The cards' figures that have been corrected in this match, or brought to it from another phone. */
  readonly corrected: readonly { readonly target: Target; readonly figure: Figure }[];
  /** The seats whose TAG has a Tool with the "Ranged Attack −3" Trait. */
  readonly hardToHit: readonly number[];
  readonly toolCards: ToolCards;
  /** By seat, the ids of the Tools that its TAG has held in this match. */
  readonly everHeld: readonly (readonly string[])[];
  /** The draws from Containers this Round. */
  readonly draws: readonly { readonly seat: number; readonly container: number }[];
  readonly pins: Pins;
  readonly accessPoints: AccessPoints;
  readonly rulings: Rulings;
  readonly target: number;
  /** Null without an Event Deck. */
  readonly eventsLeft: number | null;
  readonly position: Position;
  readonly beastDeployed: boolean;
  /** 0 before the first. */
  readonly round: number;
  /** Unlike `round`, it can't be corrected, so it tells one Round from another. */
  readonly roundsBegun: number;
  readonly eventsThisRound: number;
  /** Null outside the Players Phase. */
  readonly active: number | null;
  /** The seats whose Turn has begun this Round. */
  readonly acted: readonly number[];
  /** Order tokens, by seat. */
  readonly orders: readonly Tokens[];
  /** Whether a token has been flipped for the current Order. */
  readonly orderPaid: boolean;
  readonly order: OpenOrder | null;
  /** Goes up whenever the dice that are rolled next can't be the ones that were being rolled before. */
  readonly rollNumber: number;
  /** The ids of the parties and Tools whose cards a roll has used. */
  readonly rolledWith: readonly string[];
  /** A correction that waits for an answer. On one phone, nothing else can be entered meanwhile. */
  readonly pending: Pending | null;
  /** The latest, by seat. */
  readonly arrivals: readonly (Arrival | null)[];
  /** The seats that have died and not rolled for their Access Point. */
  readonly respawning: readonly number[];
  readonly declared: readonly number[] | null;
  /** Whether the declared winners win or draw, if the players said. */
  readonly result?: Declare['result'];
  /** The result was declared during play. */
  readonly conceded?: boolean;
}

export const EMPTY_TABLE: Context = Object.freeze({
  players: [],
  tags: [],
  beastCard: null,
  beastId: null,
  corrected: [],
  hardToHit: [],
  toolCards: {},
  everHeld: [],
  draws: [],
  pins: NO_PINS,
  timeline: [],
  accessPoints: [],
  rulings: v.parse(Rulings, {}),
  target: TARGET,
  eventsLeft: null,
  position: { miners: [], beast: null },
  beastDeployed: false,
  round: 0,
  roundsBegun: 0,
  eventsThisRound: 0,
  active: null,
  acted: [],
  orders: [],
  orderPaid: false,
  order: null,
  rollNumber: 0,
  rolledWith: [],
  pending: null,
  arrivals: [],
  respawning: [],
  declared: null,
});

/** Adds a command's hits, splits and dice to an Order. A new Slowed result replaces an earlier removal of it. */
export function joined<T extends Omit<OpenOrder, 'report'>>(
  order: T,
  { hits, keeps = [], slows = [], dice }: CommandOf<'order'>,
): T {
  return {
    ...order,
    hits: [...order.hits, ...hits],
    keeps: [...order.keeps, ...keeps],
    marks: order.marks.filter(({ seat, slowed }) => slowed || !slows.includes(seat)),
    slows: [...(order.slows ?? []), ...slows],
    rolled: order.rolled === true || dice !== undefined,
  };
}

export function diedIn(order: OpenOrder | null, seat: number | null): boolean {
  return order?.report.deaths.some((death) => death.seat === seat) ?? false;
}

export function isBeastInPlay({ beastDeployed, position }: Context): boolean {
  return beastDeployed && (position.beast?.wounds ?? 0) > 0;
}

export function listsEverySeat(timeline: readonly number[], seats: number): boolean {
  return timeline.length === seats && ascending(timeline).every((seat, place) => seat === place);
}

/** The first player in the Timeline who has yet to take a Turn, so reordering it skips and repeats nobody. */
export function nextPlayer({ timeline, acted }: Context): number | undefined {
  return timeline.find((seat) => !acted.includes(seat));
}
