import type { ComponentChildren, JSX } from 'preact';
import type { Board } from '../../../../machines/tag-team';
import { hue } from '../../../ui/hue';
import { Emblem } from '../emblem';

interface Props {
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
}: Props): JSX.Element {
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
