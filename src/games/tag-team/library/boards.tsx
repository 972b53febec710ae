import { Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Box, type Board } from '../../../../machines/tag-team';
import { Sized } from '../../../table/tile';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { Emblem } from '../emblem';
import { HealthTrack } from '../table/fighter-tile';
import { Grid } from './grid';

interface TileProps {
  board: Board;
  /** The button's whole name. */
  label?: string;
  /** A word under the name, such as whose team the Fighter is on. */
  note?: string | undefined;
  tall?: boolean;
  /** Whether it is chosen, where a tap chooses it. */
  pressed?: boolean;
  class?: string;
  /** Without this, the tile is only to look at. */
  onClick?: () => void;
  /** Stands under the figures. */
  children?: ComponentChildren;
}

/** A Fighter as it starts a Fight. */
export function BoardTile({
  board,
  label,
  note,
  tall,
  pressed,
  class: extra = '',
  onClick,
  children,
}: TileProps): JSX.Element {
  const tracks = board.choosesFace ? board.faces : board.faces.slice(0, 1);
  const look = `tile board-tile ${tall ? 'board-tile-tall' : ''} ${extra}`;
  const face = (
    <>
      <span class="board-name">
        <span class="min-w-0">{board.name}</span>
        <Emblem board={board} class="" />
      </span>
      {note && <span class="max-w-full truncate text-sm leading-tight">{note}</span>}
      <span class="flex flex-wrap gap-x-2.5 text-sm leading-none">
        <span>
          <b class="text-lg">{tracks.map(({ track }) => track?.max ?? '–').join('/')}</b> HP
        </span>{' '}
        <span>
          <b class="text-lg">{board.power}</b> Power
        </span>
      </span>
      {children}
    </>
  );
  if (!onClick)
    return (
      <div class={look} style={hue(board.hue)}>
        {face}
      </div>
    );
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      class={`press ${look}`}
      style={hue(board.hue)}
      onClick={onClick}
    >
      {face}
    </button>
  );
}

/** A board as it starts a Fight, with its first Health track as the table will draw it. */
export function BoardFace({ board }: { board: Board }): JSX.Element {
  const track = board.faces[0]?.track;
  const full = { now: track?.max ?? 0, next: track?.max ?? 0 };
  return (
    <BoardTile board={board} tall>
      {track && (
        <span class="relative h-8 w-full">
          <Sized class="">
            <HealthTrack track={track} hp={full} maxHp={full} capped={false} />
          </Sized>
        </span>
      )}
    </BoardTile>
  );
}

export const BOX_NAMES: Record<Box, string> = {
  'arthurs-legacy': 'Arthur’s Legacy',
  'first-box': 'First box',
  'home-made': 'Your own',
};

interface GridProps {
  boards: readonly Board[];
  noteFor?: (board: Board) => string | undefined;
  /** Shows each emblem large. */
  tall?: boolean;
  onPick: (board: Board) => void;
  onMake: () => void;
}

/** Every Fighter, box by box. */
export function BoardGrid({ boards, noteFor, tall, onPick, onMake }: GridProps): JSX.Element {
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
