import { ok } from '../../../machines/kit/result';
import { findGame } from '../../games/registry';
import { headStart } from '../../match/head-start';
import { noteShown } from '../../match/matches';
import { hintAtLaunch } from '../../storage/launch-hint';
import type { Summary } from '../../storage/rows';
import { afterPaint } from '../../ui/loading';
import type { Opened } from './loaded-match';

/** A long match as its checkpoint has it, or undefined if there is none that fits. */
export async function openEarly({ id, game: gameId, sample }: Summary): Promise<Opened | undefined> {
  const game = findGame(gameId);
  if (!game) return undefined;
  const [rules, table] = await Promise.all([game.rules(), game.table()]);
  const early = await headStart(id, rules);
  if (!early) return undefined;
  const whole = async (): Promise<Opened> => {
    await new Promise<void>(afterPaint);
    // Before the replay, as the app may be closed during it.
    noteShown(id);
    hintAtLaunch(gameId);
    const live = await early.whole();
    return live.ok ? ok({ live: live.value, match: live.value.match, game, table }) : live;
  };
  return ok({ match: early.match, game, table, sample, whole });
}
