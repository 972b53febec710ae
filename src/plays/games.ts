// Which of the app's games a play from elsewhere counts under.
import type { PastGame } from '../../machines/kit/past-play';
import { games, openGame } from '../games/registry';

/** A game as a file or a player names it. */
export type WrittenGame = Omit<PastGame, 'id' | 'variant'>;

/** The same for names that differ only in case, accents or punctuation. */
function folded(name: string): string {
  const letters = name.normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, '');
  return (letters || name.replace(/\s/g, '')).toLowerCase();
}

/** Reads the games that this phone has, and gives the function that finds one among them. */
export async function gameFinder(): Promise<(written: WrittenGame) => PastGame> {
  const variants = await (await openGame.variants.catalogue()).list();
  return (written) => {
    const name = folded(written.title);
    const game = games.find((each) => each !== openGame && folded(each.title) === name);
    if (game) return { ...written, id: game.id };
    const variant = variants.find(({ title }) => folded(title) === name);
    return { ...written, id: openGame.id, variant: variant?.id ?? `named:${name}` };
  };
}
