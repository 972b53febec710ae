import { Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../games/game';
import { games } from '../../games/registry';
import { isHomeScreenApp, sleepsOnceInstalled } from '../../pwa/apple';
import { install, installState } from '../../pwa/install';
import { updateWaiting } from '../../pwa/service';
import { canKeepAwake, screenSleeps } from '../../pwa/wake-lock';
import { loadRulings, rememberRuling } from '../../records/rulings';
import { changeSettings, settings } from '../../records/settings';
import { revision } from '../../storage/revisions';
import { Button, LinkButton } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { CLUB } from '../../ui/navigation';
import { Card, Page } from '../../ui/page';
import { Toggle } from '../../ui/toggle';
import { OfflineStatus, UpdateOffer } from '../app-status';
import { AllQuestions } from '../backup/all-questions';
import { BackupCard } from '../backup/backup-card';
import { isInClub } from '../in-club';
import { OtherAppsCard } from '../share/other-apps';

const ADVICE = {
  installed: 'Roundkeeper is installed on this device.',
  prompt: 'Install Roundkeeper to open it from the home screen, with no signal.',
  ios: 'Install it early: Safari erases a site’s data after seven days without use, but not a home-screen app’s. Tap Share, then Add to Home Screen. Open the installed app once with a signal, and wait until it says that it is ready. It has storage of its own, so move your matches to it with a backup.',
  insecure: 'This address is plain HTTP. Matches are saved here, but the app opens only while its server is in reach.',
  manual: 'To install, open the browser’s menu and choose Install or Add to Home screen.',
};

const SLEEPS_ON_OLD_IOS = 'Before iOS 18.4, the screen sleeps in an installed app. Update iOS, or lengthen Auto-Lock.';

function InstallAdvice(): JSX.Element {
  return (
    <>
      <p class="flex-auto text-lg leading-snug">{ADVICE[installState.value]}</p>
      {installState.value === 'ios' && sleepsOnceInstalled() && <p class="text-warn">{SLEEPS_ON_OLD_IOS}</p>}
      {installState.value === 'prompt' && (
        <Button look="primary" onClick={() => void install()}>
          <Smartphone size={20} /> Install
        </Button>
      )}
    </>
  );
}

/** The rulings of one game. */
function GameSettings({ game }: { game: Game }): JSX.Element | null {
  const loaded = useLoaded(() => Promise.all([game.setup(), loadRulings(game.id)]), [revision.value]);
  if (!loaded) return null;
  const [{ rulings }, chosen] = loaded;
  if (rulings.length === 0) return null;
  return (
    <div style={hue(game.hue)}>
      <Card title={game.title}>
        <p class="text-muted">The rulebook leaves these open. A match keeps the rulings that it started with.</p>
        {rulings.map(({ id, question, options, asked }) => (
          <div key={id}>
            <Choice
              stacked
              label={question}
              options={options}
              value={chosen[id] ?? (asked ? undefined : options[0]?.value)}
              onChange={(value) => rememberRuling(game.id, id, value)}
            />
            {asked && !chosen[id] && (
              <p class="mt-1 text-muted">Not chosen yet: the table asks when it first matters.</p>
            )}
          </div>
        ))}
      </Card>
    </div>
  );
}

const WONT_STAY_AWAKE = 'This browser won’t just now. A battery saver or plain HTTP can be the cause.';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
] as const;

export function Settings(): JSX.Element {
  const toggle = (
    name: 'faceFar' | 'faceDown' | 'keepAwake' | 'vibrate',
    label: string,
    hint?: string,
  ): JSX.Element => (
    <Toggle
      label={label}
      hint={hint}
      checked={settings.value[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
  const sleeps = screenSleeps.value || !canKeepAwake();
  const whySleeps = isHomeScreenApp() && sleepsOnceInstalled() ? SLEEPS_ON_OLD_IOS : WONT_STAY_AWAKE;
  const device = (
    <Card title="This device">
      <OfflineStatus />
      <InstallAdvice />
    </Card>
  );
  return (
    <Page title="Settings" wide footer={updateWaiting.value && <UpdateOffer />}>
      <div class="split">
        <div class="stack">
          {/* On an iPhone, home's reminder leads here for this advice. */}
          {installState.value === 'ios' && device}
          <BackupCard />
          <AllQuestions />
          <Card title="Club">
            {isInClub() ? (
              <LinkButton href={CLUB}>Open the club</LinkButton>
            ) : (
              <>
                <p class="text-lg leading-snug">
                  A club keeps several phones in step with no files, and gives a new phone everything back.
                </p>
                <LinkButton href={CLUB}>Start or join a club</LinkButton>
              </>
            )}
          </Card>
          <OtherAppsCard />
          <Card title="At the table">
            <Choice
              label="Theme"
              options={THEMES}
              value={settings.value.theme}
              onChange={(theme) => changeSettings({ theme })}
            />
            {toggle('faceFar', 'Face the far player', 'Turns the far half of a two-sided table around')}
            {toggle(
              'faceDown',
              'Keep known cards face down',
              'For players who treat remembering the next card as part of the game',
            )}
            {toggle('keepAwake', 'Keep the screen awake in a match', sleeps ? whySleeps : undefined)}
            {toggle('vibrate', 'Vibrate on a tap', 'Where the phone can')}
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
