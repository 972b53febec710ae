import { fail, ok, type Result } from '../../../machines/kit/result';
import type { Rules } from '../../../machines/kit/rules';
import type { Game, TableScreens } from '../../games/game';
import { findGame } from '../../games/registry';
import type { KeptMatch } from '../../match/kept-match';
import { openMatch, type OpenFailure } from '../../match/shelf';

/** An open match, with its game and that game's table. */
export interface Sitting {
  readonly kept: KeptMatch;
  readonly game: Game;
  readonly table: TableScreens;
}

/** The table's code is fetched alongside the rules, not after the replay. */
async function rulesWithTable(id: string): Promise<Rules | undefined> {
  const game = findGame(id);
  return game && (await Promise.all([game.rules(), game.table()]))[0];
}

export async function sit(id: string): Promise<Result<Sitting, OpenFailure>> {
  const kept = await openMatch(id, rulesWithTable);
  if (!kept.ok) return kept;
  const game = findGame(kept.value.match.rules.id);
  return game ? ok({ kept: kept.value, game, table: await game.table() }) : fail({ code: 'missing' });
}
