import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Club } from '../../club/club';
import { ticketFor } from '../../club/links/server-link';
import { relayName } from '../../sharing/protocol/relay-address';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/problem';
import { Sheet } from '../../ui/sheet';
import { useText } from '../../ui/use-form';
import { RelayForm } from '../sharing/relay-form';
import type { Running } from './running';
import { RELAY_WORDS } from './words';

export const NO_RELAY = 'None has been found, so phones exchange only when you pair them.';

function AdmissionForm({ club, isRefused }: { club: Club; isRefused: boolean }): JSX.Element {
  const { value = '', set, discard } = useText('club', 'admission-code');
  const ticket = ticketFor(value, club.id);

  function admit(event: Event): void {
    event.preventDefault();
    if (value.trim()) club.set('ticket', ticket);
    discard();
  }

  return (
    <form class="grid grid-cols-1 gap-2" onSubmit={admit}>
      <label class="grid gap-1">
        <span class="text-muted">Admission code, from the relay’s owner</span>
        <input
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          class="field w-full font-mono"
          value={value}
          onInput={(event) => set(event.currentTarget.value)}
        />
      </label>
      <Problem>
        {isRefused &&
          !value &&
          'The relay doesn’t accept the code that was last entered. Ask its owner for the present one.'}
      </Problem>
      <Button type="submit" look="primary" disabled={value.trim() === ''}>
        Use this code
      </Button>
    </form>
  );
}

export function RelaySheet({ running, onClose }: { running: Running; onClose: () => void }): JSX.Element {
  const [{ club }, relay] = [running, running.relay.value];
  const [{ settings }, isMember] = [club.membership.value, club.status.value.standing === 'member'];
  const [isNaming, setNaming] = useState(false);

  function choose(value: string): void {
    // A phone that is still joining speaks only for itself.
    if (isMember) club.set('relay', value);
    else club.change({ settings: { ...settings, relay: { value, version: 0 } } });
    setNaming(false);
  }

  return (
    <Sheet title="Relay" onClose={onClose}>
      {relay ? (
        <div role="status" class="rounded-2xl bg-wash p-3 text-lg leading-tight">
          <b class="block wrap-anywhere">{relayName(relay.page)}</b> {RELAY_WORDS[relay.status]}
        </div>
      ) : (
        <p class="text-lg leading-snug">
          A relay is a laptop or a server that passes the club’s news on, and can keep a copy that it can’t read.
        </p>
      )}
      {relay?.status === 'keeps-nothing' && (
        <p class="text-muted">
          To keep the club, its owner starts it as <b>roundkeeper --relay --data</b> with a folder.
        </p>
      )}
      {isMember && !isNaming && (relay?.status === 'not-admitted' || relay?.status === 'connecting') && (
        <AdmissionForm club={club} isRefused={relay.status === 'not-admitted' && club.ticket.value !== undefined} />
      )}
      {relay && !isNaming ? (
        <Button onClick={() => setNaming(true)}>Use another relay</Button>
      ) : (
        <>
          <RelayForm onChoose={choose} />
          {isMember && <p class="text-muted">Each member’s phone follows when it next hears from this one.</p>}
          {settings.relay?.value && <Button onClick={() => choose('')}>Stop using this relay</Button>}
        </>
      )}
    </Sheet>
  );
}
