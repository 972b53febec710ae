import type { JSX } from 'preact';
import type { Own } from '../../../../machines/own';
import { Pane } from '../../../table/pane';
import type { Play } from '../../game';
import { Scores } from './score-sheet';
import { Tools } from './tools-sheet';

/** The score sheet and the log. A game that keeps no score has its tools there instead. */
export function Panes({ play, onCorrect }: { play: Play<Own>; onCorrect: (round: number) => void }): JSX.Element {
  return (
    <div class="pane-column">
      {play.view.definition.scores.length > 0 ? (
        <Pane title="Score sheet" class="grow-[1.6]! portrait:grow!">
          <Scores view={play.view} onCorrect={onCorrect} />
        </Pane>
      ) : (
        <Pane title="Table tools" class="grow-0! basis-[min(32rem,75%)]!">
          <Tools play={play} />
        </Pane>
      )}
      {play.logPane()}
    </div>
  );
}
