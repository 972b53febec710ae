import { Pencil, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { Board } from '../../../../machines/tag-team/board';
import { FIRST_GAME } from '../../../../machines/tag-team/boards';
import { GAME_ID, RULES_VERSION, type Command } from '../../../../machines/tag-team/events';
import { SEATS, seatOf, teamOf } from '../../../../machines/tag-team/teams';
import { Button } from '../../../ui/button';
import { Card, Page } from '../../../ui/page';
import { PlayerField, usePlayerNames } from '../../../ui/player-names';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { BoardEditor, blankBoard } from './board-editor';
import { BoardGrid } from './board-grid';
import { BoardTile } from './board-tile';
import { currentRulings, useBoards } from './stored';

const SIDES = ['Near side', 'Far side'];

/** Puts a Fighter in a place. One who is already on a team changes places with the Fighter there. */
function placed(ids: readonly string[], place: number, id: string): string[] {
  return ids.map((other, index) => (index === place ? id : other === id ? at(ids, place) : other));
}

/** The chosen boards. A Fighter who has been deleted gives way to the first who is free. */
function lineUp(boards: readonly Board[], ids: readonly string[]): Board[] {
  const free = boards.filter(({ id }) => !ids.includes(id));
  return ids.map((id, place) => boards.find((board) => board.id === id) ?? at(free, place));
}

export function Setup({
  begin,
}: {
  begin: (commands: readonly Command[]) => Promise<string | undefined>;
}): JSX.Element {
  const names = usePlayerNames(GAME_ID);
  const boards = useBoards();
  const [ids, setIds] = useState(FIRST_GAME.flat().map(({ id }) => id));
  const [picking, setPicking] = useState<number>();
  const [editing, setEditing] = useState<Board>();
  const [problem, setProblem] = useState<string>();
  if (!boards || !names.ready) return <></>;

  const chosen = lineUp(boards, ids);
  const team = (seat: number): [Board, Board] => [at(chosen, at(teamOf(seat), 0)), at(chosen, at(teamOf(seat), 1))];

  function pick({ id }: Board): void {
    if (picking !== undefined)
      setIds(
        placed(
          chosen.map((board) => board.id),
          picking,
          id,
        ),
      );
    setPicking(undefined);
  }

  async function start(): Promise<void> {
    const players = await names.seat(SEATS.length);
    if (!players.ok) return setProblem(players.error);
    const rulings = await currentRulings();
    const head = { type: 'start', game: GAME_ID, rulesVersion: RULES_VERSION } as const;
    setProblem(await begin([{ ...head, players: players.value, teams: [team(0), team(1)], rulings }]));
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button look="primary" large onClick={() => void start()}>
        <Swords /> Start the Fight
      </Button>
    </>
  );

  return (
    <Page title="Tag Team" footer={footer}>
      <div class="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {SEATS.map((seat) => (
          <Card key={seat} title={at(SIDES, seat)}>
            <PlayerField names={names} seat={seat} />
            <div class="grid grid-cols-[repeat(auto-fit,minmax(min(7rem,100%),1fr))] gap-2">
              {teamOf(seat).map((place) => (
                <BoardTile
                  key={place}
                  tall
                  board={at(chosen, place)}
                  note="Change or edit"
                  onClick={() => setPicking(place)}
                />
              ))}
            </div>
          </Card>
        ))}
      </div>
      {picking !== undefined && (
        <Sheet title={`Change ${at(chosen, picking).name}`} onClose={() => setPicking(undefined)}>
          <Button onClick={() => setEditing(at(chosen, picking))}>
            <Pencil size={18} /> <span class="min-w-0">Edit {at(chosen, picking).name}’s board</span>
          </Button>
          <BoardGrid
            boards={boards}
            noteFor={(board) =>
              chosen.includes(board) ? `With ${names.shown(seatOf(chosen.indexOf(board)))}` : undefined
            }
            onPick={pick}
            onMake={() => setEditing(blankBoard())}
          />
        </Sheet>
      )}
      {editing && <BoardEditor board={editing} boards={boards} onSave={pick} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
