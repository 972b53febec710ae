import { Eye, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Place } from '../../sharing/protocol/messages';
import { ALLOWS_OTHERS, placeOf, withPlace } from '../../sharing/protocol/party';
import type { Session } from '../../sharing/session';
import { Button } from '../../ui/button';
import { SeatMark } from '../../ui/seat-mark';
import { Toggle } from '../../ui/toggle';
import { playedAs } from '../summary-words';

/** The places that this phone can take or ask for: a seat, the middle of the table for a host, or a watcher's. */
export function SeatPicker({ session: { phone } }: { session: Session }): JSX.Element {
  const { store } = phone;
  const { role, present, wants } = phone.status.value;
  const { seats } = store;
  const own = phone.place.value;
  const choice = (place: Place): Parameters<typeof Button>[0] => ({
    large: true,
    look: place === (wants ?? own) ? 'primary' : 'tinted',
    'aria-pressed': place === own,
    disabled: role === 'cut-off',
    onClick: () => phone.choose(place),
  });

  function note(seat: number, holder: string | undefined): string | undefined {
    if (seat === own) return 'This phone';
    if (seat === wants) return holder ? 'Waiting for them or the host to agree' : 'Waiting for the host';
    if (!holder) return undefined;
    const where = holder === store.hostKey.value ? 'On the host’s phone' : 'On another phone';
    return `${present.includes(holder) ? where : 'Their phone is away'}${role === 'host' ? '' : ' · Ask for it'}`;
  }

  const mayLieBetween =
    placeOf(withPlace(store.members.value, phone.key, 'table'), phone.key, seats.length) === 'table';
  return (
    <div role="group" aria-label="Seats" class="grid grid-cols-1 gap-2">
      {seats.map(({ name, tags }, seat) => {
        const holder = store.holderOf(seat);
        const isTaken = holder !== undefined && seat !== own;
        return (
          <Button
            key={seat}
            {...choice(seat)}
            {...(isTaken && seat !== wants && { look: 'plain' })}
            data-testid={role !== 'cut-off' && !holder ? 'seat' : undefined}
            disabled={role === 'cut-off' || (role === 'host' && isTaken && present.includes(holder))}
            class="justify-start! gap-3! py-2 text-left!"
          >
            <SeatMark seat={seat} class="size-5" />
            <span class="min-w-0 flex-1">
              {name}{' '}
              <span class="block text-base font-normal">
                {[playedAs(phone.replica?.stage.game ?? '', tags), note(seat, holder)].filter(Boolean).join(' · ')}
              </span>
            </span>
          </Button>
        );
      })}
      {role === 'host' && mayLieBetween && (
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

/** In a game whose seats own something, a player's leave for the other phones to make their entries too. */
export function AllowOthers({ session: { phone } }: { session: Session }): JSX.Element | null {
  if (typeof phone.place.value !== 'number' || !phone.replica?.game.conflicts.owner) return null;
  return (
    <Toggle
      label="Let others enter for me"
      hint="The other players’ phones can then change your side too."
      checked={phone.store.posts.value[phone.key]?.[ALLOWS_OTHERS] === true}
      onChange={(allows) => phone.post(ALLOWS_OTHERS, allows || undefined)}
    />
  );
}
