import { useEffect } from 'preact/hooks';
import type { LiveMatch } from '../../match/live-match';
import { noteShown } from '../../match/matches';
import { keepAwake, screenSleeps } from '../../pwa/wake-lock';
import { foreignRevision } from '../../storage/revisions';
import { hintAtLaunch } from '../../storage/launch-hint';
import { settings } from '../../records/settings';
import { matchRoute, navigate } from '../../ui/navigation';
import { hint, notify, withdrawOffer } from '../../ui/notices';

const SLEEP_WARNING = 'The screen can’t be kept awake here, so it may lock. Nothing is lost if it does.';

/** The warning is shown once for each launch. Settings always shows it. */
let warned = false;

interface Props {
  live: LiveMatch;
  unfinished: boolean;
}

/**
 * What goes with having a match on screen: it is the one to resume, it follows other tabs, and the phone stays awake.
 * It is a component that draws nothing, so that what it watches never redraws the table.
 */
export function Presence({ live, unfinished }: Props): null {
  const id = live.id.value;
  useEffect(withdrawOffer, []);
  useEffect(() => {
    noteShown(id);
    const address = matchRoute(id);
    if (!live.copied || location.hash === address) return;
    navigate(address, 'replace');
    notify('Another tab changed this match too. Your taps are kept here, in a copy; both are in History.');
  }, [live, id]);

  useEffect(() => hintAtLaunch(unfinished ? live.match.rules.id : ''), [live, unfinished]);
  useEffect(() => foreignRevision.subscribe(() => void live.catchUp()), [live]);

  const awake = unfinished && settings.value.keepAwake;
  useEffect(() => (awake ? keepAwake() : undefined), [awake]);

  const sleeps = awake && screenSleeps.value;
  useEffect(() => {
    if (!sleeps || warned) return;
    warned = true;
    hint(SLEEP_WARNING);
  }, [sleeps]);
  return null;
}
