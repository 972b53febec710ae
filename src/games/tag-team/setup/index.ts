import { allBoards, teamsOf, type Command, type Start, type TagTeam } from '../../../../machines/tag-team';
import type { SetupScreens } from '../../game';
import { ownBoards } from '../library/own-boards';
import { RULINGS } from '../wording/rulings';
import { Setup, startCommand } from './setup';

/** The same Fighters, on their boards as they are now. If one has been deleted, the players choose again. */
async function rematch({ players, teams }: Start): Promise<Command[] | undefined> {
  const boards = allBoards(await ownBoards.all());
  const lineUp = teams.flat().map(({ id }) => id);
  if (!lineUp.every((id) => boards.some((board) => board.id === id))) return undefined;
  return [await startCommand(players, teamsOf(lineUp, boards))];
}

export const screens: SetupScreens<TagTeam> = {
  Setup,
  rematch,
  rulings: RULINGS.map((ruling) => ({ ...ruling, asked: true })),
};
