import * as v from 'valibot';
import { Board, Box } from '../../../../machines/tag-team/boards/board';
import { BOARDS } from '../../../../machines/tag-team/boards/catalogue';
import { Card } from '../../../../machines/tag-team/cards/card';
import { GAME_ID } from '../../../../machines/tag-team/events';
import { Rulings } from '../../../../machines/tag-team/turn/hp-loss';
import { revision } from '../../../storage/changes';
import { records } from '../../../storage/records';
import { loadRulings } from '../../../storage/rulings';
import { useLoaded } from '../../../ui/loading';

/** Boards that the players have edited or made. An edited one has the printed board's id. */
export const ownBoards = records(GAME_ID, 'board', Board);

export function printedBoard(id: string): Board | undefined {
  return BOARDS.find((board) => board.id === id);
}

/** Every Fighter on offer: the printed ones, as edited, then the home-made ones. */
export function useBoards(): Board[] | undefined {
  return useLoaded(async () => {
    const own = await ownBoards.all();
    const homeMade = [...own.values()].filter(({ id }) => !printedBoard(id));
    return [...BOARDS.map((board) => own.get(board.id) ?? board), ...homeMade];
  }, [revision.value]);
}

const shelf = records(GAME_ID, 'boxes', v.array(Box));

/** The boxes that the players own, and the way to change them. */
export function useBoxes(): [Box[] | undefined, (box: Box, owns: boolean) => void] {
  const orDefault = (boxes?: Box[]): Box[] => boxes ?? ['arthurs-legacy'];
  return [
    useLoaded(async () => orDefault(await shelf.get('owned')), [revision.value]),
    (box, owns) =>
      shelf.update('owned', (old) =>
        Box.options.filter((each) => (each === box ? owns : orDefault(old).includes(each))),
      ),
  ];
}

export async function currentRulings(): Promise<Rulings> {
  return v.parse(v.fallback(Rulings, {}), await loadRulings(GAME_ID));
}

/** Cards that the players have built. A Fight copies a card when it is picked, so an edit changes no old Turn. */
export const ownCards = records(GAME_ID, 'card', Card);
