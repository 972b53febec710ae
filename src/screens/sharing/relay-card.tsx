import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { routeOf } from '../../sharing/protocol/codes';
import { relayName } from '../../sharing/protocol/relay-address';
import type { Session } from '../../sharing/session';
import type { RelayInfo } from '../../sharing/transport/relay';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Card } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { useText } from '../../ui/use-form';
import { addressWarning } from '../address-notice';
import { Copyable, QrCode } from './code-views';
import { useLasting } from './hooks';
import { RelayForm } from './relay-form';

const LOOPBACK = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;
/** In milliseconds, how long the relay may be silent before the host is told. */
const RELAY_WARNING_DELAY = 2000;

interface Props {
  session: Session;
  /** The relay that served the app, if one did. */
  relay: RelayInfo | undefined;
}

/** Where other phones can open the app. On the relay's own computer, the page's address is one that no phone can. */
function originsOf(relay: RelayInfo | undefined): string[] {
  // The other addresses have no HTTPS.
  if (location.protocol === 'https:') return [location.origin];
  return [...new Set([...(LOOPBACK.test(location.hostname) ? [] : [location.origin]), ...(relay?.origins ?? [])])];
}

interface AppLink {
  readonly link: string;
  readonly origins: readonly string[];
  /** Lets the player pick among the addresses, where there are several. */
  readonly choice: JSX.Element | false;
}

/** A link by which another phone opens a route. `named` is the relay that the route names, if it names one. */
export function useAppLink(route: string, named: string | undefined, relay: RelayInfo | undefined): AppLink {
  const chosen = useText('relay', 'origin');
  const origins = named ? [] : originsOf(relay);
  const origin = origins.find((each) => each === chosen.value) ?? origins[0] ?? location.origin;
  const choice = origins.length > 1 && (
    <Choice
      stacked
      label="If it won’t open, try another address"
      options={origins.map((value) => ({ value, label: relayName(value) }))}
      value={origin}
      onChange={chosen.set}
    />
  );
  return { link: `${origin}${origin === location.origin ? location.pathname : '/'}${route}`, origins, choice };
}

/** `isNew` brings the code into view, as it is taller than the form that it has replaced. */
function InvitationLink({ session, relay, isNew }: Props & { isNew: boolean }): JSX.Element {
  const { invitation } = session;
  const top = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (isNew) top.current?.scrollIntoView();
  }, [isNew]);
  const { link, origins, choice } = useAppLink(routeOf(invitation), invitation.relay, relay);
  return (
    <>
      <p ref={top}>
        Each player points their phone’s camera at this, or opens the link.
        {location.protocol === 'https:' && ' An installed app scans it under “Join a match” at home.'}
      </p>
      <QrCode text={link} label="The invitation as a QR code" />
      <a
        data-testid="invite-link"
        href={link}
        target="_blank"
        rel="noreferrer"
        class="block min-h-11 truncate py-2.5 text-tint underline"
      >
        {link}
      </a>
      <Copyable text={link} label="The invitation’s link" />
      {choice}
      {invitation.relay && LOOPBACK.test(location.hostname) && (
        <p class="text-warn">
          The link opens only on this computer, so guests have to scan it in their own app, under “Join a match”.
        </p>
      )}
      {!invitation.relay && relay && origins.length === 0 && (
        <p class="text-warn">
          No phone can reach this relay. Put its computer on the phones’ network, and start it with --host 0.0.0.0.
        </p>
      )}
    </>
  );
}

export function RelayCard({ session, relay }: Props): JSX.Element {
  const named = session.invitation.relay;
  const isDown = useLasting(session.lobby?.connected.value === false, RELAY_WARNING_DELAY);
  const [form, setForm] = useState<'closed' | 'open' | 'used'>('closed');
  const choose = (address?: string): void => (session.useRelay(address), setForm('used'));
  if (!session.lobby) {
    return (
      <Card title="Through a relay">
        <p>If your club has a relay, enter its address.</p>
        <RelayForm onChoose={choose} />
        <p class="text-muted">
          Or run <b>roundkeeper --relay --host 0.0.0.0</b> on a laptop on the same network, and open the address that it
          prints on every phone.
        </p>
      </Card>
    );
  }
  return (
    <Card title={named ? 'Through a relay' : 'Through this relay'}>
      <Problem>
        {isDown && 'The relay isn’t answering. When it is back, the phones find each other by themselves.'}
      </Problem>
      <InvitationLink session={session} relay={relay} isNew={form === 'used'} />
      {!isSecureContext && <p class="text-muted">{addressWarning()}</p>}
      {named && (
        <p>
          The relay is <b class="wrap-anywhere">{relayName(named)}</b>.
        </p>
      )}
      {form === 'open' ? (
        <>
          <p>Phones that have joined will need the new invitation.</p>
          <RelayForm onChoose={choose} />
          {named && relay && <Button onClick={() => choose()}>Use this page’s own relay</Button>}
        </>
      ) : (
        <Button onClick={() => setForm('open')}>Use another relay</Button>
      )}
    </Card>
  );
}
