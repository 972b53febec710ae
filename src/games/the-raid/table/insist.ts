import type { TheRaid } from '../../../../machines/the-raid';
import type { Command } from '../../../../machines/the-raid/events';
import { notify } from '../../../ui/notices';
import type { Play } from '../../game';
import { refusal } from '../wording/refusals';

/** Submits a command. If the rules refuse it, offers to enter it as a correction, since cards overrule rules. */
export function insist(play: Play<TheRaid>, command: Extract<Command, { type: 'mark' | 'carry' }>): boolean {
  const result = play.submit(command);
  const forced = { ...command, force: true };
  if (!result.ok && play.preview(forced).ok) {
    notify(refusal(result.error, play.view), { label: 'Do it anyway', run: () => play.submit(forced) });
  }
  return result.ok;
}
