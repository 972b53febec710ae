import { Check, Pencil, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import {
  GAME_ID,
  seatOf,
  SEATS,
  teamOf,
  type Board,
  type Box,
  type Card,
  type TagTeam,
} from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { useByName } from '../../../ui/use-records';
import { useSheets } from '../../../ui/use-sheets';
import { listed } from '../../../ui/words';
import { GivenEntrants } from '../../entrants';
import type { SetupProps, SetupScreens } from '../../game';
import { PlayerField, usePlayerNames, type PlayerNames } from '../../player-names';
import { SeriesChoice } from '../../series-choice';
import { BoardEditor } from '../library/board-editor';
import { BoardGrid, BoardTile } from '../library/boards';
import { Grid } from '../library/grid';
import { ownCards, useBoards, useBoxes } from '../library/records';
import { SharedDraftSheet } from '../phones/draft-sheet';
import { seated } from '../phones/seats';
import { useBroughtTeams } from '../phones/use-teams';
import { RULINGS } from '../wording/rulings';
import { MethodSheet } from './method-sheet';
import { Roster } from './roster';
import { rematch, startCommand, startFor } from './start';
import { DraftSheet } from './team-building';
import { useLineUp } from './use-line-up';

const SIDES = ['Near side', 'Far side'];

/** A guest's phone has no `begin`. */
type Props = Partial<SetupProps<TagTeam>>;

interface Loaded extends Props {
  names: PlayerNames;
  boards: readonly Board[];
  boxes: readonly Box[];
  cards: readonly Card[];
}

function TeamsPage({ begin, names, boards: library, boxes, cards }: Loaded): JSX.Element {
  const entrants = useContext(GivenEntrants);
  const phones = seated(entrants?.phones);
  const remote = phones?.remoteSeats ?? [];
  const lineUp = useLineUp(library, boxes, names, () => sheets.close());
  const { boards, draft, shared, isReady } = lineUp;
  const brought = useBroughtTeams(phones, { ...lineUp, cards, isReady: isReady || !!begin }, shared.id);
  const [problem, setProblem] = useState<string>();
  const [isHeldUp, setHeldUp] = useState(false);
  const chosen = lineUp.teams.flat();
  // A phone that plays neither seat learns from the others that their draft is over.
  const drafting = lineUp.isDrafting && (remote.length < SEATS.length || brought.teams.includes(undefined));

  function holderOf({ id }: Board): string | undefined {
    const seat = brought.teams.findIndex((team) => team?.some((board) => board.id === id));
    return seat < 0 ? undefined : `With ${names.shown(seat)}`;
  }

  const sheets = useSheets(
    {
      fighter: (close, place: number) => (
        <Sheet title={`Change ${at(chosen, place).name}`} onClose={close}>
          <Button onClick={() => sheets.open('board', place, at(chosen, place).id)}>
            <Pencil size={18} /> <span class="min-w-0">Edit {at(chosen, place).name}’s board</span>
          </Button>
          <BoardGrid
            boards={boards}
            noteFor={holderOf}
            onPick={({ id }) => pick(place, id)}
            onMake={() => sheets.open('board', place, null)}
          />
        </Sheet>
      ),
      board: (_, place: number, id: string | null) => (
        <BoardEditor
          boards={boards}
          id={id ?? undefined}
          onSaved={(saved) => pick(place, saved)}
          onClose={() => sheets.open('fighter', place)}
        />
      ),
      teams: (close) =>
        !drafting ? (
          begin && <MethodSheet boards={library} boxes={boxes} onDeal={lineUp.deal} onClose={close} />
        ) : phones && shared.id ? (
          <SharedDraftSheet phones={phones} draft={shared} boards={boards} names={names} onClose={close} />
        ) : (
          <DraftSheet {...draft} boards={boards} names={names} onClose={close} />
        ),
    },
    ['board', 'teams'],
  );

  useEffect(() => {
    if (begin && entrants?.redraft && !lineUp.isChosen) sheets.open('teams');
  }, []);

  // The host's deal opens the draft on a guest's phone, and giving it up closes it.
  useEffect(() => {
    if (begin) return;
    if (drafting) sheets.open('teams');
    else if (sheets.name === 'teams') sheets.close();
  }, [drafting, shared.id]);

  // Hide the old line-up, which would show through the sheet's backdrop and look like the draft's picks.
  const covered = drafting && (sheets.name === 'teams' || shared.id !== undefined);
  const missing = listed(brought.missing.map((seat) => names.shown(seat)));
  const clash = !covered && brought.shared;
  const [near, far] = covered && shared.id ? [] : brought.teams;

  function pick(place: number, id: string): void {
    lineUp.place(place, id);
    sheets.close();
  }

  async function start(): Promise<void> {
    if (!begin || !near || !far) return;
    const players = await names.seat(SEATS.length);
    if (!players.ok) return setProblem(players.error);
    const fromPhones = remote.length > 0 && ({ brought: true, entry: brought.hasCards ? 'cards' : 'direct' } as const);
    const refusal = await begin([await startCommand({ players: players.value, teams: [near, far], ...fromPhones })]);
    if (refusal) return setProblem(refusal);
    lineUp.discard();
  }

  const isWaiting = brought.missing.length > 0;
  const footer = (
    <>
      <Problem>{clash ? `Both teams have ${clash.name}. One of you has to choose another Fighter.` : problem}</Problem>
      {begin && isWaiting && isHeldUp && !clash && (
        <Button onClick={() => void start()}>Go on without {missing}</Button>
      )}
      {begin ? (
        <Button
          look="primary"
          large
          disabled={!near || !far || !!clash}
          onClick={() => (isWaiting ? setHeldUp(true) : void start())}
        >
          <Swords /> {isWaiting ? `Waiting for ${missing}` : 'Start the Fight'}
        </Button>
      ) : (
        <Button
          look={isReady ? 'tinted' : 'primary'}
          large
          aria-pressed={isReady}
          disabled={drafting}
          onClick={() => lineUp.setReady(!isReady)}
        >
          <Check /> {isReady && !drafting ? 'Waiting for the host' : 'Bring this team'}
        </Button>
      )}
    </>
  );

  const build = (begin || drafting) && (
    <Button look={drafting ? 'primary' : 'tinted'} class="px-1.5!" onClick={() => sheets.open('teams')}>
      {drafting ? 'Resume draft' : 'Draft or random'}
    </Button>
  );

  function tile(place: number): JSX.Element {
    const board = brought.teams[seatOf(place)]?.[place % 2];
    if (covered || !board) return <div key={place} class="min-h-32 rounded-2xl bg-raised" />;
    if (remote.includes(seatOf(place))) return <BoardTile key={place} tall board={board} />;
    return (
      <BoardTile key={place} tall board={board} note="Change or edit" onClick={() => sheets.open('fighter', place)} />
    );
  }

  function heading(seat: number): string {
    if (remote.length === 0) return at(SIDES, seat);
    if (!remote.includes(seat)) return 'Your team';
    return brought.missing.includes(seat) ? 'Still choosing' : 'On their phone';
  }

  return (
    <Page title="Tag Team" back={entrants?.back} wide actions={build} footer={footer}>
      <div class={remote.length === 0 ? 'split' : ''}>
        <div class="stack pinned low:col-span-full low:grid-cols-2">
          {(remote[0] === 0 ? SEATS.toReversed() : SEATS).map((seat) => (
            <section key={seat} class="stack gap-1.5">
              <h2 class="eyebrow text-tint">{heading(seat)}</h2>
              <PlayerField names={names} seat={seat} />
              <Grid of="halves">{teamOf(seat).map(tile)}</Grid>
            </section>
          ))}
          <div class="col-span-full empty:hidden">
            <SeriesChoice game={GAME_ID} />
          </div>
        </div>
        <div class="hidden tablet:block">
          {!covered && remote.length === 0 && <Roster boards={boards} chosen={chosen} onPick={pick} />}
        </div>
      </div>
      {sheets.element}
    </Page>
  );
}

function Setup({ begin }: Props): JSX.Element {
  const names = usePlayerNames(GAME_ID);
  const [boards, boxes, cards] = [useBoards(), useBoxes(), useByName(ownCards)];
  return boards && boxes && cards && names.ready ? (
    <TeamsPage begin={begin} names={names} boards={boards} boxes={boxes} cards={cards} />
  ) : (
    <></>
  );
}

export const screens: SetupScreens<TagTeam> = {
  Setup,
  Guest: () => <Setup />,
  rematch,
  startFor,
  rulings: RULINGS.map((ruling) => ({ ...ruling, asked: true })),
};
