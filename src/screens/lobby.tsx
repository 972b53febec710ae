import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Vocabulary } from '../../machines/kit/rules';
import type { Game } from '../games/game';
import { useLoaded } from '../ui/use-loaded';
import { begin } from './begin';
import { Message } from './message';

interface Props {
  game: Game;
  page: 'new' | 'sample' | 'tools';
  tool: string | undefined;
}

/** A game's pages outside a match: its setup, its sample and its tools. */
export function Lobby({ game, page, tool }: Props): JSX.Element | null {
  const starting = useRef<Promise<string | undefined>>(undefined);
  const lobby = useLoaded(async () => {
    const screens = await game.lobby();
    const refusal = page === 'sample' && (await begin(game, screens.sample(), true));
    if (refusal) throw new Error(refusal);
    return screens;
  }, []);

  /** A double tap on Start makes one match. */
  async function beginOnce(commands: readonly Vocabulary['command'][]): Promise<string | undefined> {
    const refusal = await (starting.current ??= begin(game, commands));
    if (refusal) starting.current = undefined;
    return refusal;
  }

  if (!lobby || page === 'sample') return null;
  if (page === 'new') return <lobby.Setup begin={beginOnce} />;
  const found = lobby.tools.find(({ id }) => id === tool);
  return found ? <found.Page /> : <Message title="No such page">{game.title} has nothing at this address.</Message>;
}
