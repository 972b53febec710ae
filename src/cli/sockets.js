// The guards on every connection to the relay, whether it is to a room or to a club.
import { WebSocketServer } from 'ws';

/** @typedef {import('ws').WebSocket} Socket */
/** @typedef {[import('node:http').IncomingMessage, import('node:stream').Duplex, Buffer]} Upgrade */

/**
 * @typedef {object} Listener
 * @property {(message: Buffer, isBinary: boolean) => Promise<void> | void} receive Nothing more is read until its promise settles.
 * @property {() => void} close
 */

/** In milliseconds, how often a connection is pinged. */
const PING = 15_000;
/** In bytes, how much may be on its way over one connection before it counts towards the relay's total. */
const IN_PASSING = 32_768;
/** A WebSocket close code. */
export const BROKE_A_RULE = 1008;

export class Sockets {
  /**
   * `unread` is in bytes, what has arrived and hasn't been dealt with. `pings` is how many more may go unanswered.
   * @type {Map<Socket, { unread: number, pings: number }>}
   */
  #all = new Map();
  #limits;
  #pinging = setInterval(() => {
    for (const [socket, state] of this.#all) {
      if (state.pings-- > 0) socket.ping();
      else socket.terminate();
    }
  }, PING).unref();

  /** @param {{ connections: number, connectionBytes: number, allBytes: number, rate: number }} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /** @returns {boolean} */
  get isFull() {
    return this.#all.size >= this.#limits.connections;
  }

  /**
   * Makes the function that accepts one kind of connection.
   * @param {{ messageBytes: number, pings: number }} kind `pings` is how many in a row may go unanswered.
   * @returns {(upgrade: Upgrade, connect: (socket: Socket) => Listener) => void}
   */
  acceptor({ messageBytes, pings }) {
    const server = new WebSocketServer({ noServer: true, maxPayload: messageBytes, clientTracking: false });
    return (upgrade, connect) =>
      server.handleUpgrade(...upgrade, (socket) => this.#guard(socket, upgrade[1], pings, connect(socket)));
  }

  /**
   * @param {Socket} socket
   * @param {Uint8Array | string} message
   * @returns {void}
   */
  send(socket, message) {
    socket.send(message);
    this.#dropIfClogged(socket);
  }

  /** @returns {void} */
  close() {
    clearInterval(this.#pinging);
  }

  /**
   * A phone that doesn't read, or never finishes a message, would otherwise fill the relay's memory. It gets everything
   * again when it reconnects.
   * @param {Socket} socket
   * @returns {void}
   */
  #dropIfClogged(socket) {
    /** @type {(each: Socket) => number} */
    const underWay = (each) => each.bufferedAmount + (this.#all.get(each)?.unread ?? 0);
    if (underWay(socket) <= IN_PASSING) return;
    const total = [...this.#all.keys()].reduce((bytes, each) => bytes + underWay(each), 0);
    if (underWay(socket) > this.#limits.connectionBytes || total > this.#limits.allBytes) socket.terminate();
  }

  /**
   * @param {Socket} socket
   * @param {import('node:stream').Duplex} stream
   * @param {number} pings
   * @param {Listener} listener
   * @returns {void}
   */
  #guard(socket, stream, pings, listener) {
    const state = { unread: 0, pings };
    this.#all.set(socket, state);
    let second = { start: 0, messages: 0 };
    /** @type {[Buffer, boolean][]} The first is being dealt with. */
    const waiting = [];

    async function work() {
      for (let next; (next = waiting[0]); waiting.shift()) {
        const done = socket.readyState === socket.OPEN && listener.receive(...next);
        if (!done) continue;
        socket.pause();
        await done.catch(() => socket.close(BROKE_A_RULE, 'Not understood'));
      }
      state.unread = 0;
      if (socket.isPaused) socket.resume();
    }

    stream.prependListener('data', (/** @type {Buffer} */ chunk) => {
      state.unread += chunk.length;
      this.#dropIfClogged(socket);
    });
    socket.on('message', (/** @type {Buffer} */ message, isBinary) => {
      if (performance.now() - second.start > 1000) second = { start: performance.now(), messages: 0 };
      if (++second.messages > this.#limits.rate) socket.close(BROKE_A_RULE, 'Too many frames');
      if (waiting.push([message, isBinary]) === 1) void work();
    });
    socket.on('pong', () => (state.pings = pings));
    // The socket closes itself after an error, with a code that names it.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      this.#all.delete(socket);
      listener.close();
    });
  }
}
