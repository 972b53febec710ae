import * as v from 'valibot';
import { RELAY_VERSION } from '../../cli/frames.js';
import { decoded } from '../protocol/checks';
import { socketAddress } from './relay-socket';

/** In milliseconds, how long a named relay may take to answer. */
const TIMEOUT = 6000;

export const Introduction = v.object({
  relay: v.literal('roundkeeper'),
  version: v.number(),
  allowed: v.boolean(),
  /** A relay of a release without clubs leaves it out. */
  knowsClubs: v.optional(v.boolean()),
});

/** Why a named relay can't be used. `older` and `newer` describe the relay. */
export type RelayFault = 'unreachable' | 'not-a-relay' | 'not-allowed' | 'older' | 'newer';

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
    timer = setTimeout(() => resolve(fault), TIMEOUT);
  });
  const fault = await answered.catch(() => 'unreachable' as const);
  clearTimeout(timer);
  socket?.close();
  return fault;
}
