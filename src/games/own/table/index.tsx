import { Dices, Flag, Table2, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Own, View } from '../../../../machines/own';
import { Key, KeyRow } from '../../../table/keys';
import { Pane } from '../../../table/pane';
import { PhaseBar } from '../../../table/phase-bar';
import { useTablet } from '../../../table/screen';
import { useSheets } from '../../../ui/use-sheets';
import type { Play, TableScreens } from '../../game';
import { Outcome } from '../result/outcome';
import { roundLines } from '../result/round-lines';
import { roundReminder, tilesHelp } from '../wording/help';
import { resultWords } from '../wording/result';
import { describe, nextLabel, phase, refusal } from '../wording/table';
import { totalsDecide } from './faces';
import { Ordering } from './order';
import { usePlayers } from './players';
import { OpenQuestion } from './questions';
import { sideHue } from './seating';
import { ScoreSheet, SheetStep, useScoreSheet } from './sheet';
import type { Cell } from './sheet/cells';
import { Grid } from './sheet/grid';
import { takeTyped } from './sheet/use-entry';
import { Tiles } from './tiles';
import { Tools, ToolsSheet, TurnTimer } from './tools';
import { Winners } from './winners';

/** Whether the sheet says more than the tiles do, which a life counter's doesn't. */
const addsToTiles = ({ definition: { scores, fields } }: View): boolean => scores.length > 1 || fields.length > 0;

/** The score sheet and the log. A game with no use for a score sheet has its tools there instead. */
function Panes({ play, onCorrect }: { play: Play<Own>; onCorrect: (cell: Cell) => void }): JSX.Element {
  return (
    <div class="pane-column">
      {addsToTiles(play.view) ? (
        <Pane title="Score sheet" class="grow-[1.6]! portrait:grow!">
          <Grid view={play.view} onTap={onCorrect} />
        </Pane>
      ) : (
        <Pane title="Table tools" class="grow-0! basis-[min(34rem,75%)]!">
          <Tools play={play} />
        </Pane>
      )}
      {play.logPane()}
    </div>
  );
}

function Table({ play }: { play: Play<Own> }): JSX.Element {
  const { view } = play;
  const { step, question } = view;
  const tablet = useTablet();
  const sheets = useSheets({
    tools: (onClose) => <ToolsSheet play={play} onClose={onClose} />,
    score: (onClose) => <ScoreSheet play={play} onClose={onClose} />,
  });
  const isAsking = question !== null || view.disputes.length > 0;
  // A moved target is asked about beside the sheet, unless that would take the tiles from a player on another phone.
  const isSheetStep =
    step === 'play'
      ? question !== null && question.code !== 'victory' && !play.phones
      : isAsking || ['bidding', 'scoring', 'filling', 'counting'].includes(step);
  const openScores = useScoreSheet(play, sheets, !isSheetStep);
  const players = usePlayers(play);
  if (step === 'choosing' && !isAsking) return <Winners play={play} />;
  if (step === 'ordering' && !isAsking) return <Ordering play={play} />;

  const end = (): void => void play.submit({ type: 'end' });
  const canEnd = ['bidding', 'play', 'scoring', 'filling'].includes(step);
  const menu = [players.item, ...(canEnd ? [{ label: 'Finish now and count', icon: <Flag />, onSelect: end }] : [])];
  if (isSheetStep) {
    return (
      <>
        <SheetStep
          play={play}
          question={<OpenQuestion play={play} />}
          menu={[...menu, { label: 'Tools', icon: <Dices />, onSelect: () => sheets.open('tools') }]}
          timer={<TurnTimer play={play} />}
          panes={tablet && <div class="pane-column">{play.logPane()}</div>}
        />
        {sheets.element}
        {players.element}
      </>
    );
  }

  const pane = tablet && (addsToTiles(view) ? 'score' : 'tools');
  return (
    <>
      <div class={`with-panes ${pane === 'score' && view.seats.length > 4 ? '[--panes:368px]' : ''}`}>
        <div class="flex flex-1 flex-col gap-1 px-2 pt-2 tablet:pb-1">
          <Tiles view={view} play={play} />
          {/* The question takes the keys' place, so that no tile moves under a finger. */}
          <div class="flex min-h-12 tablet:min-h-14">
            <OpenQuestion play={play} />
            <KeyRow class={isAsking ? 'hidden!' : 'tablet:text-xl'}>
              <TurnTimer play={play} />
              {pane !== 'tools' && (
                <Key caption="Tools" aria-haspopup="dialog" onClick={() => sheets.open('tools')}>
                  <Dices size="0.8em" />
                </Key>
              )}
              {(addsToTiles(view) || totalsDecide(view)) && pane !== 'score' && (
                <Key caption="Scores" aria-haspopup="dialog" onClick={() => openScores()}>
                  <Table2 size="0.8em" />
                </Key>
              )}
              <Key caption="Players" aria-haspopup="dialog" onClick={players.item.onSelect}>
                <Users size="0.8em" />
              </Key>
              {view.rounds === null && (
                <Key caption="Finish" onClick={end}>
                  <Flag size="0.8em" />
                </Key>
              )}
            </KeyRow>
          </div>
        </div>
        {tablet && <Panes play={play} onCorrect={openScores} />}
      </div>
      <PhaseBar
        help={tilesHelp(view)}
        reminder={roundReminder(view)}
        menu={menu}
        next={{ label: nextLabel(view), disabled: question !== null, run: () => play.submit({ type: 'next' }) }}
      />
      {sheets.element}
      {players.element}
    </>
  );
}

export const screens: TableScreens<Own> = {
  Table,
  // A correction to a result can raise a question, which the result then waits for.
  isAtTable: ({ question }) => question !== null,
  decidedBy: resultWords,
  Outcome,
  unentered: takeTyped,
  seatHue: sideHue,
  breakdown: roundLines,
  phase,
  describe,
  refusal,
};
