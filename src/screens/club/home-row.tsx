import { Users } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { membershipSlot } from '../../club/choices';
import { Membership } from '../../club/membership';
import { CLUB } from '../../ui/navigation';
import { ReminderCard } from '../backup/reminder';
import { readContents, type Contents } from './holdings';
import { useNow, useReading, useRunning } from './hooks';
import { codeToKeep } from './recovery';
import { CONTENTS } from './routes';
import { trouble, type Running } from './running';
import { stateOf } from './state';
import { STATE_ICONS } from './state-card';
import { CLUB_HUE, clubName, onlyHereWords } from './words';

const TROUBLES = { 'other-tab': 'Open in another tab', storage: 'Its storage won’t open' };

interface Step {
  readonly words: string;
  readonly href: string;
}

/** The one thing that the player should do next, if there is any. */
function nextStep({ club, relay }: Running, contents: Contents | undefined, isSending: boolean): Step | undefined {
  const { standing, outdated } = club.status.value;
  const onlyHere = contents?.onlyHere.filter(({ whereabouts }) => !isSending || whereabouts !== 'unsent') ?? [];
  const has = (wanted: string): boolean => onlyHere.some(({ whereabouts }) => whereabouts === wanted);
  const matches = `${onlyHereWords(onlyHere.length)}.`;
  if (standing === 'joining') return undefined;
  if (standing !== 'member') return { words: 'Ask a member for a new invitation.', href: CLUB };
  if (outdated === 'here') return { words: 'Update this phone to read the latest news.', href: CLUB };
  if (club.failure.value !== undefined || trouble.value)
    return { words: 'The last exchange failed. See why.', href: CLUB };
  if (has('outside'))
    return { words: `${matches} ${onlyHere.length > 1 ? 'Put them in.' : 'Put it in.'}`, href: CONTENTS };
  if (has('unsent')) return { words: `${matches} Link to the club.`, href: CLUB };
  if (onlyHere.length > 0) return { words: `${matches} See why.`, href: CONTENTS };
  if (relay.value?.status === 'not-admitted') return { words: 'Enter the relay’s admission code.', href: CLUB };
  const toKeep = codeToKeep(club);
  return (
    toKeep && { words: toKeep === 'first' ? 'Keep the recovery code.' : 'Keep the new recovery code.', href: CLUB }
  );
}

/** The club on home. It fills a place of a fixed height, so that its news moves nothing. */
export function HomeRow(): JSX.Element {
  const [running, now, stored] = [useRunning(), useNow(), membershipSlot.value.value];
  const contents = useReading(running?.club, readContents);
  const state = running && stateOf(running, now);
  const step = running && nextStep(running, contents, state?.kind === 'busy');
  const Icon = state ? STATE_ICONS[state.kind] : Users;
  const percent = state?.progress === undefined ? '' : ` ${Math.floor(100 * state.progress)}%`;
  return (
    <a href={step?.href ?? CLUB} class="press flex h-full items-center gap-2.5 rounded-2xl px-2.5" style={CLUB_HUE}>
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
