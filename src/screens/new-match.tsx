import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameTypes } from '../../machines/kit/rules';
import type { Game } from '../games/game';
import { Match } from '../match/match';
import { saveNewMatch } from '../match/matches';
import { useLoaded } from '../ui/loading';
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

interface Props {
  game: Game;
  page: 'new' | 'sample';
  variant: string | undefined;
}

/** The two ways into a match: a game's setup and its sample. */
export function NewMatch({ game, page, variant }: Props): JSX.Element | null {
  const starting = useRef<Promise<string | undefined>>(undefined);
  const setup = useLoaded(async () => {
    if (page === 'new') return game.setup();
    const refusal = await begin(game, await game.sample(), true);
    if (refusal) throw new Error(refusal);
    return undefined;
  }, []);

  /** A double tap on Start makes one match. */
  async function beginOnce(commands: readonly GameTypes['command'][]): Promise<string | undefined> {
    const refusal = await (starting.current ??= begin(game, commands));
    if (refusal) starting.current = undefined;
    return refusal;
  }

  return setup ? <setup.Setup begin={beginOnce} variant={variant} /> : null;
}
