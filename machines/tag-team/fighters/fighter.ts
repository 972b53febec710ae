import * as v from 'valibot';
import { Integer, Whole } from '../../kit/events';
import { at } from '../../kit/lists';
import type { Board, Track } from '../boards/board';
import { partnerOf, PLACES } from '../teams';

/** Where one kind of token is: how many each of the four Fighters holds, and which side is up. */
export const Holding = v.object({ held: v.pipe(v.array(Whole), v.length(4)), turned: v.boolean() });
export type Holding = v.InferOutput<typeof Holding>;

/** What lies on one board. Faces, counters and tokens go by their index in that board. */
export const Fighter = v.object({
  face: v.nullable(Whole),
  /** 0 while there is no track in play. */
  hp: Integer,
  power: Whole,
  counters: v.array(Whole),
  tokens: v.array(Holding),
});
export type Fighter = v.InferOutput<typeof Fighter>;

export function trackOf(board: Board, { face }: Pick<Fighter, 'face'>): Track | null {
  return face === null ? null : at(board.faces, face).track;
}

/** The top of the track, or the space under a counter that caps it. */
export function maxHp(board: Board, fighter: Fighter): number {
  const caps = board.counters.flatMap(({ capsHp }, index) =>
    capsHp ? [Math.max(1, at(fighter.counters, index) - 1)] : [],
  );
  return Math.min(trackOf(board, fighter)?.max ?? 0, ...caps);
}

export function isOnKo(board: Board, fighter: Fighter): boolean {
  return trackOf(board, fighter)?.ko.includes(fighter.hp) ?? false;
}

/** Puts a face in play, with the Health marker on its Start space. */
export function showFace(board: Board, fighter: Fighter, face: number): Fighter {
  const top = maxHp(board, { ...fighter, face });
  return { ...fighter, face, hp: trackOf(board, { face })?.startsAtPower ? Math.min(top, fighter.power) : top };
}

/** Rulebook, Setup, steps 2 to 5. */
export function setUp(boards: readonly Board[]): Fighter[] {
  return boards.map((board, place) => {
    const fighter: Fighter = {
      face: null,
      hp: 0,
      power: board.power + (at(boards, partnerOf(place)).partnerPower ?? 0),
      counters: board.counters.map(({ start }) => start),
      tokens: board.tokens.map(({ holders, count }) => ({
        held: PLACES.map((holder) => (holders === 'self' && holder === place ? count : 0)),
        turned: false,
      })),
    };
    return board.choosesFace ? fighter : showFace(board, fighter, 0);
  });
}

/** Whether stored Fighters have the faces, counters and tokens of these boards. */
export function fitBoards(boards: readonly Board[], fighters: readonly Fighter[]): boolean {
  return boards.every((board, place) => {
    const { face, counters, tokens } = at(fighters, place);
    return (
      (face ?? 0) < board.faces.length &&
      counters.length === board.counters.length &&
      tokens.length === board.tokens.length
    );
  });
}
