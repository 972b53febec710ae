import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sameName } from '../../../machines/kit/names';
import { games, openGame } from '../../games/registry';
import { beginSetup, lobbyPlayers } from '../../sharing/host/stages';
import type { Phone } from '../../sharing/phone';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { Problem } from '../../ui/problem';
import { useSheets } from '../../ui/use-sheets';
import { count, listed } from '../../ui/words';
import { byTitle } from '../search/matching';
import { PickSheet, type Pickable } from '../search/pick-sheet';
import { otherPlayers } from './lobby-players';
import { SETUP_ROUTE } from './routes';

interface Offer extends Pickable {
  readonly game: string;
  readonly variant?: string;
  readonly players?: readonly [number, number] | undefined;
}

function rangeWords([fewest, most]: readonly [number, number]): string {
  return fewest === most ? count(most, 'player') : `${fewest} to ${most} players`;
}

async function loadOffers(): Promise<Offer[]> {
  const variants = await (await openGame.variants.catalogue()).list();
  return [
    ...games.flatMap(({ id, title, players }) =>
      players ? { id, title, game: id, players, note: () => rangeWords(players) } : [],
    ),
    ...variants
      .toSorted(byTitle)
      .map(({ id, title, note }) => ({ id: `own ${id}`, title, game: openGame.id, variant: id, note: () => note })),
  ];
}

/** The host's button that takes the lobby's players to a game's setup. */
export function GameChoice({ phone }: { phone: Phone }): JSX.Element {
  const offers = useLoaded(loadOffers, []);
  const [problem, setProblem] = useState<string>();
  const others = otherPlayers(phone);
  const names = [...lobbyPlayers(phone).map(({ player }) => player), ...others].map(({ name }) => name);

  useEffect(() => setProblem(undefined), [JSON.stringify(names)]);

  function open(): void {
    const repeated = names.find((name, seat) => names.slice(0, seat).some((other) => sameName(name, other)));
    if (names.length === 0) return setProblem('Take a seat first.');
    if (repeated) return setProblem(`Two players are called “${repeated}”. Give each a name of their own.`);
    setProblem(undefined);
    sheets.open('games');
  }

  function pick({ game, variant, title, players }: Offer): void {
    if (players && (names.length < players[0] || names.length > players[1])) {
      return setProblem(`${title} is for ${rangeWords(players)}, and the lobby has ${names.length}.`);
    }
    beginSetup(phone, game, variant, others);
    navigate(SETUP_ROUTE, 'replace');
  }

  const sheets = useSheets({
    games: (onClose) => (
      <PickSheet title="Games" label="Find a game" options={offers ?? []} onPick={pick} onClose={onClose} />
    ),
  });
  return (
    <>
      <Problem>{problem}</Problem>
      <p role="status" class="truncate text-center leading-tight font-bold empty:hidden">
        {listed(names) || undefined}
      </p>
      <Button look={names.length > 1 ? 'primary' : 'tinted'} large data-testid="advance" onClick={open}>
        <Play size={20} fill="currentColor" /> Choose a game
      </Button>
      {sheets.element}
    </>
  );
}
