import type { ClubLink } from '../club-link';
import { CLUB_LIMITS } from '../protocol/limits';

/** Resolves once work won't get in the player's way. */
export type Calm = () => Promise<void>;

/** In bytes, how much may wait. More is dropped, and the exchange asks for it again. */
const MOST_WAITING = 4 * CLUB_LIMITS.message;
/** In bytes, what it takes to keep a message, however short. */
const OVERHEAD = 1000;

/** Holds a link's messages back, in order, for as long as the player is busy. */
export function waitingFor(calm: Calm, link: ClubLink): ClubLink {
  let waiting: Uint8Array[] = [];
  let size = 0;
  function handOver(): void {
    const messages = waiting;
    [waiting, size] = [[], 0];
    for (const message of messages) link.receive(message);
  }
  return {
    receive(message): void {
      if (size + message.length > MOST_WAITING) return;
      size += message.length + OVERHEAD;
      if (waiting.push(message) === 1) calm().then(handOver).catch(console.error);
    },
    close(): void {
      waiting = [];
      link.close();
    },
  };
}
