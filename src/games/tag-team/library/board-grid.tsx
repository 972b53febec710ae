import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { Box, type Board } from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { Grid } from './grid';
import { BoardTile } from './board-tile';

export const BOX_NAMES: Record<Box, string> = {
  'arthurs-legacy': 'Arthur’s Legacy',
  'first-box': 'First box',
  'home-made': 'Your own',
};

interface Props {
  boards: readonly Board[];
  noteFor?: (board: Board) => string | undefined;
  /** Shows each emblem large. */
  tall?: boolean;
  onPick: (board: Board) => void;
  onMake: () => void;
}

/** Every Fighter, box by box. */
export function BoardGrid({ boards, noteFor, tall, onPick, onMake }: Props): JSX.Element {
  return (
    <>
      {Box.options.map((box) => (
        <Grid key={box} of="tiles">
          <h2 class="eyebrow col-span-full text-muted">{BOX_NAMES[box]}</h2>
          {boards
            .filter((board) => board.box === box)
            .map((board) => (
              <BoardTile
                key={board.id}
                board={board}
                tall={tall}
                note={noteFor?.(board)}
                onClick={() => onPick(board)}
              />
            ))}
          {box === 'home-made' && (
            <Button class="min-h-18" onClick={onMake}>
              <Plus size={20} /> Make a Fighter
            </Button>
          )}
        </Grid>
      ))}
    </>
  );
}
