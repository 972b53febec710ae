import type { TheRaid } from '../../../../machines/the-raid';
import type { Gang } from '../../../../machines/the-raid/gangs/gang';
import type { PostCommand } from '../../../../machines/the-raid/post-battle/commands';
import type { AskView } from '../../../../machines/the-raid/post-battle/view';
import type { Play } from '../../game';

type WithoutGangs<C> = C extends unknown ? Omit<C, 'gangs'> : never;

/** What each step of the Post-Battle Sequence is given. */
export interface Sequence {
  readonly play: Play<TheRaid>;
  /** By seat, as they are saved now, with all that the sequence has done. */
  readonly gangs: readonly [Gang, Gang];
  /** What this step is waiting for. */
  readonly asks: readonly AskView[];
  /** Works a command out from these gangs and submits its event, or says why it can't. */
  readonly enter: (command: WithoutGangs<PostCommand>) => boolean;
}

/** One gang's part of a step. */
export interface SideProps extends Sequence {
  readonly gang: Gang;
  readonly seat: number;
}
