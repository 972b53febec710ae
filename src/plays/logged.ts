import type { PastPlay } from '../../machines/kit/past-play';
import { pastRules } from '../../machines/kit/past-rules';
import type { LiveMatch } from '../match/live-match';
import { Match } from '../match/match';
import { saveNewMatch } from '../match/matches';
import { newId } from '../storage/rows';

/** Stores a play that was logged on this phone. `changedAt` is the local time now. */
export function saveLoggedPlay(play: PastPlay, changedAt: string): LiveMatch {
  const source = { app: 'logged' as const, ids: [`logged:${newId()}`], changedAt };
  const match = Match.begin(pastRules, [{ type: 'start', rulesVersion: pastRules.version, source, play }]);
  if (!match.ok) throw new Error(`The form made an unsound play: ${JSON.stringify(match.error.refusal)}`);
  return saveNewMatch(match.value, false);
}
