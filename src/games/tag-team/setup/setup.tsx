import { Pencil, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Player } from '../../../../machines/kit/events';
import { at } from '../../../../machines/kit/lists';
import {
  allBoards,
  draftChart,
  GAME_ID,
  openingLineUp,
  openingMode,
  owned,
  placeFighter,
  PLACES,
  RULES_VERSION,
  Rulings,
  seatOf,
  SEATS,
  teamOf,
  teamsOf,
  viewDraft,
  type Board,
  type Box,
  type Command,
  type DraftEvent,
  type Start,
  type TagTeam,
  type Teams,
} from '../../../../machines/tag-team';
import { loadRulings } from '../../../records/rulings';
import { Button } from '../../../ui/button';
import { announce } from '../../../ui/notices';
import { Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useChartForm } from '../../../ui/use-chart-form';
import { useForm } from '../../../ui/use-form';
import { useSheets } from '../../../ui/use-sheets';
import { GivenEntrants, type Entrants } from '../../entrants';
import type { SetupScreens } from '../../game';
import { PlayerField, usePlayerNames, type PlayerNames } from '../../player-names';
import { SeriesChoice } from '../../series-choice';
import { BoardEditor } from '../library/board-editor';
import { BoardGrid, BoardTile } from '../library/boards';
import { Grid } from '../library/grid';
import { loadBoxes, ownBoards, ownCards, useBoards, useBoxes } from '../library/records';
import { draftNews } from '../wording/draft';
import { RULINGS } from '../wording/rulings';
import { DraftSheet, MethodSheet } from './team-building';
import { Roster } from './roster';

const SIDES = ['Near side', 'Far side'];
const LineUp = v.pipe(v.array(v.string()), v.length(PLACES.length));

async function startCommand(players: Player[], teams: Teams): Promise<Command> {
  const rulings = v.parse(v.fallback(Rulings, {}), await loadRulings(GAME_ID));
  const entry = openingMode(teams.flat(), [...(await ownCards.all()).values()]);
  return { type: 'start', game: GAME_ID, rulesVersion: RULES_VERSION, players, teams, rulings, entry };
}

/**
 * Each entrant has the team of their last Fight, and before their first is suggested one of their own while the boxes last.
 * If both would have one Fighter, it stays with whoever has fought with it, or else with the near side.
 */
function lineUpFor({ before, numbers }: Entrants, boards: readonly Board[], boxes: readonly Box[]): readonly string[] {
  const opening = openingLineUp(boxes);
  const pool = [...new Set([...opening, ...owned(boards, boxes).map(({ id }) => id)])];
  const isSuggested = (place: number): number => Number(!before[seatOf(place)]);
  return PLACES.toSorted((a, b) => isSuggested(a) - isSuggested(b)).reduceRight((lineUp, place) => {
    const [seat, partner] = [seatOf(place), place % 2];
    const last = before[seat];
    const played = last && (last.start as Start).teams[last.seat]?.[partner]?.id;
    return placeFighter(lineUp, place, played ?? at(pool, (2 * at(numbers, seat) + partner) % pool.length));
  }, opening);
}

interface Props {
  begin: (commands: readonly Command[]) => Promise<string | undefined>;
}

interface Loaded extends Props {
  names: PlayerNames;
  boards: readonly Board[];
  boxes: readonly Box[];
}

function TeamsPage({ begin, names, boards, boxes }: Loaded): JSX.Element {
  const entrants = useContext(GivenEntrants);
  const lineUp = useForm(entrants?.key ?? GAME_ID, 'line-up', LineUp);
  const draft = useChartForm(entrants?.key ?? GAME_ID, 'draft', draftChart);
  const [problem, setProblem] = useState<string>();
  const teams = teamsOf(lineUp.value ?? (entrants ? lineUpFor(entrants, boards, boxes) : openingLineUp(boxes)), boards);
  const chosen = teams.flat();
  const drafting = viewDraft(draft.state).step !== 'undealt';

  const sheets = useSheets(
    {
      fighter: (close, place: number) => (
        <Sheet title={`Change ${at(chosen, place).name}`} onClose={close}>
          <Button onClick={() => editBoard(place, at(chosen, place).id)}>
            <Pencil size={18} /> <span class="min-w-0">Edit {at(chosen, place).name}’s board</span>
          </Button>
          <BoardGrid
            boards={boards}
            noteFor={(board) =>
              chosen.includes(board) ? `With ${names.shown(seatOf(chosen.indexOf(board)))}` : undefined
            }
            onPick={({ id }) => pick(place, id)}
            onMake={() => editBoard(place, null)}
          />
        </Sheet>
      ),
      board: (_, place: number, id: string | null) => (
        <BoardEditor
          boards={boards}
          id={id ?? undefined}
          onSaved={(saved) => pick(place, saved)}
          onClose={() => changeFighter(place)}
        />
      ),
      teams: (close) =>
        drafting ? (
          <DraftSheet state={draft.state} boards={boards} names={names} send={send} undo={draft.undo} onClose={close} />
        ) : (
          <MethodSheet boards={boards} boxes={boxes} send={send} onClose={close} />
        ),
    },
    ['board', 'teams'],
  );

  useEffect(() => {
    if (entrants?.redraft && !lineUp.value) sheets.open('teams');
  }, []);

  // Hide the old line-up, which would show through the sheet's backdrop and look like the draft's picks.
  const covered = drafting && sheets.name === 'teams';

  function changeFighter(place: number): void {
    sheets.open('fighter', place);
  }

  function editBoard(place: number, id: string | null): void {
    sheets.open('board', place, id);
  }

  function pick(place: number, id: string): void {
    const ids = chosen.map((board) => board.id);
    lineUp.set(placeFighter(ids, place, id));
    sheets.close();
  }

  function send(event: DraftEvent): void {
    const next = draftChart.apply(draft.state, event);
    if (!next) return;
    const view = viewDraft(next);
    const news = event.type !== 'mark' && draftNews(view, boards, (seat) => names.shown(seat));
    if (news) announce(news);
    if (view.step !== 'done') return void draft.send(event);
    lineUp.set(view.teams.flat());
    draft.discard();
    sheets.close();
  }

  async function start(): Promise<void> {
    const players = await names.seat(SEATS.length);
    if (!players.ok) return setProblem(players.error);
    const refusal = await begin([await startCommand(players.value, teams)]);
    if (refusal) return setProblem(refusal);
    lineUp.discard();
    draft.discard();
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
    <Button look={drafting ? 'primary' : 'tinted'} class="px-1.5!" onClick={() => sheets.open('teams')}>
      {drafting ? 'Resume draft' : 'Draft or random'}
    </Button>
  );

  return (
    <Page title="Tag Team" back={entrants?.back} wide actions={build} footer={footer}>
      <div class="split">
        <div class="stack pinned low:col-span-full low:grid-cols-2">
          {SEATS.map((seat) => (
            <section key={seat} class="stack gap-1.5">
              <h2 class="eyebrow text-tint">{at(SIDES, seat)}</h2>
              <PlayerField names={names} seat={seat} />
              <Grid of="halves">
                {teamOf(seat).map((place) =>
                  covered ? (
                    <div key={place} class="min-h-32 rounded-2xl bg-raised" />
                  ) : (
                    <BoardTile
                      key={place}
                      tall
                      board={at(chosen, place)}
                      note="Change or edit"
                      onClick={() => changeFighter(place)}
                    />
                  ),
                )}
              </Grid>
            </section>
          ))}
          <div class="col-span-full empty:hidden">
            <SeriesChoice game={GAME_ID} />
          </div>
        </div>
        <div class="hidden tablet:block">{!covered && <Roster boards={boards} chosen={chosen} onPick={pick} />}</div>
      </div>
      {sheets.element}
    </Page>
  );
}

function Setup({ begin }: Props): JSX.Element {
  const names = usePlayerNames(GAME_ID);
  const boards = useBoards();
  const boxes = useBoxes();
  return boards && boxes && names.ready ? (
    <TeamsPage begin={begin} names={names} boards={boards} boxes={boxes} />
  ) : (
    <></>
  );
}

/** The same Fighters, on their boards as they are now. If one has been deleted, the players choose again. */
async function rematch({ players, teams }: Start): Promise<Command[] | undefined> {
  const boards = allBoards(await ownBoards.all());
  const lineUp = teams.flat().map(({ id }) => id);
  if (!lineUp.every((id) => boards.some((board) => board.id === id))) return undefined;
  return [await startCommand(players, teamsOf(lineUp, boards))];
}

async function startFor(entrants: Entrants): Promise<Command[]> {
  const boards = allBoards(await ownBoards.all());
  return [await startCommand([...entrants.players], teamsOf(lineUpFor(entrants, boards, await loadBoxes()), boards))];
}

export const screens: SetupScreens<TagTeam> = {
  Setup,
  rematch,
  startFor,
  rulings: RULINGS.map((ruling) => ({ ...ruling, asked: true })),
};
