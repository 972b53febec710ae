import { fail, ok, type Result } from '../../../machines/kit/result';
import type { Rules } from '../../../machines/kit/rules';
import type { Game, TableScreens } from '../../games/game';
import type { Phones } from '../../games/phones';
import { findGame, rulesOf } from '../../games/registry';
import type { LiveMatch } from '../../match/live-match';
import type { Playable } from '../../match/match';
import { openMatch, remoteSeatsOf, type OpenFailure } from '../../match/matches';
import type { Summary } from '../../storage/rows';
import { isDeleted } from '../../storage/summaries';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';

/** An open match, with its game and that game's table. */
export interface LoadedMatch {
  readonly live: LiveMatch;
  readonly game: Game;
  readonly table: TableScreens;
  /** What the table shows. On a guest's phone it is ahead of `live` by the taps that the host hasn't answered. */
  readonly match: Playable;
  /** Both are undefined in a match on one phone. */
  readonly phones?: Phones;
  readonly onward?: Onward;
}

/** How the phones of a shared match go on to the next. Only the host can take them there. */
export interface Onward {
  readonly role: 'host' | 'guest' | 'cut-off';
  /** Makes a match that has just begun the shared one. */
  share(this: void, next: LiveMatch): Promise<void>;
  openLobby(this: void): void;
}

/** A past play opens, but has no table. */
export type NoTable = OpenFailure | { readonly code: 'past'; readonly live: LiveMatch };

export type Opened = Result<LoadedMatch, NoTable>;

/** The table's code is fetched alongside the rules, not after the replay. */
async function rulesWithTable(id: string): Promise<Rules | undefined> {
  return (await Promise.all([rulesOf(id), findGame(id)?.table()]))[0];
}

/** A game's screens, whose log lines keep the secrets of the seats on other phones. */
export function tableFor(table: TableScreens, key: string): TableScreens {
  return { ...table, describe: (step) => table.describe(step, remoteSeatsOf(key)) };
}

export async function loadMatch(id: string): Promise<Opened> {
  const live = await openMatch(id, rulesWithTable);
  if (!live.ok) return live;
  const { match } = live.value;
  const game = findGame(match.rules.id);
  return game
    ? ok({ live: live.value, match, game, table: tableFor(await game.table(), match.key) })
    : fail({ code: 'past', live: live.value });
}

/** Starts loading a game's table while the database is read. If this fails, the attempt that waits for it says so. */
export function fetchTable(game: string): void {
  void findGame(game)
    ?.table()
    .catch(() => undefined);
}

let resumed: { id: string; opening: Promise<Opened> } | undefined;

/** Starts opening the match that a launch goes back to, before there is a screen to ask for it. */
export function openAhead({ id, game }: Summary): void {
  fetchTable(game);
  resumed = { id, opening: loadMatch(id) };
}

/** Opens a match. For a deleted one, which Back can still arrive at, it goes home instead and gives undefined. */
export async function openOrLeave(id: string): Promise<Opened | undefined> {
  const ahead = resumed?.id === id ? resumed.opening : undefined;
  resumed = undefined;
  if (ahead) return ahead;
  const [opened, deleted] = await Promise.all([loadMatch(id), isDeleted(id)]);
  // An erased match can still be marked as deleted while that write is queued, so report it as missing.
  if (!deleted || (!opened.ok && opened.error.code === 'missing')) return opened;
  navigate('#/', 'replace');
  notify('That match is deleted. History can restore it.');
  return undefined;
}
