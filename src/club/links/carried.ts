// A club's exchange over the links between two phones, whatever they were opened for.
import { effect, untracked } from '@preact/signals';
import { hash } from '../../sharing/protocol/keys';
import { decrypt, deriveKey, encrypt } from '../../sharing/transport/cipher';
import type { Link } from '../../sharing/transport/link';
import type { Club } from '../club';
import type { ClubLink } from '../club-link';
import { waitingFor, type Calm } from './waiting';

/** In milliseconds, how often a phone asks again whether the other is in its club, in case the question was lost. */
const ASKING_INTERVAL = 20_000;

export type Connectable = Pick<Club, 'id' | 'connect'>;

/**
 * Each end sends an empty message, which only a phone that knows the club's id can decrypt. Nothing else is sent until
 * such a phone has been heard, so any other can't tell even how large the club is.
 */
function whileUp(club: Connectable, link: Link, calm: Calm): () => void {
  const key = deriveKey('club link', club.id, link.sharedKey);
  const send = (message: Uint8Array): void => link.sendMessage(encrypt(key, message));
  let exchange: ClubLink | undefined;
  const ask = (): unknown => exchange ?? send(new Uint8Array());
  const asking = setInterval(ask, ASKING_INTERVAL);
  const inbox = waitingFor(calm, {
    receive(bytes): void {
      const message = decrypt(key, bytes);
      if (!message) return;
      // An empty message also says that the other end has begun again.
      if (!exchange || message.length === 0) {
        exchange?.close();
        exchange = club.connect({ binding: hash('link', link.sharedKey), isToRelay: false, send });
      }
      if (message.length > 0) exchange.receive(message);
    },
    close: () => exchange?.close(),
  });
  const stop = link.onMessage((bytes) => inbox.receive(bytes));
  ask();
  return (): void => {
    clearInterval(asking);
    stop();
    inbox.close();
  };
}

/** Runs the exchange over a link whenever it is up, until the returned function is called. */
export function carry(club: Connectable, link: Link, calm: Calm): () => void {
  return effect(() => (link.up.value ? untracked(() => whileUp(club, link, calm)) : undefined));
}

/** Does so for each of the links that `links` gives, which may read signals. */
export function carryAll(club: Connectable, links: () => readonly Link[], calm: Calm): () => void {
  const carried = new Map<Link, () => void>();
  function follow(open: readonly Link[]): void {
    for (const [link, stop] of carried) if (!open.includes(link) && carried.delete(link)) stop();
    for (const link of open) if (!carried.has(link)) carried.set(link, carry(club, link, calm));
  }
  const stop = effect(() => follow(links()));
  return (): void => {
    stop();
    follow([]);
  };
}
