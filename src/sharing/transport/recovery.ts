// Bringing a direct connection back after the network has dropped its packets.
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Ice } from '../protocol/codes';

/** In milliseconds, the time between two checks of the connection. */
const CHECK_INTERVAL = 2000;
/** This many checks after a failure, the other phone has probably gone or changed its address. */
const LOST_AFTER = 15;
/** The same where the other phone has Firefox, whose end fails 15 seconds after this one. */
const FIREFOX_LOST_AFTER = 7;
/** A lost connection is still retried for this many checks. There is a limit, as the browser keeps every candidate. */
const LAST_RETRY = 300;

/** A browser ignores a candidate that it has had before, so each `round` gives the addresses new foundations. */
export function candidatesOf({ addresses }: Ice, round = 0): string[] {
  return addresses.map(
    ({ host, port }, index) =>
      `candidate:${round * addresses.length + index} 1 udp ${2e9 - index} ${host} ${port} typ host`,
  );
}

/** Firefox's credentials are 8 and 32 hexadecimal digits. Those of Chrome and Safari are 4 and 24 characters. */
function isFirefox({ user, password }: Ice): boolean {
  return /^[\da-f]{8} [\da-f]{32}$/.test(`${user} ${password}`);
}

interface Ends {
  readonly own: Ice;
  /** Undefined until the other phone's code has been read. */
  readonly peer: () => Ice | undefined;
}

/**
 * After about 15 seconds without packets a connection fails, and the browser stops trying. Chrome tries again when it is
 * given the other phone's addresses anew, but a connection that has failed in Firefox never comes back. Returns
 * whether the connection is lost.
 */
export function keepConnected(
  connection: RTCPeerConnection,
  channel: RTCDataChannel,
  ends: Ends,
): ReadonlySignal<boolean> {
  const lost = signal(false);
  let round = 0;
  /** Counted from the failure, as each retry takes the connection out of `failed` for a while. */
  let checks = 0;

  const isClosed = (): boolean => connection.connectionState === 'closed' || channel.readyState === 'closed';

  function follow(): void {
    if (isClosed()) {
      clearInterval(timer);
      lost.value = true;
    } else if (connection.connectionState === 'connected') {
      checks = 0;
      lost.value = false;
    }
  }

  function check(): void {
    // A connection that this phone has closed fires no event.
    follow();
    const peer = ends.peer();
    const hasFailed = connection.connectionState === 'failed';
    if (!peer || isClosed() || (!hasFailed && checks === 0)) return;
    checks += 1;
    lost.value = isFirefox(ends.own) || checks > (isFirefox(peer) ? FIREFOX_LOST_AFTER : LOST_AFTER);
    if (!hasFailed || checks > LAST_RETRY) return;
    for (const candidate of candidatesOf(peer, ++round)) {
      // A candidate that is refused leaves the connection as it was.
      connection.addIceCandidate({ candidate, sdpMid: '0' }).catch(() => undefined);
    }
  }

  const timer = setInterval(check, CHECK_INTERVAL);
  connection.addEventListener('connectionstatechange', follow);
  channel.addEventListener('close', follow);
  return lost;
}
