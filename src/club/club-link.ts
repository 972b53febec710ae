import type { Exchange } from './protocol/exchange';

/** In milliseconds, how often a link looks whether a message has been lost. */
const RETRY_INTERVAL = 3000;

/** One connection's exchange, as its transport sees it. */
export interface ClubLink {
  receive(message: Uint8Array): void;
  close(): void;
}

/** Runs an exchange until it is closed. `onFailure` is told of a message that was broken or couldn't be stored. */
export function runExchange(exchange: Exchange, onFailure: (error: unknown) => void, onClose: () => void): ClubLink {
  const retrying = setInterval(() => exchange.retry(), RETRY_INTERVAL);
  // The transport can't take an answer until it has the link.
  queueMicrotask(() => exchange.open());
  return {
    receive: (message) => void exchange.receive(message).catch(onFailure),
    close(): void {
      clearInterval(retrying);
      exchange.close();
      onClose();
    },
  };
}
