import { fail, ok, type Result } from '../../../machines/kit/result';
import type { Rules } from '../../../machines/kit/rules';
import type { Game, Play, TableScreens } from '../../games/game';
import { findGame } from '../../games/registry';
import type { LiveMatch } from '../../match/live-match';
import type { Playable } from '../../match/match';
import { openMatch, type OpenFailure } from '../../match/matches';

/** An open match, with its game and that game's table. */
export interface LoadedMatch {
  readonly live: LiveMatch;
  readonly game: Game;
  readonly table: TableScreens;
  /** What the table shows. On a guest's phone it is ahead of `live` by the taps that the host hasn't answered. */
  readonly match: Playable;
  readonly seat?: Play['seat'];
}

export type Opened = Result<LoadedMatch, OpenFailure>;

/** The table's code is fetched alongside the rules, not after the replay. */
async function rulesWithTable(id: string): Promise<Rules | undefined> {
  const game = findGame(id);
  return game && (await Promise.all([game.rules(), game.table()]))[0];
}

export async function loadMatch(id: string): Promise<Opened> {
  const live = await openMatch(id, rulesWithTable);
  if (!live.ok) return live;
  const { match } = live.value;
  const game = findGame(match.rules.id);
  return game ? ok({ live: live.value, match, game, table: await game.table() }) : fail({ code: 'missing' });
}
