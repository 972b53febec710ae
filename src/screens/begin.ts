import type { GameTypes } from '../../machines/kit/rules';
import type { Game } from '../games/game';
import { Match } from '../match/match';
import { saveNewMatch } from '../match/matches';
import { matchRoute, navigate } from '../ui/navigation';

/** Starts a match and moves to its table, or returns why the rules refuse to. */
export async function begin(
  game: Game,
  commands: readonly GameTypes['command'][],
  sample = false,
): Promise<string | undefined> {
  const [rules, table] = await Promise.all([game.rules(), game.table()]);
  const match = Match.begin(rules, commands);
  if (!match.ok) return table.refusal(match.error.refusal, match.error.view);
  navigate(matchRoute(saveNewMatch(match.value, sample).id.peek()), 'replace');
  return undefined;
}
