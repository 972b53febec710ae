import type { JSX } from 'preact';
import { reminders, type Reminder } from '../../match/backup/reminders';
import { Button, LinkButton } from '../../ui/button';
import { InstallAdvice } from '../settings/install-advice';

/** A word on home about keeping the matches safe, which can be put off. */
export function ReminderCard({ reminder }: { reminder: Reminder }): JSX.Element {
  return (
    <aside aria-label="Reminder" class="flex flex-wrap items-center justify-end gap-2 rounded-2xl bg-surface p-3">
      {reminder === 'install' ? (
        <InstallAdvice />
      ) : (
        <>
          <p class="flex-auto text-lg leading-snug">Some matches are only on this device. A backup keeps them safe.</p>
          <LinkButton href="#/settings" look="tinted">
            Back up
          </LinkButton>
        </>
      )}
      <Button onClick={() => reminders.put(reminder, Date.now())}>Later</Button>
    </aside>
  );
}
