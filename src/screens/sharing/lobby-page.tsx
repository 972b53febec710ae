import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findGame } from '../../games/registry';
import { LOBBY } from '../../match/matches';
import { membershipOf } from '../../sharing/membership';
import type { Session } from '../../sharing/session';
import type { RelayInfo } from '../../sharing/transport/relay';
import { Button, LinkButton } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { navigate } from '../../ui/navigation';
import { Page } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { AddressNotice } from '../address-notice';
import { Invitations, withRelay } from './invitations';
import { GameChoice } from './lobby-games';
import { OwnPlayer, Players } from './lobby-players';
import { LobbySetup } from './lobby-setup';
import { LostHost, Roster } from './roster';
import { SETUP_ROUTE } from './routes';
import { lobbySession } from './sessions';
import { ConnectionStrip, Elsewhere, NewsStrip } from './strips';
import { OBSTACLES } from './words';

interface Props {
  session: Session;
  relay: RelayInfo | undefined;
}

function Gathering({ session, relay }: Props): JSX.Element {
  const { phone } = session;
  const { role, obstacle } = phone.status.value;
  const stage = phone.store.stage.value;
  const isAlone = Object.keys(phone.store.members.value).length === 1;
  // The invitations stay where they are when the first phone arrives, as the others are still scanning them.
  const [isInviting, setInviting] = useState(isAlone);
  const resume = stage?.kind === 'setup' && (
    <LinkButton href={SETUP_ROUTE} look={role === 'host' ? 'tinted' : 'primary'} large={role !== 'host'}>
      Back to {findGame(stage.game)?.title}
    </LinkButton>
  );
  const waiting = (
    <p role="status" class="py-2 text-center text-lg">
      The host is choosing a game.
    </p>
  );
  const footer = (
    <>
      {resume || (role === 'guest' && waiting)}
      {role === 'host' && <GameChoice phone={phone} />}
    </>
  );
  return (
    <Page title="Several phones" footer={role === 'cut-off' ? undefined : footer}>
      <Problem>{obstacle && OBSTACLES[obstacle]}</Problem>
      {role === 'cut-off' && obstacle !== 'removed' && <LostHost session={session} />}
      <OwnPlayer phone={phone} />
      {role !== 'host' && <AddressNotice />}
      {role === 'host' && isInviting && <Invitations session={session} relay={relay} />}
      <Players phone={phone} />
      {role === 'host' && !isInviting && (
        <Button look="tinted" onClick={() => setInviting(true)}>
          <UserPlus size={20} /> Add a phone
        </Button>
      )}
      {!isAlone && <Roster session={session} />}
      <Button look="danger" onClick={() => (navigate('#/', 'replace'), session.leave())}>
        {role === 'host' ? 'Close the lobby' : 'Leave the lobby'}
      </Button>
    </Page>
  );
}

/** `#/lobby`, where phones meet before there is a match, and `#/lobby/setup`, where they set one up together. */
export function LobbyPage({ isSetup }: { isSetup: boolean }): JSX.Element | null {
  const loaded = useLoaded(
    async () => (isSetup && !membershipOf(LOBBY) ? navigate('#/', 'replace') : withRelay(lobbySession())),
    [],
  );
  if (!loaded) return null;
  const { session } = loaded;
  if (session.ended.value === 'elsewhere') return <Elsewhere />;
  const stage = session.phone.store.stage.value;
  if (stage?.kind === 'match') return null;
  return (
    <>
      <NewsStrip session={session} />
      {isSetup && stage?.kind === 'setup' ? (
        <>
          <ConnectionStrip session={session} />
          <LobbySetup key={stage.key} session={session} stage={stage} />
        </>
      ) : (
        <Gathering {...loaded} />
      )}
    </>
  );
}
