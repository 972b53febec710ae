import { fail, ok, type Result } from '../../../machines/kit/result';
import type { Rules } from '../../../machines/kit/rules';
import type { Game, TableScreens } from '../../games/game';
import { findGame } from '../../games/registry';
import type { LiveMatch } from '../../match/live-match';
import { openMatch, type OpenFailure } from '../../match/matches';

/** An open match, with its game and that game's table. */
export interface LoadedMatch {
  readonly live: LiveMatch;
  readonly game: Game;
  readonly table: TableScreens;
}

/** The table's code is fetched alongside the rules, not after the replay. */
async function rulesWithTable(id: string): Promise<Rules | undefined> {
  const game = findGame(id);
  return game && (await Promise.all([game.rules(), game.table()]))[0];
}

export async function loadMatch(id: string): Promise<Result<LoadedMatch, OpenFailure>> {
  const live = await openMatch(id, rulesWithTable);
  if (!live.ok) return live;
  const game = findGame(live.value.match.rules.id);
  return game ? ok({ live: live.value, game, table: await game.table() }) : fail({ code: 'missing' });
}
