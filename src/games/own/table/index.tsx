import { Dices, Flag, Table2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { Own, View } from '../../../../machines/own';
import { Key, KeyRow } from '../../../table/keys';
import { Pane } from '../../../table/pane';
import { PhaseBar } from '../../../table/phase-bar';
import { useTablet } from '../../../table/screen';
import { Card } from '../../../ui/page';
import { useSheets } from '../../../ui/use-sheets';
import type { Play, TableScreens } from '../../game';
import { Outcome } from '../result/outcome';
import { describe, phase, refusal } from '../wording/table';
import { Counter } from './counter';
import { Ordering } from './order';
import { usePlayers } from './players';
import { OpenQuestion } from './questions';
import { addsToTiles, Scores, ScoreSheet, ScoreTable } from './score-sheet';
import { sideHue } from './seating';
import { Tiles } from './tiles';
import { Tools, ToolsSheet, TurnTimer } from './tools';
import { Winners } from './winners';

/** The score sheet and the log. A game with no use for a score sheet has its tools there instead. */
function Panes({ play, onCorrect }: { play: Play<Own>; onCorrect: (round: number) => void }): JSX.Element {
  return (
    <div class="pane-column">
      {addsToTiles(play.view) ? (
        <Pane title="Score sheet" class="grow-[1.6]! portrait:grow!">
          <Scores view={play.view} onCorrect={onCorrect} />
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

const HELP = {
  text: 'Tap the right half of your tile to add 1 and the left half to take 1, or hold for 10 at a time. The keypad takes sums such as 3+5+12, and a blank counts as 0.',
};

function nextLabel({ round, active, leadsTo }: View): string {
  if (leadsTo.step === 'finished' || leadsTo.step === 'choosing') return 'See the result';
  if (leadsTo.step === 'counting') return 'Final count';
  if (leadsTo.round > round) return `Start round ${leadsTo.round}`;
  if (leadsTo.step === 'scoring') return 'Score the round';
  return active === null ? 'Next phase' : leadsTo.active === active ? 'Next step' : 'End turn';
}

/** What the last step did to a track, as it came out. */
function changeTo(
  track: number,
  { event, before, after }: Play<Own>['last'],
): { seat: number; by: number } | undefined {
  if (event.type !== 'move' || event.track !== track) return undefined;
  const valueIn = ({ seats }: View): number => at(at(seats, event.seat).tracks, track);
  return { seat: event.seat, by: valueIn(after) - valueIn(before) };
}

function Table({ play }: { play: Play<Own> }): JSX.Element {
  const { view } = play;
  const { step, round, definition, question } = view;
  const [track, setTrack] = useState(0);
  const tablet = useTablet();
  const sheets = useSheets({
    tools: (onClose) => <ToolsSheet play={play} onClose={onClose} />,
    score: (onClose, count?: number) => <ScoreSheet play={play} round={count} onClose={onClose} />,
  });
  const players = usePlayers(play);
  if (step === 'choosing' && !question) return <Winners play={play} />;
  if (step === 'ordering' && !question) return <Ordering play={play} />;

  const end = (): void => void play.submit({ type: 'end' });
  const pane = tablet && (addsToTiles(view) ? 'score' : 'tools');
  const isOpenEnded = definition.rounds === null && step !== 'counting' && !question;
  return (
    <>
      <div class={`with-panes ${pane === 'score' && view.seats.length > 4 ? '[--panes:368px]' : ''}`}>
        <div class="flex flex-1 flex-col gap-1 px-2 pt-2 tablet:pb-1">
          {question && question.code !== 'victory' ? (
            <div class="flex-1">
              <Card>
                <OpenQuestion play={play} />
                <ScoreTable view={view} />
              </Card>
            </div>
          ) : step === 'play' ? (
            <Tiles
              view={view}
              own={play.seat}
              track={track}
              change={changeTo(track, play.last)}
              onMove={(seat, by) => play.submit({ type: 'move', seat, track, by })}
            />
          ) : (
            <div class="enlarged flex flex-1">
              <Counter key={`${step} ${round}`} play={play} round={step === 'scoring' ? round : 0} />
            </div>
          )}
          {question?.code === 'victory' && <OpenQuestion play={play} />}
          <KeyRow class="flex-none! tablet:text-xl tablet:*:min-h-14">
            {step === 'play' &&
              definition.tracks.length > 1 &&
              definition.tracks.map(({ name }, each) => (
                <Key
                  key={each}
                  look={each === track ? 'primary' : 'tinted'}
                  caption={name}
                  aria-pressed={each === track}
                  onClick={() => setTrack(each)}
                />
              ))}
            <TurnTimer play={play} />
            {pane !== 'tools' && (
              <Key caption="Tools" aria-haspopup="dialog" onClick={() => sheets.open('tools')}>
                <Dices size="0.8em" />
              </Key>
            )}
            {definition.scores.length > 0 && pane !== 'score' && (
              <Key caption="Scores" aria-haspopup="dialog" onClick={() => sheets.open('score')}>
                <Table2 size="0.8em" />
              </Key>
            )}
            {isOpenEnded && (
              <Key caption="Finish" onClick={end}>
                <Flag size="0.8em" />
              </Key>
            )}
          </KeyRow>
        </div>
        {tablet && <Panes play={play} onCorrect={(count) => sheets.open('score', count)} />}
      </div>
      <PhaseBar
        help={HELP}
        menu={[
          players.item,
          ...(step === 'counting' ? [] : [{ label: 'Finish now and count', icon: <Flag />, onSelect: end }]),
        ]}
        next={{ label: nextLabel(view), disabled: question !== null, run: () => play.submit({ type: 'next' }) }}
      />
      {sheets.element}
      {players.element}
    </>
  );
}

export const screens: TableScreens<Own> = {
  Table,
  Outcome,
  seatHue: sideHue,
  phase,
  describe,
  refusal,
};
