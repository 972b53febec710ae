// Asking whether there is a relay at the app's own address, or at one that the player names.
import * as v from 'valibot';
import { RELAY_VERSION } from '../../cli/frames.js';
import { decoded, matching } from '../protocol/messages';
import { socketAddress } from './relay-socket';

/** In milliseconds, how long the server that the app came from may take to answer, and how long a named one may. */
const [OWN_TIMEOUT, NAMED_TIMEOUT] = [3000, 6000];

/** `origins` are the relay's addresses on its networks. It has none while it listens only on loopback. */
const RelayInfo = v.object({
  relay: v.literal('roundkeeper'),
  origins: v.array(matching(/^http:\/\/[\w.:[\]-]+$/)),
});
export type RelayInfo = v.InferOutput<typeof RelayInfo>;

const Introduction = v.object({ relay: v.literal('roundkeeper'), version: v.number(), allowed: v.boolean() });

/** Why a named relay can't be used. `older` and `newer` describe the relay. */
export type RelayFault = 'unreachable' | 'not-a-relay' | 'not-allowed' | 'older' | 'newer';

/** The relay that served the app, if one did. */
export async function findRelay(): Promise<RelayInfo | undefined> {
  try {
    const response = await fetch('./relay', { cache: 'no-store', signal: AbortSignal.timeout(OWN_TIMEOUT) });
    return v.parse(RelayInfo, await response.json());
  } catch {
    return undefined;
  }
}

function faultIn(message: unknown): RelayFault | undefined {
  const answer = decoded(Introduction, message);
  if (!answer) return 'not-a-relay';
  if (answer.version !== RELAY_VERSION) return answer.version > RELAY_VERSION ? 'newer' : 'older';
  return answer.allowed ? undefined : 'not-allowed';
}

/** Asks the relay at an HTTPS address whether this app can use it. A browser doesn't say why a WebSocket failed. */
export async function checkRelay(address: string): Promise<RelayFault | undefined> {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const answered = new Promise<RelayFault | undefined>((resolve) => {
    let fault: RelayFault = 'unreachable';
    socket = new WebSocket(socketAddress(address));
    socket.addEventListener('open', () => (fault = 'not-a-relay'));
    socket.addEventListener('message', ({ data }) => resolve(faultIn(data)));
    socket.addEventListener('close', () => resolve(fault));
    timer = setTimeout(() => resolve(fault), NAMED_TIMEOUT);
  });
  const fault = await answered.catch(() => 'unreachable' as const);
  clearTimeout(timer);
  socket?.close();
  return fault;
}
