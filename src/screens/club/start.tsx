import { KeyRound, LifeBuoy, Lock, RefreshCw, ScanLine, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { cleanName } from '../../../machines/kit/names';
import { startClub, type Membership } from '../../club/membership';
import { Button, LinkButton } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { notify } from '../../ui/notices';
import { Card, Page } from '../../ui/page';
import { TextField } from '../../ui/text-field';
import { useForm, useText, type Form } from '../../ui/use-form';
import { INVITATION, invitationSlot, JOIN, RESTORE } from './routes';
import { enterClub } from './running';

const Draft = v.object({ name: v.string(), isPersonal: v.boolean() });

const KINDS = [
  { value: false, label: 'Several players' },
  { value: true, label: 'My own devices' },
];

const POINTS = [
  { Icon: RefreshCw, text: 'Its phones swap matches, gangs and cards whenever they are linked.' },
  { Icon: LifeBuoy, text: 'A new phone gets everything back.' },
  { Icon: Lock, text: 'Only members can read it. There is no account.' },
];

export function usePhoneName(): Form<string> {
  return useText('club', 'phone-name');
}

export function PhoneNameField(): JSX.Element {
  const { value = '', set } = usePhoneName();
  return <TextField label="This phone’s name (optional)" placeholder="Amy’s phone" value={value} onInput={set} />;
}

interface EnterProps {
  /** Makes the membership, given this phone's name. */
  membership: (phoneName: string) => Membership | Promise<Membership>;
  onEntered: () => void;
  children: string;
}

/** The large button that starts or joins a club. */
export function EnterButton({ membership, onEntered, children }: EnterProps): JSX.Element {
  const phoneName = usePhoneName();
  const [isBusy, setBusy] = useState(false);

  async function enter(): Promise<void> {
    setBusy(true);
    try {
      await enterClub(await membership(cleanName(phoneName.value ?? '')));
      onEntered();
      phoneName.discard();
      invitationSlot.set(undefined);
    } catch (error) {
      notify(`That didn’t work, and your matches are untouched. ${String(error)}`);
    }
    setBusy(false);
  }

  return (
    <Button look="primary" large data-testid="advance" disabled={isBusy} onClick={() => void enter()}>
      {children}
    </Button>
  );
}

/** `#/club` on a phone that is in none. */
export function StartPage(): JSX.Element {
  const form = useForm('club', 'start', Draft);
  const draft = form.value ?? { name: '', isPersonal: false };
  const start = (
    <EnterButton
      membership={(phoneName) => startClub(cleanName(draft.name), phoneName, draft.isPersonal)}
      onEntered={form.discard}
    >
      Start a club
    </EnterButton>
  );
  return (
    <Page title="Club" footer={start}>
      <div class="split">
        <div class="stack">
          {invitationSlot.value.value !== undefined && (
            <LinkButton href={INVITATION} look="tinted" large>
              Back to the invitation
            </LinkButton>
          )}
          <section class="tile relative isolate grid gap-2 overflow-hidden rounded-3xl p-4 tablet:gap-4 tablet:p-6">
            <Users class="absolute -top-2 -right-3 -z-1 size-36 opacity-15" />
            <h2 class="text-2xl leading-none font-bold tablet:text-4xl">A club keeps phones in step</h2>
            <ul class="grid gap-1.5 text-lg leading-tight tablet:gap-3">
              {POINTS.map(({ Icon, text }) => (
                <li key={text} class="flex gap-2.5">
                  <Icon size={20} class="mt-0.5" /> {text}
                </li>
              ))}
            </ul>
          </section>
          <div class="flex flex-wrap gap-2 *:flex-auto">
            <LinkButton href={JOIN}>
              <ScanLine size={20} /> Join a club
            </LinkButton>
            <LinkButton href={RESTORE}>
              <KeyRound size={20} /> Use a recovery code
            </LinkButton>
          </div>
        </div>
        <Card title="A new club">
          <Choice
            label="Who is it for?"
            hideLabel
            options={KINDS}
            value={draft.isPersonal}
            onChange={(isPersonal) => form.set({ ...draft, isPersonal })}
          />
          <p class="leading-tight text-muted">
            {draft.isPersonal
              ? 'It holds everything on each device that joins, settings included. Invite only your own.'
              : 'It holds the matches that you begin from now on. The rest stays on this phone until you put it in.'}
          </p>
          <TextField
            label="The club’s name (optional)"
            placeholder={draft.isPersonal ? 'My devices' : 'Thursday night'}
            value={draft.name}
            onInput={(name) => form.set({ ...draft, name })}
          />
          <PhoneNameField />
        </Card>
      </div>
    </Page>
  );
}
