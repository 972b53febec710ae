import type { JSX } from 'preact';
import type { Own } from '../../../../machines/own';
import { Pane } from '../../../table/pane';
import type { Play } from '../../game';
import { addsToTiles, Scores } from './score-sheet';
import { Tools } from './tools-sheet';

/** The score sheet and the log. A game with no use for a score sheet has its tools there instead. */
export function Panes({ play, onCorrect }: { play: Play<Own>; onCorrect: (round: number) => void }): JSX.Element {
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
