import { GAME_ID } from '../../../machines/own';
import { readRegister } from '../../statistics/register';

/** How many of a game's latest matches are looked through for roles. */
const LATEST = 200;

/** The roles in a game's matches, each with its player, latest first. */
export async function rolesPlayed(id: string): Promise<{ name: string; role: string }[]> {
  const { matches } = await readRegister({ game: GAME_ID, variant: id }).catch(() => ({ matches: [] }));
  return matches
    .slice(0, LATEST)
    .flatMap(({ seats }) => seats.flatMap(({ name, tags }) => tags.map((role) => ({ name, role }))));
}
