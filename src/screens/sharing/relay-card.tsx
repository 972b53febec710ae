import type { JSX } from 'preact';
import { routeOf } from '../../sharing/protocol/codes';
import type { Session } from '../../sharing/session';
import type { RelayInfo } from '../../sharing/transport/relay';
import { Card } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { Copyable, QrCode } from './code-views';
import { useLasting } from './hooks';

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;
/** In milliseconds, how long the relay may be silent before the host is told. */
const RELAY_WARNING_DELAY = 2000;

export function RelayCard({ session, relay }: { session: Session; relay: RelayInfo | undefined }): JSX.Element {
  const isDown = useLasting(session.lobby?.connected.value === false, RELAY_WARNING_DELAY);
  if (!relay && !session.lobby) {
    return (
      <Card title="Through a relay">
        <p>
          There is no relay at this address. To use one, run <b>roundkeeper --relay --host 0.0.0.0</b> on a laptop on
          the same network, and open the address that it prints on every phone.
        </p>
      </Card>
    );
  }
  // On the relay's own computer, the page's address is one that no phone can open.
  const isLocal = LOOPBACK.test(location.hostname);
  const link = new URL(routeOf(session.invitation), (isLocal && relay?.origins[0]) || location.href).href;
  return (
    <Card title="Through this relay">
      <Problem>
        {isDown && 'The relay isn’t answering. Start it again, and the phones find each other by themselves.'}
      </Problem>
      <p>Each player points their phone’s camera at this, or opens the link.</p>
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
      {isLocal && relay?.origins.length === 0 && (
        <p class="text-warn">
          This relay listens on this computer alone. To let phones in, start it with --host 0.0.0.0.
        </p>
      )}
    </Card>
  );
}
