import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GivenEntrants, type Entrants } from '../../games/entrants';
import type { Game } from '../../games/game';
import { findGame } from '../../games/registry';
import type { LiveMatch } from '../../match/live-match';
import type { Stage } from '../../sharing/protocol/messages';
import type { Session } from '../../sharing/session';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { Card, Page } from '../../ui/page';
import { listed } from '../../ui/words';
import { beginChosenSeries, NewMatch } from '../new-match';
import { phonesOf } from './phones';
import { LOBBY_ROUTE } from './routes';
import { sharedGame } from './sessions';

type SetupStage = Extract<Stage, { kind: 'setup' }>;

function GuestSetup({
  game,
  stage,
  isSeated,
}: {
  game: Game;
  stage: SetupStage;
  isSeated: boolean;
}): JSX.Element | null {
  const setup = useLoaded(() => game.setup(), [game]);
  if (!setup) return null;
  if (isSeated && setup.Guest) return <setup.Guest />;
  return (
    <Page title={stage.variant ? 'Setting up' : game.title} back={LOBBY_ROUTE}>
      <Card>
        <game.Emblem class="mx-auto size-20 text-tint" />
        <p role="status" class="text-center text-xl">
          The host is setting up a match for {listed(stage.players.map(({ name }) => name))}.
        </p>
        <p class="text-center text-muted">It opens here by itself.</p>
      </Card>
    </Page>
  );
}

/** The game's own setup on the host's phone, and on a guest's whatever that player has to bring. */
export function LobbySetup({ session, stage }: { session: Session; stage: SetupStage }): JSX.Element | null {
  const { phone } = session;
  const { store } = phone;
  const game = findGame(stage.game);
  const entrants = useMemo(
    (): Entrants => ({
      key: stage.key,
      back: LOBBY_ROUTE,
      players: stage.players,
      numbers: [...stage.players.keys()],
      teams: undefined,
      latest: undefined,
      before: stage.players.map(() => undefined),
      redraft: false,
      phones: phonesOf(phone),
    }),
    [stage, store.members.value, store.hostKey.value],
  );
  if (!game) return null;

  const onBegun = async (live: LiveMatch): Promise<void> => {
    beginChosenSeries(live);
    await session.share(await sharedGame(game), live);
  };
  return (
    <div class="contents" style={hue(game.hue)}>
      <GivenEntrants.Provider value={entrants}>
        {phone.isHost ? (
          <NewMatch game={game} page="new" variant={stage.variant} onBegun={onBegun} />
        ) : (
          <GuestSetup game={game} stage={stage} isSeated={typeof phone.place.value === 'number'} />
        )}
      </GivenEntrants.Provider>
    </div>
  );
}
