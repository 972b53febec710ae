import { Armchair, Info, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../sharing/session';
import { Button, LinkButton } from '../../ui/button';
import { hue } from '../../ui/hue';
import { announce } from '../../ui/notices';
import { SeatMark } from '../../ui/seat-mark';
import { count } from '../../ui/words';
import { Message } from '../message';
import { useLasting } from './hooks';
import { isOver } from './notifier';
import { LOBBY_ROUTE, routesOf } from './routes';
import { nameOfPhone, OBSTACLES } from './words';

/** In milliseconds. A shorter disconnection, such as a reload or a takeover, is not shown. */
const GRACE = 1200;

const STRIP = 'strip snug flex-none bg-wash py-0.5 pr-1 pl-3';

/**
 * Whose phone this is, as two that lie on one table look alike, and how many players aren't seeing its entries.
 * A short screen has no room for it.
 */
function Owner({ session }: { session: Session }): JSX.Element | null {
  const { phone } = session;
  const place = phone.place.value;
  if (place === undefined || Object.keys(phone.party.members).length === 1) return null;
  const { role, present } = phone.status.value;
  const isAway = (key: string): boolean => typeof phone.party.members[key] === 'number' && !present.includes(key);
  const away = role === 'cut-off' || isOver(session) ? [] : Object.keys(phone.party.members).filter(isAway);
  const unpaired = role === 'host' ? away.filter((key) => session.needsPairing(key)).length : 0;
  const warning =
    unpaired > 0 ? `Pair ${count(unpaired, 'phone')} again` : `${count(away.length, 'phone')} out of reach`;
  return (
    <aside
      aria-label="This phone"
      class="snug flex flex-none items-center justify-center gap-1 px-3 text-xs leading-tight font-bold text-muted [@media(max-height:38rem)]:hidden"
    >
      {typeof place === 'number' && <SeatMark seat={place} class="size-2.5" />}
      <span class="truncate">
        {nameOfPhone(phone, phone.key)}
        {phone.isHost && ' · Host'}
      </span>
      {away.length > 0 && <span class="flex-none text-warn"> · {warning}</span>}
    </aside>
  );
}

/** Says whose phone this is or, for as long as a guest can't reach its host, that it is cut off. The table stays usable. */
export function ConnectionStrip({ session }: { session: Session }): JSX.Element | null {
  const { role, obstacle } = session.phone.status.value;
  const isCutOff =
    useLasting(role === 'cut-off', GRACE) && ((obstacle !== undefined && obstacle !== 'stopped') || !isOver(session));
  useEffect(() => (isCutOff ? announce('Cut off from the host. Your taps wait for it.') : undefined), [isCutOff]);
  if (!isCutOff) return <Owner session={session} />;
  const { waiting, term } = session.phone.party;
  const idle = session.phone.place.value === 'watching' ? 'The table may be out of date.' : 'Your taps will wait.';
  const taps = waiting.length > 0 ? `${count(waiting.length, 'tap is', 'taps are')} waiting.` : idle;
  return (
    <aside aria-label="Connection" class={STRIP} style={hue(75)}>
      <WifiOff size={22} class="text-warn" />
      <p class="min-w-0 flex-1">
        {obstacle ? (
          OBSTACLES[obstacle]
        ) : (
          <>
            <strong class="block leading-none text-warn">Cut off from the host</strong>{' '}
            {session.needsPairing(term.host) && 'Pair again. '}
            {taps}
          </>
        )}
      </p>
      <LinkButton look="primary" href={routesOf(session)?.phones ?? LOBBY_ROUTE}>
        What to do
      </LinkButton>
    </aside>
  );
}

/** Important notices, shown one at a time until the player dismisses them. */
export function NewsStrip({ session }: { session: Session }): JSX.Element | null {
  const [first, ...rest] = session.membership.value.news;
  if (!first) return null;
  return (
    <aside aria-label="From the host" class={STRIP} style={hue(25)}>
      <Info size={22} class="text-bad" />
      <p class="min-w-0 flex-1 py-1">{first}</p>
      <Button look="primary" onClick={() => session.change({ news: rest })}>
        {rest.length > 0 ? `Next (${rest.length})` : 'OK'}
      </Button>
    </aside>
  );
}

/** Another phone asks for a taken seat. The host and the seat's own player are both asked, and the first answer counts. */
export function SeatRequest({ session: { phone } }: { session: Session }): JSX.Element | null {
  const [asker, seat = -1] = Object.entries(phone.status.value.asks ?? {})[0] ?? [];
  const whose = seat === phone.place.value ? 'your' : `${phone.store.seats[seat]?.name}’s`;
  const words = asker && `${nameOfPhone(phone, asker)} asks for ${whose} seat.`;
  useEffect(() => (words ? announce(words) : undefined), [words]);
  if (!asker) return null;
  return (
    <aside aria-label="A request for a seat" class={STRIP} style={hue(75)}>
      <Armchair size={22} class="text-warn" />
      <p class="min-w-0 flex-1 py-1">{words}</p>
      <Button onClick={() => phone.answer(asker, true)}>Allow</Button>
      <Button look="primary" onClick={() => phone.answer(asker, false)}>
        No
      </Button>
    </aside>
  );
}

export function Elsewhere(): JSX.Element {
  return (
    <Message
      title="Open in another tab"
      extra={
        <Button look="primary" large onClick={() => location.reload()}>
          Play here instead
        </Button>
      }
    >
      Only one tab at a time can play this match with the other phones, and another has opened it. No tap is lost.
    </Message>
  );
}
