import { CircleAlert, CircleCheck, CircleOff, Clock, Hourglass, RefreshCw, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Club } from '../../club/club';
import { updateWaiting } from '../../pwa/service';
import { hue } from '../../ui/hue';
import { Problem } from '../../ui/problem';
import { count } from '../../ui/words';
import { UpdateOffer } from '../app-status';
import { trouble } from './running';
import type { State } from './state';
import { CLUB_HUE } from './words';

const [WAITING, WRONG] = [hue(255), hue(55)];

export const STATE_LOOKS = {
  'in-step': { Icon: CircleCheck, colour: CLUB_HUE },
  busy: { Icon: RefreshCw, colour: CLUB_HUE },
  alone: { Icon: Smartphone, colour: CLUB_HUE },
  apart: { Icon: Clock, colour: WAITING },
  joining: { Icon: Hourglass, colour: WAITING },
  stuck: { Icon: CircleAlert, colour: WRONG },
  out: { Icon: CircleOff, colour: WRONG },
};

const OUTDATED = {
  here: 'The club has news from a newer Roundkeeper. Update this phone to read it. Nothing is lost meanwhile.',
  there: 'A linked phone or the relay has an older Roundkeeper, and has to update. Nothing is lost meanwhile.',
};

/** Its height stays the same as its words change, so that what is below doesn't move under a finger. */
export function StateCard({ state: { kind, title, detail, progress } }: { state: State }): JSX.Element {
  const { Icon, colour } = STATE_LOOKS[kind];
  return (
    <section class="tile snug flex min-h-[6.75rem] flex-wrap items-center gap-3 rounded-3xl px-4 py-2.5" style={colour}>
      <Icon size={40} strokeWidth={1.75} />
      <div class="grid min-w-0 flex-[1_9rem] grid-cols-1 gap-1">
        <h2 data-testid="club-state" aria-live="polite" class="text-2xl leading-none font-bold">
          {title}
        </h2>
        {progress !== undefined && (
          <progress class="progress-bar my-1 bg-black/40" aria-label={title} value={progress} />
        )}
        <p class="leading-tight wrap-anywhere">{detail}</p>
      </div>
    </section>
  );
}

const NO_STORAGE =
  'This phone can’t store the club’s news. Free some space, or close the app and open it again. Nothing here was lost.';

function failureWords(failure: unknown): string {
  const cause = failure instanceof Error ? failure.message : String(failure);
  return `The last exchange failed, and will be tried again. Nothing here was lost. The cause: ${cause}`;
}

/** What has gone wrong in the exchange, and what to do about it. */
export function Faults({ club }: { club: Club }): JSX.Element {
  const [{ outdated, refused }, failure] = [club.status.value, club.failure.value];
  return (
    <>
      <Problem>{outdated && OUTDATED[outdated]}</Problem>
      {outdated === 'here' && updateWaiting.value && <UpdateOffer />}
      <Problem>{trouble.value === 'storage' ? NO_STORAGE : failure !== undefined && failureWords(failure)}</Problem>
      <Problem>
        {refused > 0 &&
          `This phone refused ${count(refused, 'piece')} of news as damaged, and took the rest. If a match or an edit is missing, ask its player to export it as a file.`}
      </Problem>
    </>
  );
}
