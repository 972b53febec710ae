import { Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_ID } from '../../../../machines/own';
import { isHomeScreenApp, isIos } from '../../../pwa/apple';
import { Button } from '../../../ui/button';
import { navigate } from '../../../ui/navigation';
import { Card, Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { copyText } from '../../../ui/share';
import { useText } from '../../../ui/use-form';
import { ADD_PAGE, GAMES_PAGE } from '../ids';
import { pastedLink } from './pasting';
import { readLink } from './sharing';

export function PastePage(): JSX.Element {
  const { value: text = '', set, discard } = useText(GAME_ID, 'pasted-link');
  const [problem, setProblem] = useState<string>();

  function preview(): void {
    const route = pastedLink(text)?.route;
    if (!route) return setProblem('There is no game’s link here. Copy the whole link, and paste it again.');
    const read = route.startsWith(ADD_PAGE) && readLink(route.slice(ADD_PAGE.length));
    if (read && !read.ok) return setProblem(read.error);
    discard();
    navigate(route, 'replace');
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button large look="primary" onClick={preview}>
        Preview the game
      </Button>
    </>
  );
  return (
    <Page title="Paste a link" back={GAMES_PAGE} footer={footer}>
      <Card>
        <label class="grid gap-2">
          <span class="text-lg leading-tight">A game’s link, or the whole message that it came in</span>
          <textarea
            rows={6}
            spellcheck={false}
            autocapitalize="none"
            class="field w-full py-2"
            value={text}
            onInput={({ currentTarget }) => {
              set(currentTarget.value);
              setProblem(undefined);
            }}
          />
        </label>
      </Card>
    </Page>
  );
}

/** An iPhone opens a link in the browser, whose games the installed app doesn't share. */
export function InstalledAppNote(): JSX.Element | null {
  if (!isIos() || isHomeScreenApp()) return null;
  return (
    <Card>
      <p class="leading-tight">
        If Roundkeeper is on your Home Screen, it keeps its games apart from this browser’s. Copy the link, open the app
        and paste it into the search.
      </p>
      <Button onClick={() => void copyText(location.href)}>
        <Copy size={18} /> Copy the link
      </Button>
    </Card>
  );
}
