import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../../machines/tag-team';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { Emblem } from '../emblem';
import { BoardTile } from '../library/boards';
import { Grid } from '../library/grid';

interface Props {
  boards: readonly Board[];
  /** By place. */
  chosen: readonly Board[];
  onPick: (place: number, id: string) => void;
}

/** On a tablet every Fighter lies beside the teams. Each tap fills the next place, so four taps make both teams. */
export function Roster({ boards, chosen, onPick }: Props): JSX.Element {
  const [place, setPlace] = useState(0);
  const places = chosen.map((board, value) => ({
    value,
    label: (
      <>
        <Emblem board={board} class="size-7" /> <span class="sr-only">{board.name}</span>
      </>
    ),
  }));

  function pick(id: string): void {
    onPick(place, id);
    setPlace((place + 1) % chosen.length);
  }

  return (
    <Card>
      <Choice
        label={`Tap a Fighter to take ${chosen[place]?.name}’s place`}
        options={places}
        value={place}
        onChange={setPlace}
      />
      <Grid of="tiles">
        {boards.map((board) => (
          <BoardTile
            key={board.id}
            board={board}
            class={chosen.includes(board) ? 'haloed' : ''}
            onClick={() => pick(board.id)}
          />
        ))}
      </Grid>
    </Card>
  );
}
