import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app';
import { matchToResume } from './match/matches';
// Listens from the start, as the browser offers to install only once.
import './pwa/install';
import { startService } from './pwa/service';
import { isPlaying } from './screens/club/calm';
import { watchMembership } from './screens/club/launch';
import { fetchTable, openAhead } from './screens/match/loaded-match';
import { watchOtherTabs } from './storage/revisions';
import { loadForms } from './storage/forms';
import { launchHint } from './storage/launch-hint';
import { saved, saveFailure, saving } from './storage/queue';
import { loadSettings, settings } from './records/settings';
import './styles.css';
import { isolateNames } from './ui/direction';
import { followAddress, matchRoute, route } from './ui/navigation';
import { guardTaps } from './ui/taps';
import { guardTyping } from './ui/typing';

/** How long a slow database may hold up the first screen. */
const FIRST_SCREEN_TIMEOUT = 1500;

async function resume(): Promise<void> {
  if (route.value !== '') return;
  fetchTable(launchHint());
  const match = await matchToResume();
  if (!match || route.value !== '') return;
  openAhead(match);
  // Put home in the history first, so that Back leaves the match without leaving the app.
  history.replaceState(null, '', '#/');
  history.pushState(null, '', matchRoute(match.id));
  route.value = location.hash;
}

/** Without this the first screen is laid out twice, once in a system font that has to be loaded too. */
function loadFonts(): Promise<unknown> {
  return Promise.allSettled([...document.fonts].map((font) => font.load()));
}

async function launch(root: HTMLElement): Promise<void> {
  guardTyping();
  followAddress();
  guardTaps();
  isolateNames();
  watchOtherTabs();
  effect(() => void (document.documentElement.dataset['theme'] = settings.value.theme));
  // Lets a script wait until the last tap is on disk.
  effect(() => void document.documentElement.toggleAttribute('data-saving', saving.value));
  addEventListener('beforeunload', (event) => {
    if (saveFailure.value) event.preventDefault();
  });
  await Promise.race([
    Promise.all([loadSettings(), loadForms(), resume(), loadFonts()]),
    new Promise((done) => setTimeout(done, FIRST_SCREEN_TIMEOUT)),
  ]);
  render(<App />, root);
  startService({ inMatch: () => isPlaying.value, saved });
  watchMembership();
}

// In a browser that is too old, the page has put a message in the app's place.
const place = document.getElementById('app');
if (place) void launch(place);
