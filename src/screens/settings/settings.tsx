import type { JSX } from 'preact';
import { games } from '../../games/registry';
import { installState } from '../../pwa/install';
import { updateWaiting } from '../../pwa/service';
import { canKeepAwake, screenSleeps } from '../../pwa/wake-lock';
import { changeSettings, settings } from '../../records/settings';
import { Choice } from '../../ui/choice';
import { Card, Page } from '../../ui/page';
import { Toggle } from '../../ui/toggle';
import { OfflineStatus, UpdateOffer } from '../app-status';
import { BackupCard } from '../backup/backup-card';
import { GameSettings } from './game-settings';
import { InstallAdvice } from './install-advice';
import { AllQuestions } from '../backup/all-questions';

const WONT_STAY_AWAKE = 'This browser won’t just now. A battery saver or plain HTTP can be the cause.';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
] as const;

export function Settings(): JSX.Element {
  const { theme, faceFar, faceDown, vibrate, keepAwake } = settings.value;
  const device = (
    <Card title="This device">
      <OfflineStatus />
      <InstallAdvice />
    </Card>
  );
  return (
    <Page title="Settings" wide footer={updateWaiting.value && <UpdateOffer />}>
      <AllQuestions />
      <div class="split">
        <div class="stack">
          {/* On an iPhone, home's reminder leads here for this advice. */}
          {installState.value === 'ios' && device}
          <BackupCard />
          <Card title="At the table">
            <Choice
              label="Theme"
              options={THEMES}
              value={theme}
              onChange={(value) => changeSettings({ theme: value })}
            />
            <Toggle
              label="Face the far player"
              hint="Turns the far half of a two-sided table around"
              checked={faceFar}
              onChange={(value) => changeSettings({ faceFar: value })}
            />
            <Toggle
              label="Keep known cards face down"
              hint="For players who treat remembering the next card as part of the game"
              checked={faceDown}
              onChange={(value) => changeSettings({ faceDown: value })}
            />
            <Toggle
              label="Keep the screen awake in a match"
              hint={screenSleeps.value || !canKeepAwake() ? WONT_STAY_AWAKE : undefined}
              checked={keepAwake}
              onChange={(value) => changeSettings({ keepAwake: value })}
            />
            <Toggle
              label="Vibrate on a tap"
              hint="Where the phone can"
              checked={vibrate}
              onChange={(value) => changeSettings({ vibrate: value })}
            />
          </Card>
          {installState.value !== 'ios' && device}
        </div>
        <div class="stack">
          {games.map((game) => (
            <GameSettings key={game.id} game={game} />
          ))}
        </div>
      </div>
      <p class="px-2 text-center text-muted">Roundkeeper is unofficial. The games belong to their publishers.</p>
    </Page>
  );
}
