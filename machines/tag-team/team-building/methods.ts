import { at } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import type { Board, Box } from '../boards/board';
import { BOARDS, FIRST_GAME } from '../boards/catalogue';
import { PLACES, SEATS } from '../teams';

// Rulebook, Team Building and Drafting With Multiple Boxes.

export const METHODS = ['standard', 'competitive', 'random'] as const;
export type Method = (typeof METHODS)[number];
type Shuffle = (fighters: readonly Board[]) => readonly Board[];
export type Obstacle = { readonly code: 'one-box' } | { readonly code: 'too-few'; readonly needed: number };

const MOST_DEALT = 12;
/** With fewer, a pick and a discard would leave no choice of a second Fighter. */
const FEWEST_COMPETITIVE = 8;

/** What one player does with a hand, by the Fighters' ids. */
export interface Selection {
  readonly pick?: string | undefined;
  readonly discard?: string | undefined;
}

export interface TeamDraft {
  readonly competitive: boolean;
  /** The Fighters on show before the deal, in an order that says nothing of the hands. Empty once dealt. */
  readonly faceUp: readonly Board[];
  readonly hands: readonly (readonly Board[])[];
  /** Each seat's revealed picks. */
  readonly teams: readonly (readonly Board[])[];
  /** The selections lying face down, in seat order. */
  readonly faceDown: readonly Selection[];
}

type Step =
  | { readonly kind: 'study' | 'reveal' | 'done' }
  | { readonly kind: 'select'; readonly seat: number; readonly discards: boolean };

export function owned(boards: readonly Board[], boxes: readonly Box[]): Board[] {
  return boards.filter(({ box }) => boxes.includes(box));
}

/** The four Fighters that setup opens on: the rulebook's first game, unless the players have only the other box. */
export function openingLineUp(boxes: readonly Box[]): Board[] {
  const printed = owned(BOARDS, boxes);
  return printed.length > 0 && !boxes.includes('arthurs-legacy') ? printed.slice(0, PLACES.length) : FIRST_GAME.flat();
}

/** Why a method can't be used with these Fighters, if it can't. */
export function obstacle(method: Method, fighters: readonly Board[]): Obstacle | undefined {
  const competitive = method === 'competitive';
  if (competitive && new Set(fighters.map(({ box }) => box)).size < 2) return { code: 'one-box' };
  const needed = competitive ? FEWEST_COMPETITIVE : PLACES.length;
  return fighters.length < needed ? { code: 'too-few', needed } : undefined;
}

/** Deals half of the Fighters to each player; an odd one stays in the box. Random teams are done at once. */
export function deal(method: Method, fighters: readonly Board[], shuffle: Shuffle): Result<TeamDraft, Obstacle> {
  const refusal = obstacle(method, fighters);
  if (refusal) return fail(refusal);
  const deck = shuffle(fighters);
  const cut = (size: number): Board[][] => SEATS.map((seat) => deck.slice(seat * size, (seat + 1) * size));
  const empty = { competitive: method === 'competitive', faceUp: [], hands: [[], []], teams: [[], []], faceDown: [] };
  if (method === 'random') return ok({ ...empty, teams: cut(2) });
  const hands = cut(Math.floor(Math.min(deck.length, MOST_DEALT) / 2));
  const faceUp = deck.length > MOST_DEALT ? fighters.filter((fighter) => hands.flat().includes(fighter)) : [];
  return ok({ ...empty, faceUp, hands });
}

export function stepOf({ competitive, faceUp, teams, faceDown }: TeamDraft): Step {
  const revealed = at(teams, 0).length;
  if (revealed === 2) return { kind: 'done' };
  if (faceUp.length > 0) return { kind: 'study' };
  if (faceDown.length === SEATS.length) return { kind: 'reveal' };
  return { kind: 'select', seat: faceDown.length, discards: competitive && revealed === 0 };
}

export function endStudy(draft: TeamDraft): TeamDraft {
  return { ...draft, faceUp: [] };
}

/** Lays the next player's selection face down. */
export function select(
  draft: TeamDraft,
  { pick, discard }: Selection,
): Result<TeamDraft, 'not-now' | 'bad-pick' | 'bad-discard'> {
  const step = stepOf(draft);
  if (step.kind !== 'select') return fail('not-now');
  const holds = (wanted?: string): boolean => at(draft.hands, step.seat).some(({ id }) => id === wanted);
  if (!holds(pick)) return fail('bad-pick');
  if (step.discards ? !holds(discard) || discard === pick : discard !== undefined) return fail('bad-discard');
  return ok({ ...draft, faceDown: [...draft.faceDown, { pick, discard }] });
}

/** Returns the last face-down selection to its hand. A revealed pick can't be unseen, so it stays. */
export function takeBack(draft: TeamDraft): TeamDraft {
  return { ...draft, faceDown: draft.faceDown.slice(0, -1) };
}

/** Turns both picks face up, and passes what is left of each hand across. Does nothing until both have picked. */
export function reveal(draft: TeamDraft): TeamDraft {
  if (stepOf(draft).kind !== 'reveal') return draft;
  const seats = draft.faceDown.map(({ pick, discard }, seat) => {
    const hand = at(draft.hands, seat);
    return {
      team: [...at(draft.teams, seat), ...hand.filter(({ id }) => id === pick)],
      rest: hand.filter(({ id }) => id !== pick && id !== discard),
    };
  });
  const hands = seats.map(({ rest }) => rest).toReversed();
  return { ...draft, hands, teams: seats.map(({ team }) => team), faceDown: [] };
}
