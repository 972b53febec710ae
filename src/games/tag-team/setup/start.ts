import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import {
  allBoards,
  GAME_ID,
  openingLineUp,
  openingMode,
  owned,
  placeFighter,
  PLACES,
  RULES_VERSION,
  Rulings,
  seatOf,
  teamsOf,
  type Board,
  type Box,
  type Command,
  type Start,
} from '../../../../machines/tag-team';
import { loadRulings } from '../../../records/rulings';
import type { Entrants } from '../../entrants';
import { loadBoxes, ownBoards, ownCards } from '../library/records';

/** Unless it is given, `entry` follows from the cards in this phone's library. */
export async function startCommand(given: Pick<Start, 'players' | 'teams' | 'entry' | 'brought'>): Promise<Command> {
  const rulings = v.parse(v.fallback(Rulings, {}), await loadRulings(GAME_ID));
  const entry = given.entry ?? openingMode(given.teams.flat(), [...(await ownCards.all()).values()]);
  return { type: 'start', game: GAME_ID, rulesVersion: RULES_VERSION, ...given, rulings, entry };
}

/**
 * Each entrant has the team of their last Fight, and before their first is suggested one of their own while the boxes last.
 * If both would have one Fighter, it stays with whoever has fought with it, or else with the near side.
 */
export function lineUpFor(
  { before, numbers }: Entrants,
  boards: readonly Board[],
  boxes: readonly Box[],
): readonly string[] {
  const opening = openingLineUp(boxes);
  const pool = [...new Set([...opening, ...owned(boards, boxes).map(({ id }) => id)])];
  const isSuggested = (place: number): number => Number(!before[seatOf(place)]);
  return PLACES.toSorted((a, b) => isSuggested(a) - isSuggested(b)).reduceRight((lineUp, place) => {
    const [seat, partner] = [seatOf(place), place % 2];
    const last = before[seat];
    const played = last && (last.start as Start).teams[last.seat]?.[partner]?.id;
    return placeFighter(lineUp, place, played ?? at(pool, (2 * at(numbers, seat) + partner) % pool.length));
  }, opening);
}

/**
 * The same Fighters, on their boards as they are now. If one has been deleted, the players choose again. Teams that came
 * from several phones keep the boards that they had.
 */
export async function rematch({ players, teams, entry, brought }: Start): Promise<Command[] | undefined> {
  if (brought) return [await startCommand({ players, teams, entry, brought })];
  const boards = allBoards(await ownBoards.all());
  const lineUp = teams.flat().map(({ id }) => id);
  if (!lineUp.every((id) => boards.some((board) => board.id === id))) return undefined;
  return [await startCommand({ players, teams: teamsOf(lineUp, boards) })];
}

export async function startFor(entrants: Entrants): Promise<Command[]> {
  const boards = allBoards(await ownBoards.all());
  const teams = teamsOf(lineUpFor(entrants, boards, await loadBoxes()), boards);
  return [await startCommand({ players: [...entrants.players], teams })];
}
