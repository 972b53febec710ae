import type { JSX } from 'preact';
import { readReminders, reminders, type Reminder } from '../../backup/reminders';
import { erasesStorage } from '../../pwa/apple';
import { install } from '../../pwa/install';
import { revision } from '../../storage/revisions';
import { Button, LinkButton } from '../../ui/button';
import { lazy, useLoaded } from '../../ui/loading';
import { CLUB } from '../../ui/navigation';
import { isInClub } from '../in-club';
import { ImportButton } from './import-button';

const ReminderInClub = lazy(async () => (await import('../club/home-row')).ReminderInClub);

const WORDS = {
  backup: 'Some matches or edits exist nowhere else. A backup keeps them safe.',
  erases: 'Safari erases all that you entered after a week unused. A backup keeps it safe.',
  ios: 'Install Roundkeeper, or Safari erases its matches after a week unused. Then open it once with a signal.',
  prompt: 'Open Roundkeeper from your home screen.',
};

/** A word about keeping the matches safe, which can be put off. */
export function ReminderCard({ kind }: { kind: 'backup' | 'ios' | 'prompt' }): JSX.Element {
  const reminder: Reminder = kind === 'backup' ? kind : 'install';
  return (
    <aside aria-label="Reminder" class="flex flex-wrap items-center justify-end gap-2 rounded-2xl bg-surface p-3">
      <p class="flex-1 basis-32 leading-tight">{WORDS[kind === 'backup' && erasesStorage() ? 'erases' : kind]}</p>
      <div class="flex flex-wrap gap-2">
        {kind === 'prompt' ? (
          <Button look="tinted" onClick={() => void install()}>
            Install
          </Button>
        ) : (
          <LinkButton href="#/settings" look="tinted">
            {kind === 'ios' ? 'How' : 'Back up'}
          </LinkButton>
        )}
        <Button onClick={() => reminders.put(reminder, Date.now())}>Later</Button>
      </div>
    </aside>
  );
}

/** The reminder to back up, once it is due. In a club it comes later, and only for what no other member has. */
export function DueBackup(): JSX.Element {
  return isInClub() ? <ReminderInClub /> : <ReminderCard kind="backup" />;
}

/** The reminder to back up, if it is due. An evening often ends on a result, with no visit to home. */
export function BackupReminder(): JSX.Element | null {
  const due = useLoaded(() => readReminders(Date.now(), erasesStorage()), [revision.value]);
  return due?.backup ? <DueBackup /> : null;
}

/** For a phone that is new, or whose browser has erased everything. */
export function RestoreOffer(): JSX.Element {
  return (
    <div class="flex flex-wrap items-center justify-end gap-2 pl-1">
      <p class="flex-1 basis-24 leading-tight text-muted">Have a backup, a club or BG&nbsp;Stats?</p>
      <ImportButton />
      <LinkButton href={CLUB}>Club</LinkButton>
    </div>
  );
}
