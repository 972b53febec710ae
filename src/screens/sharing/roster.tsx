import { Crown, Eye, ScanLine, Smartphone, Wifi, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Place } from '../../sharing/protocol/messages';
import { holderOf, isOnOffer, placeOf, withPlace } from '../../sharing/protocol/party';
import type { Session } from '../../sharing/session';
import { Button, LinkButton } from '../../ui/button';
import { matchRoute, navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { Card } from '../../ui/page';
import { SeatMark } from '../../ui/seat-mark';
import { count } from '../../ui/words';
import { playedAs } from '../summary-words';
import { phoneName } from './words';

/** Every phone in the match. The host can remove any other. */
export function Roster({ session }: { session: Session }): JSX.Element {
  const { phone } = session;
  const { members, term } = phone.party;
  const { role, present } = phone.status.value;

  function remove(key: string, name: string): void {
    session.remove(key);
    notify(`${name} is removed, and earlier invitations no longer work.`);
  }

  return (
    <Card title="In this match">
      <ul aria-label="Phones" class="grid grid-cols-1 gap-1">
        {Object.keys(members).map((key) => {
          const name = phoneName(phone.replica.seats, phone.placeOf(key));
          const isHere = present.includes(key);
          const contact = key === phone.key ? 'This phone' : isHere ? 'Connected' : 'Out of reach';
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
  const { relay, id = '' } = membership.value;
  const { waiting } = phone.party;

  function takeOver(): void {
    phone.takeOver();
    notify(`This phone is the host now. ${relay ? 'The others follow it by themselves.' : 'Pair the others with it.'}`);
    if (relay) navigate(matchRoute(id), 'replace');
  }

  return (
    <Card title="Cut off from the host">
      <p>
        {waiting.length > 0 && `${count(waiting.length, 'tap is', 'taps are')} saved here for the host. `}
        Wake the host’s phone, and check that both are on the same network.{' '}
        {relay
          ? 'They find each other again by themselves, as long as the relay is running.'
          : 'If either has been reloaded, or another phone has taken over, pair again with the host.'}
      </p>
      {!relay && (
        <LinkButton href="#/join" look="tinted" large>
          <ScanLine /> Pair again
        </LinkButton>
      )}
      <p>If the host’s phone is gone for good, one player takes over. Should both play on, both copies are kept.</p>
      <Button look="tinted" large onClick={takeOver}>
        <Crown /> Take over as host
      </Button>
    </Card>
  );
}

/** The places that this phone can take: a seat, the middle of the table for a host, or a watcher's. */
export function SeatPicker({ session }: { session: Session }): JSX.Element {
  const { phone } = session;
  const { members, term } = phone.party;
  const { role, present, wants } = phone.status.value;
  const { seats } = phone.replica;
  const own = phone.place.value;
  const choice = (place: Place): Parameters<typeof Button>[0] => ({
    large: true,
    look: place === (wants ?? own) ? 'primary' : 'tinted',
    'aria-pressed': place === own,
    disabled: role === 'cut-off',
    onClick: () => phone.choose(place),
  });

  function note(seat: number): string | undefined {
    const holder = holderOf(members, seat);
    if (seat === own) return 'This phone';
    if (holder) return present.includes(holder) ? 'On another phone' : 'Their phone is away';
    return phone.placeOf(term.host) === seat ? 'The host plays this seat' : undefined;
  }

  return (
    <div role="group" aria-label="Seats" class="grid grid-cols-1 gap-2">
      {seats.map(({ name, tags }, seat) => {
        const isFree = role !== 'cut-off' && isOnOffer(members, present, seat);
        return (
          <Button
            key={seat}
            {...choice(seat)}
            data-testid={isFree ? 'seat' : undefined}
            disabled={!isFree && seat !== own}
            class="justify-start! gap-3! py-2 text-left!"
          >
            <SeatMark seat={seat} class="size-5" />
            <span class="min-w-0 flex-1">
              {name}{' '}
              <span class="block text-base font-normal">
                {[playedAs(phone.game.rules.id, tags), note(seat)].filter(Boolean).join(' · ')}
              </span>
            </span>
          </Button>
        );
      })}
      {role === 'host' && placeOf(withPlace(members, phone.key, 'table'), phone.key, seats.length) === 'table' && (
        <Button {...choice('table')}>
          <Smartphone /> In the middle, for everyone
        </Button>
      )}
      <Button {...choice('watching')}>
        <Eye /> Just watch
      </Button>
    </div>
  );
}
