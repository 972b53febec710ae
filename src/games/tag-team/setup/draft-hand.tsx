import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Board, Selection } from '../../../../machines/tag-team';
import { Grid } from '../library/grid';
import { BoardTile } from '../library/board-tile';

interface Props {
  name: string;
  hand: readonly Board[];
  discards: boolean;
  marked: Selection;
  onMark: (id: string) => void;
}

/** One player's Draft cards. It belongs behind a curtain. */
export function DraftHand({ name, hand, discards, marked, onMark }: Props): JSX.Element {
  const prompt = useRef<HTMLParagraphElement>(null);
  // The focus was on the curtain's button, which has just been removed.
  useEffect(() => prompt.current?.focus(), []);
  const ready = discards ? 'lay them face down.' : 'lay it face down.';
  const task = !marked.pick ? 'pick a Fighter.' : discards && !marked.discard ? 'now discard another.' : ready;
  return (
    <>
      <p ref={prompt} tabIndex={-1} aria-live="polite" class="text-xl font-bold">
        {name}, {task}
      </p>
      <Grid of="tiles">
        {hand.map((board) => {
          const picked = board.id === marked.pick;
          const discarded = board.id === marked.discard;
          return (
            <BoardTile
              key={board.id}
              tall
              board={board}
              note={picked ? 'Your pick' : discarded ? 'Discard' : undefined}
              pressed={picked || discarded}
              class={`${picked ? 'haloed' : discarded ? 'greyed' : ''}`}
              onClick={() => onMark(board.id)}
            />
          );
        })}
      </Grid>
    </>
  );
}
