import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import { at, clamp } from '../../kit/lists';
import { Flag, type Board, type Track } from '../boards/board';
import { partnerOf, PLACES } from '../teams';

/** Where one kind of token is: how many each of the four Fighters holds, and which side is up. */
export const Holding = v.object({
  held: v.pipe(v.array(Whole), v.length(4)),
  turned: v.boolean(),
  /** It was tossed at setup, and the player has yet to say how it fell. */
  unseen: Flag,
});
export type Holding = v.InferOutput<typeof Holding>;

/** How the face in play got there, so that a correction can take it back. */
const Arrival = v.object({
  /** The face before it, and where that one's marker was left. */
  from: v.nullable(Whole),
  leftOn: Integer,
  /** Where the new face's marker began. */
  startedOn: Integer,
  /** Whether icons fired with it. They don't when a board is turned over by hand. */
  fired: v.boolean(),
});
export type Arrival = v.InferOutput<typeof Arrival>;

/** A move of the Health marker, or else of a counter. */
const Move = v.object({ counter: v.optional(Whole), from: Integer, to: Integer });
export type Move = v.InferOutput<typeof Move>;

/** What lies on one board. Faces, counters and tokens go by their index in that board. */
export const Fighter = v.object({
  face: v.nullable(Whole),
  /** 0 while there is no track in play. A correction can leave it over a cap: see `underCap`. */
  hp: Integer,
  power: Whole,
  counters: v.array(Whole),
  tokens: v.array(Holding),
  /** Each change of face, first to last. */
  arrivals: v.optional(v.array(Arrival)),
  /** The moves that fired an icon, since each marker last changed direction. */
  moves: v.optional(v.array(Move)),
  /** The ids of the Schemes that have been revealed. */
  schemes: v.optional(v.array(Name)),
  /** The ids of the cards that have been turned for good. */
  turnedCards: v.optional(v.array(Name)),
  /** The team's next card is resolved twice. */
  doubles: Flag,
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

/** The Fighter with HP limited to the cap. The stored HP is kept, so it returns if the cap is corrected upwards. */
export function underCap(board: Board, fighter: Fighter): Fighter {
  const max = maxHp(board, fighter);
  return fighter.hp > max ? { ...fighter, hp: max } : fighter;
}

export function isOnKo(board: Board, fighter: Fighter): boolean {
  return trackOf(board, fighter)?.ko.includes(fighter.hp) ?? false;
}

/** Puts a face in play, with the Health marker on its Start space. */
function showFace(board: Board, fighter: Fighter, face: number): Fighter {
  const top = maxHp(board, { ...fighter, face });
  return { ...fighter, face, hp: trackOf(board, { face })?.startsAtPower ? Math.min(top, fighter.power) : top };
}

/** Shows another face during the Fight, and notes the one that it replaces. */
export function changeFace(board: Board, fighter: Fighter, face: number, fired: boolean): Fighter {
  const shown = showFace(board, fighter, face);
  const arrival = { from: fighter.face, leftOn: fighter.hp, startedOn: shown.hp, fired };
  return { ...withMoves(shown, undefined, []), arrivals: [...(fighter.arrivals ?? []), arrival] };
}

/** Replaces what is noted of one marker's moves. `counter` is undefined for the Health marker. */
export function withMoves(fighter: Fighter, counter: number | undefined, noted: readonly Move[]): Fighter {
  const moves = [...(fighter.moves?.filter((each) => each.counter !== counter) ?? []), ...noted];
  const { moves: _, ...rest } = fighter;
  return moves.length > 0 ? { ...rest, moves } : rest;
}

/** Whether one of several tracks has run out. Until another is chosen, the Fighter neither loses nor gains HP. */
export function isSpent(board: Board, fighter: Fighter): boolean {
  return board.choosesFace === true && fighter.hp <= (trackOf(board, fighter)?.floor ?? -Infinity);
}

/** Moves the counter of spent tracks by the change in their number since `was`. */
export function withSpentCounted(board: Board, was: Fighter, fighter: Fighter): Fighter {
  const spent = (each: Fighter): number =>
    (each.arrivals?.filter(({ from }) => from !== null).length ?? 0) + Number(isSpent(board, each));
  const change = board.choosesFace ? spent(fighter) - spent(was) : 0;
  const counters = board.counters.map(({ countsSpentTracks, min, max }, index) =>
    clamp(at(fighter.counters, index) + (countsSpentTracks ? change : 0), min, max),
  );
  return change === 0 ? fighter : { ...fighter, counters };
}

/** The faces that a player who chooses them can put in play now: the unused ones, once the track in play is spent. */
export function facesOnOffer(board: Board, fighter: Fighter): number[] {
  const track = trackOf(board, fighter);
  if (!board.choosesFace || (track && fighter.hp > track.floor)) return [];
  const used = [fighter.face, ...(fighter.arrivals ?? []).map(({ from }) => from)];
  return [...board.faces.keys()].filter((face) => !used.includes(face));
}

/** Rulebook, Setup, steps 2 to 5. */
export function setUp(boards: readonly Board[]): Fighter[] {
  return boards.map((board, place) => {
    const fighter: Fighter = {
      face: null,
      hp: 0,
      power: board.power + (at(boards, partnerOf(place)).partnerPower ?? 0),
      counters: board.counters.map(({ start }) => start),
      tokens: board.tokens.map(({ holders, count, startsHeld, twoSided, sides }) => ({
        held: PLACES.map((holder) => ((holders === 'self' || startsHeld) && holder === place ? count : 0)),
        turned: false,
        ...(twoSided && sides && { unseen: true }),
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
