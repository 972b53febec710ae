import type { JSX } from 'preact';
import type { Board } from '../../../../machines/tag-team';
import { Sized } from '../../../table/tile';
import { HealthTrack } from '../table/health-track';
import { BoardTile } from './board-tile';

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
