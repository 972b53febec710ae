import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Tool } from './games/game';
import { findGame } from './games/registry';
import { Boundary } from './screens/boundary';
import { Home } from './screens/home';
import { Lobby } from './screens/lobby';
import { MatchScreen } from './screens/match/match-screen';
import { Message } from './screens/message';
import { NotSaved } from './screens/not-saved';
import { saveFailure } from './storage/queue';
import { hue } from './ui/hue';
import { keepFocus } from './ui/keep-focus';
import { lazy } from './ui/lazy';
import { route, sheets } from './ui/navigation';
import { Notices } from './ui/notices';
import { useLoaded } from './ui/use-loaded';

const History = lazy(async () => (await import('./screens/history/history')).History);
const Deleted = lazy(async () => (await import('./screens/history/deleted')).Deleted);
const MatchRecord = lazy(async () => (await import('./screens/history/match-record')).MatchRecord);
const Statistics = lazy(async () => (await import('./screens/statistics/statistics')).Statistics);
const Settings = lazy(async () => (await import('./screens/settings/settings')).Settings);

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function ToolPage({ tool }: { tool: Tool }): JSX.Element | null {
  const Page = useLoaded(() => tool.page(), [tool]);
  return Page ? <Page /> : null;
}

function Screen({ hash }: { hash: string }): JSX.Element {
  const [page = '', id = '', toolId] = hash.split('/').slice(1).map(decoded);
  const game = findGame(id);
  if (page === '') return <Home />;
  if (page === 'history') return id ? <MatchRecord id={id} /> : <History />;
  if (page === 'deleted') return <Deleted />;
  if (page === 'statistics') return <Statistics />;
  if (page === 'settings') return <Settings />;
  if (page === 'match') return <MatchScreen id={id} />;
  const tool = page === 'tools' && game?.tools.find((each) => each.id === toolId);
  const inGame = tool ? (
    <ToolPage tool={tool} />
  ) : (
    game && (page === 'new' || page === 'sample') && <Lobby game={game} page={page} />
  );
  if (game && inGame) {
    return (
      <div class="contents" style={hue(game.hue)}>
        {inGame}
      </div>
    );
  }
  return <Message title="No such page">Roundkeeper has nothing at this address.</Message>;
}

export function App(): JSX.Element {
  useLayoutEffect(keepFocus, []);
  return (
    <div class="flex h-dvh flex-col pt-[env(safe-area-inset-top)] pr-[env(safe-area-inset-right)] pb-[env(safe-area-inset-bottom)] pl-[env(safe-area-inset-left)]">
      {saveFailure.value && <NotSaved failure={saveFailure.value} />}
      <Boundary key={route.value}>
        <Screen hash={route.value} />
      </Boundary>
      {sheets.value.length === 0 && <Notices />}
    </div>
  );
}
