import { Crown, ScanLine, Wifi, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { mayEnter } from '../../sharing/protocol/party';
import type { Session } from '../../sharing/session';
import { Button, LinkButton } from '../../ui/button';
import { matchRoute, navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { Card } from '../../ui/page';
import { count } from '../../ui/words';
import { nameOfPhone } from './words';

const BY_RELAY = 'They find each other again by themselves, as long as the relay is running.';
const DIRECTLY = 'If it has been reloaded, or another phone has taken over, pair again.';

/** Every phone in the party. The host can remove any other. */
export function Roster({ session }: { session: Session }): JSX.Element {
  const { phone } = session;
  const { members, term } = phone.party;
  const { role, present } = phone.status.value;

  function remove(key: string, name: string): void {
    phone.remove(key);
    notify(`${name} is removed, and earlier invitations no longer work.`);
  }

  return (
    <Card title="Phones">
      <ul aria-label="Phones" class="grid grid-cols-1 gap-1">
        {Object.keys(members).map((key) => {
          const name = nameOfPhone(phone, key);
          const isHere = present.includes(key);
          const away = role === 'host' && session.needsPairing(key) ? 'Pair it again' : 'Out of reach';
          const contact = key === phone.key ? 'This phone' : isHere ? 'Connected' : away;
          return (
            <li key={key} class="flex min-h-12 flex-wrap items-center gap-x-3">
              {isHere ? <Wifi class="text-good" /> : <WifiOff class="text-warn" />}
              <p class="min-w-0 flex-1 basis-24 leading-tight text-muted">
                <b class="block text-lg leading-tight text-ink">{name}</b> {key === term.host && 'Host · '}
                {contact}
              </p>
              {role === 'host' && key !== phone.key && (
                <Button look="danger" aria-label={`Remove: ${name}`} onClick={() => remove(key, name)}>
                  Remove
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

/** What a guest that can't reach its host can do. */
export function LostHost({ session }: { session: Session }): JSX.Element {
  const { phone, membership } = session;
  const { relay } = membership.value;
  const id = session.live.value?.id.value;
  const hasStopped = phone.status.value.obstacle === 'stopped';
  const { waiting } = phone.party;

  const advice = session.needsPairing(phone.party.term.host)
    ? 'The link has ended, and waiting won’t bring it back. Pair again with the host.'
    : `Wake the host’s phone, and check that both are on the same network. ${relay ? BY_RELAY : DIRECTLY}`;

  function takeOver(): void {
    phone.takeOver();
    notify(`This phone is the host now. ${relay ? 'The others follow it by themselves.' : 'Pair the others with it.'}`);
    if (relay && id) navigate(matchRoute(id), 'replace');
  }

  return (
    <Card title={hasStopped ? 'No host' : 'Cut off from the host'}>
      <p>
        {waiting.length > 0 && `${count(waiting.length, 'tap is', 'taps are')} saved here for the host. `}
        {hasStopped ? 'If the host invites you again, this phone carries on from here.' : advice}
      </p>
      {!relay && (
        <LinkButton href="#/join" look="tinted" large>
          <ScanLine /> Pair again
        </LinkButton>
      )}
      <p>
        If the host’s phone is gone for good, a player who has a seat takes over. Should both play on, both copies are
        kept.
      </p>
      {mayEnter(phone.place.value) && (
        <Button look="tinted" large onClick={takeOver}>
          <Crown /> Take over as host
        </Button>
      )}
    </Card>
  );
}
