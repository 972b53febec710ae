import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { allBoards, Board, Box, Card, DEFAULT_BOXES, GAME_ID } from '../../../../machines/tag-team';
import { records } from '../../../records/store';
import { useRecords } from '../../../ui/use-records';

/** Cards that the players have built. A Turn copies the card that it plays, so an edit changes no old Turn. */
export const ownCards = records(GAME_ID, 'card', { schema: Card });

/** Boards that the players have edited or made. An edited one has the printed board's id. */
export const ownBoards = records(GAME_ID, 'board', { schema: Board });

const boxes = records(GAME_ID, 'boxes', { schema: v.array(Box) });

export function useBoards(): Board[] | undefined {
  const own = useRecords(ownBoards);
  return useMemo(() => own && allBoards(own), [own]);
}

/** The boxes that the players own. */
export function useBoxes(): readonly Box[] | undefined {
  const stored = useRecords(boxes);
  return stored && (stored.get('owned') ?? DEFAULT_BOXES);
}

export async function loadBoxes(): Promise<readonly Box[]> {
  return (await boxes.get('owned')) ?? DEFAULT_BOXES;
}

export function setBoxOwned(box: Box, owns: boolean): void {
  boxes.update('owned', (old) =>
    Box.options.filter((each) => (each === box ? owns : (old ?? DEFAULT_BOXES).includes(each))),
  );
}
