import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { findGame } from './games/registry';
import { shownTransfer } from './screens/backup/transfer';
import { Boundary } from './screens/message';
import { Home } from './screens/home';
import { NewMatch } from './screens/new-match';
import { MatchScreen } from './screens/match/match-screen';
import { NotSaved } from './screens/not-saved';
import { saveFailure } from './storage/queue';
import { hue } from './ui/hue';
import { keepFocus } from './ui/keep-focus';
import { lazy } from './ui/loading';
import { route, sheets } from './ui/navigation';
import { Notices } from './ui/notices';

const OtherPage = lazy(async () => (await import('./screens/other-page')).OtherPage);
const TransferView = lazy(async () => (await import('./screens/backup/transfer-view')).TransferView);

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function Screen({ hash }: { hash: string }): JSX.Element {
  const [page = '', id = '', toolId] = hash.split('/').slice(1).map(decoded);
  const game = findGame(id);
  if (page === '') return <Home />;
  if (page === 'match') return <MatchScreen id={id} />;
  if (game && (page === 'new' || page === 'sample')) {
    return (
      <div class="contents" style={hue(game.hue)}>
        <NewMatch game={game} page={page} variant={toolId} />
      </div>
    );
  }
  return <OtherPage page={page} id={id} toolId={toolId} />;
}

export function App(): JSX.Element {
  useLayoutEffect(keepFocus, []);
  // What follows a question mark is a page's own choice, which changes without opening the page anew.
  const [hash = ''] = route.value.split('?');
  return (
    <div class="flex h-dvh flex-col pt-[env(safe-area-inset-top)] pr-[env(safe-area-inset-right)] pb-[env(safe-area-inset-bottom)] pl-[env(safe-area-inset-left)]">
      {saveFailure.value && <NotSaved failure={saveFailure.value} />}
      {shownTransfer.value && <TransferView shown={shownTransfer.value} />}
      <Boundary key={hash}>
        <Screen hash={hash} />
      </Boundary>
      {sheets.value.length === 0 && <Notices />}
    </div>
  );
}
