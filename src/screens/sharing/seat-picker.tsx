import { Eye, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Place } from '../../sharing/protocol/messages';
import { holderOf, isOnOffer, placeOf, withPlace } from '../../sharing/protocol/party';
import type { Session } from '../../sharing/session';
import { Button } from '../../ui/button';
import { SeatMark } from '../../ui/seat-mark';
import { playedAs } from '../summary-words';
import { seatsOf } from './sessions';

/** The places that this phone can take: a seat, the middle of the table for a host, or a watcher's. */
export function SeatPicker({ session }: { session: Session }): JSX.Element {
  const { phone } = session;
  const { members, term } = phone.party;
  const { role, present, wants } = phone.status.value;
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
      {seatsOf(session).map(({ name, tags }, seat) => {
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
      {role === 'host' && placeOf(withPlace(members, phone.key, 'table'), phone.key, phone.seats) === 'table' && (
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
