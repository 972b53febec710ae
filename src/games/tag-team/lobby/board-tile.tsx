import type { JSX } from 'preact';
import type { Board } from '../../../../machines/tag-team/board';
import { hue } from '../../../ui/hue';

interface Props {
  board: Board;
  /** The button's whole name. */
  label?: string;
  /** A word under the name, such as whose team the Fighter is on. */
  note?: string | undefined;
  tall?: boolean;
  onClick: () => void;
}

/** A Fighter as it starts a Fight. */
export function BoardTile({ board, label, note, tall, onClick }: Props): JSX.Element {
  const tracks = board.choosesFace ? board.faces : board.faces.slice(0, 1);
  return (
    <button
      type="button"
      aria-label={label}
      class={`tile press flex min-w-0 flex-col justify-between gap-1 rounded-2xl p-3 text-left ${tall ? 'min-h-26' : ''}`}
      style={hue(board.hue)}
      onClick={onClick}
    >
      <span class={`max-w-full leading-none font-bold ${tall ? 'text-2xl' : 'text-xl'}`}>{board.name}</span>
      {note && <span class="max-w-full truncate text-sm leading-tight">{note}</span>}
      <span class="flex flex-wrap gap-x-2.5 text-sm">
        <span>
          <b class="text-lg">{tracks.map(({ track }) => track?.max ?? '–').join('/')}</b> HP
        </span>{' '}
        <span>
          <b class="text-lg">{board.power}</b> Power
        </span>
      </span>
    </button>
  );
}
