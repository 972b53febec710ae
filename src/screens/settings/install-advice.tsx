import { Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { install, installState } from '../../pwa/install';
import { Button } from '../../ui/button';

const ADVICE = {
  installed: 'Roundkeeper is installed on this device.',
  prompt: 'Install Roundkeeper to open it from the home screen, with no signal.',
  ios: 'Install it early: Safari erases a site’s data after seven days without use, but not a home-screen app’s. Tap Share, then Add to Home Screen. The installed app has storage of its own, so move your matches to it with a backup.',
  manual: 'To install, open the browser’s menu and choose Install or Add to Home screen.',
};

export function InstallAdvice(): JSX.Element {
  return (
    <>
      <p class="flex-auto text-lg leading-snug">{ADVICE[installState.value]}</p>
      {installState.value === 'prompt' && (
        <Button look="primary" onClick={() => void install()}>
          <Smartphone size={20} /> Install
        </Button>
      )}
    </>
  );
}
