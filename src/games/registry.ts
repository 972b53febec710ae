import type { Rules } from '../../machines/kit/rules';
import { PAST } from '../../machines/kit/standing';
import type { Reader } from '../backup/readers';
import type { Game } from './game';
import { own } from './own/entry';
import { tagRaid } from './tag-raid/entry';
import { tagTeam } from './tag-team/entry';
import { theRaid } from './the-raid/entry';

export const games: readonly Game[] = [tagTeam, tagRaid, theRaid, own];

/** The entry that scores every game which has none of its own, each as a variant. */
export const openGame = own;

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}

export async function rulesOf(id: string): Promise<Rules | undefined> {
  return id === PAST ? (await import('../../machines/kit/past-rules')).pastRules : findGame(id)?.rules();
}

export async function gameReaders(): Promise<Reader[]> {
  return (await Promise.all(games.map(async (game) => (await game.readers?.()) ?? []))).flat();
}
