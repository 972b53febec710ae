import type { JSX } from 'preact';
import { loadEvening } from '../../evening/load';
import { pairingOf } from '../../evening/progress';
import { eveningRoute } from '../../evening/record';
import { GivenEntrants } from '../../games/entrants';
import { findGame } from '../../games/registry';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { NewMatch } from '../new-match';
import { addMatch, entrantsFor } from './start';

/** The game's own setup, with a pairing's entrants seated. If they have no match to start, it goes to the evening. */
export function PairingSetup({ id, address }: { id: string; address: string }): JSX.Element | null {
  const loaded = useLoaded(async () => {
    const [first, second, draft] = address.split('-');
    const progress = await loadEvening(id);
    const pairing = progress && pairingOf(progress, [Number(first), Number(second)]);
    const game = progress && findGame(progress.evening.game);
    if (!game || progress.isOver || pairing?.state !== 'ready') return navigate(eveningRoute(id), 'replace');
    return { game, variant: progress.evening.variant, entrants: await entrantsFor(progress, pairing, Boolean(draft)) };
  }, []);
  if (!loaded) return null;
  const { game, variant, entrants } = loaded;
  return (
    <div class="contents" style={hue(game.hue)}>
      <GivenEntrants.Provider value={entrants}>
        <NewMatch game={game} page="new" variant={variant} onBegun={(live) => addMatch(id, live)} />
      </GivenEntrants.Provider>
    </div>
  );
}
