import { Users } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { membershipSlot } from '../../club/choices';
import { Membership } from '../../club/membership';
import { CLUB } from '../../ui/navigation';
import { ReminderCard } from '../backup/reminder';
import { readContents } from './holdings';
import { useNow, useReading, useRunning } from './hooks';
import { trouble } from './running';
import { nextStep, stateOf } from './state';
import { STATE_LOOKS } from './state-card';
import { CLUB_HUE, clubName } from './words';

const TROUBLES = { 'other-tab': 'Open in another tab', storage: 'Its storage won’t open' };

/** The club on home. It fills a place of a fixed height, so that its news moves nothing. */
export function HomeRow(): JSX.Element {
  const [running, now, stored] = [useRunning(), useNow(), membershipSlot.value.value];
  const contents = useReading(running?.club, readContents);
  const state = running && stateOf(running, now);
  const step = running && state && nextStep(running, state, contents?.onlyHere ?? []);
  const { Icon, colour } = state ? STATE_LOOKS[state.kind] : { Icon: Users, colour: CLUB_HUE };
  const percent = state?.progress === undefined ? '' : ` ${Math.floor(100 * state.progress)}%`;
  return (
    <a href={step?.href ?? CLUB} class="press flex h-full items-center gap-2.5 rounded-2xl px-2.5" style={colour}>
      <span class="tile grid size-[40px] flex-none place-items-center rounded-full">
        <Icon size={22} />
      </span>
      <span class="min-w-0 flex-1 text-sm leading-tight">
        <span class="block truncate text-lg leading-tight font-bold">
          {v.is(Membership, stored) ? clubName(stored) : 'Club'}
        </span>{' '}
        <span class="block truncate text-muted">
          {state ? state.title + percent : trouble.value ? TROUBLES[trouble.value] : 'Opening…'}
        </span>{' '}
        {step && <span class="block truncate text-warn">{step.words}</span>}
      </span>
    </a>
  );
}

/** The reminder to back up, unless the club holds everything elsewhere or is sending it now. */
export function ReminderInClub(): JSX.Element | null {
  const running = useRunning();
  const contents = useReading(running?.club, readContents);
  const isSending = running && stateOf(running, Date.now()).kind === 'busy';
  const isWanted = running ? contents?.needsBackup && !isSending : trouble.value === 'storage';
  return isWanted ? <ReminderCard kind="backup" /> : null;
}
