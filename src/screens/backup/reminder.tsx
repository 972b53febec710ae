import type { JSX } from 'preact';
import { reminders, type Reminder } from '../../backup/reminders';
import { install } from '../../pwa/install';
import { Button, LinkButton } from '../../ui/button';

const WORDS = {
  backup: 'Some matches are only on this device. A backup keeps them safe.',
  ios: 'Install Roundkeeper, or Safari erases its matches after a week unused.',
  prompt: 'Open Roundkeeper from your home screen.',
};

/** A word on home about keeping the matches safe, which can be put off. */
export function ReminderCard({ kind }: { kind: keyof typeof WORDS }): JSX.Element {
  const reminder: Reminder = kind === 'backup' ? kind : 'install';
  return (
    <aside aria-label="Reminder" class="flex flex-wrap items-center justify-end gap-2 rounded-2xl bg-surface p-3">
      <p class="flex-1 basis-40 leading-tight">{WORDS[kind]}</p>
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
    </aside>
  );
}
