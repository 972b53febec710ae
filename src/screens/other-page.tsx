import type { JSX } from 'preact';
import type { Tool } from '../games/game';
import { findGame } from '../games/registry';
import { hue } from '../ui/hue';
import { lazy, useLoaded } from '../ui/loading';
import { EveningPage } from './evening/evening-page';
import { Evenings } from './evening/evenings';
import { NewTournament } from './evening/new-tournament';
import { PairingSetup } from './evening/pairing-setup';
import { Deleted } from './history/deleted';
import { History } from './history/history';
import { MatchRecord } from './history/match-record';
import { Message } from './message';
import { AllGames } from './search/results';
import { Settings } from './settings/settings';
import { Statistics } from './statistics/statistics';

const LogPlay = lazy(async () => (await import('./history/log/log-play')).LogPlay);
const InvitePage = lazy(async () => (await import('./sharing/invite-page')).InvitePage);
const LobbyPage = lazy(async () => (await import('./sharing/lobby-page')).LobbyPage);
const JoinPage = lazy(async () => (await import('./sharing/join-page')).JoinPage);
const ClubPages = lazy(async () => (await import('./club/pages')).ClubPages);
const ClubLink = lazy(async () => (await import('./club/join')).InvitationLink);

function ToolPage({ tool }: { tool: Tool }): JSX.Element | null {
  const Page = useLoaded(() => tool.page(), [tool]);
  return Page ? <Page /> : null;
}

/** Every route that isn't on the way from home to a table. They load together, when the first is opened. */
export function OtherPage({ page, id, toolId }: { page: string; id: string; toolId: string | undefined }): JSX.Element {
  if (page === 'history') return id ? <MatchRecord id={id} /> : <History />;
  if (page === 'evenings') return id === 'new' ? <NewTournament /> : <Evenings />;
  if (page === 'evening') return toolId ? <PairingSetup id={id} address={toolId} /> : <EveningPage id={id} />;
  if (page === 'log') return <LogPlay id={id} />;
  if (page === 'games') return <AllGames />;
  if (page === 'deleted') return <Deleted />;
  if (page === 'statistics') return <Statistics />;
  if (page === 'settings') return <Settings />;
  if (page === 'invite') return <InvitePage id={id} />;
  if (page === 'lobby') return <LobbyPage isSetup={id === 'setup'} />;
  if (page === 'club') return <ClubPages page={id} />;
  if (page === 'join') return id.startsWith('club') ? <ClubLink text={id} /> : <JoinPage invitation={id} />;
  const game = page === 'tools' ? findGame(id) : undefined;
  const tool = game?.tools.find((each) => each.id === toolId);
  if (!game || !tool) return <Message title="No such page">Roundkeeper has nothing at this address.</Message>;
  return (
    <div class="contents" style={hue(game.hue)}>
      <ToolPage tool={tool} />
    </div>
  );
}
