import type { AskView, Gang, TheRaid } from '../../../../machines/the-raid';
import type { Play } from '../../game';

/** What each step of the Post-Battle Sequence is given. */
export interface Sequence {
  readonly play: Play<TheRaid>;
  /** By seat, as they are saved now, with all that the sequence has done. */
  readonly gangs: readonly Gang[];
  /** What this step is waiting for. */
  readonly asks: readonly AskView[];
  /** Submits a command, and says whether it was taken. */
  readonly enter: (command: TheRaid['command']) => boolean;
}

/** One gang's part of a step. */
export interface SideProps extends Sequence {
  readonly gang: Gang;
  readonly seat: number;
}
