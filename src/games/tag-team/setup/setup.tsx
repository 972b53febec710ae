import { Pencil, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { Board } from '../../../../machines/tag-team/boards/board';
import { GAME_ID, RULES_VERSION, type Command } from '../../../../machines/tag-team/events';
import { openingLineUp, stepOf, type TeamDraft } from '../../../../machines/tag-team/team-building/methods';
import { SEATS, seatOf, teamOf } from '../../../../machines/tag-team/teams';
import { Button } from '../../../ui/button';
import { announce } from '../../../ui/notices';
import { Card, Page } from '../../../ui/page';
import { PlayerField, usePlayerNames } from '../../player-names';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { listed } from '../../../ui/words';
import { PAIR } from '../library/grid';
import { BoardEditor, blankBoard } from '../library/board-editor';
import { BoardGrid } from '../library/board-grid';
import { BoardTile } from '../library/board-tile';
import { DraftSheet } from './draft-sheet';
import { MethodSheet } from './method-sheet';
import { currentRulings, useBoards, useBoxes } from '../library/records';

const SIDES = ['Near side', 'Far side'];

/** Puts a Fighter in a place. One who is already on a team changes places with the Fighter there. */
function placed(chosen: readonly Board[], place: number, id: string): string[] {
  return chosen.map((other, index) => (index === place ? id : other.id === id ? at(chosen, place).id : other.id));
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
  const [boxes, setOwns] = useBoxes();
  const [ids, setIds] = useState<readonly string[]>();
  // A draft outlives its sheet, so that a stray tap outside it loses nothing.
  const [draft, setDraft] = useState<TeamDraft>();
  const [building, setBuilding] = useState(false);
  const [picking, setPicking] = useState<number>();
  const [editing, setEditing] = useState<Board>();
  const [problem, setProblem] = useState<string>();
  if (!boards || !boxes || !names.ready) return <></>;

  const chosen = lineUp(boards, ids ?? openingLineUp(boxes).map(({ id }) => id));
  const team = (seat: number): [Board, Board] => [at(chosen, at(teamOf(seat), 0)), at(chosen, at(teamOf(seat), 1))];

  function pick({ id }: Board): void {
    if (picking !== undefined) setIds(placed(chosen, picking, id));
    setPicking(undefined);
  }

  function advance(next?: TeamDraft): void {
    if (!next || stepOf(next).kind !== 'done') return setDraft(next);
    setIds(next.teams.flat().map(({ id }) => id));
    setDraft(undefined);
    setBuilding(false);
    announce(
      next.teams.map((picks, seat) => `${names.shown(seat)} has ${listed(picks.map(({ name }) => name))}.`).join(' '),
    );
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

  const build = (
    <Button look={draft ? 'primary' : 'tinted'} class="px-1.5!" onClick={() => setBuilding(true)}>
      {draft ? 'Resume draft' : 'Draft or random'}
    </Button>
  );
  const close = (): void => setBuilding(false);

  return (
    <Page title="Tag Team" actions={build} footer={footer}>
      <div class="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {SEATS.map((seat) => (
          <Card key={seat} title={at(SIDES, seat)}>
            <PlayerField names={names} seat={seat} />
            <div class={PAIR}>
              {teamOf(seat).map((place) =>
                building && draft ? (
                  // The old line-up would read as the draft's picks through the sheet's backdrop.
                  <div key={place} class="min-h-26 rounded-2xl bg-raised" />
                ) : (
                  <BoardTile
                    key={place}
                    tall
                    board={at(chosen, place)}
                    note="Change or edit"
                    onClick={() => setPicking(place)}
                  />
                ),
              )}
            </div>
          </Card>
        ))}
      </div>
      {building && draft && <DraftSheet draft={draft} names={names} onChange={advance} onClose={close} />}
      {building && !draft && (
        <MethodSheet boards={boards} boxes={boxes} onOwn={setOwns} onDeal={advance} onClose={close} />
      )}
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
