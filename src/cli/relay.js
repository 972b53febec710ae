import { STATUS_CODES } from 'node:http';
import { WebSocketServer } from 'ws';
import { Room } from './rooms.js';

/** @typedef {import('ws').WebSocket} Socket */
/** @typedef {import('node:http').IncomingMessage} Request */

/** A match of four phones takes four rooms and ten connections, and a few more after each takeover. */
export const LIMITS = {
  rooms: 2000,
  connections: 5000,
  connectionsInRoom: 32,
  /** In bytes, one message and all that one room holds. A phone that joins gets the whole log in one message. */
  roomBytes: 8_000_000,
  allBytes: 500_000_000,
  /** Messages in a second from one connection. */
  rate: 500,
};

/** In milliseconds, how often a connection has to answer a ping. */
const PING = 15_000;
/** In bytes, how much may be on its way over one connection before it counts towards the relay's total. */
const IN_PASSING = 32_768;
const ROOM = /^\/relay\/([\da-f]{64})$/;
/** WebSocket close codes. */
const [BROKE_A_RULE, TOO_BIG] = [1008, 1009];

/**
 * A page on another site must not be able to use the relay through its visitor's browser.
 * @param {Request} request
 * @returns {boolean}
 */
function isFromOwnPage({ headers: { origin = '', host } }) {
  return URL.canParse(origin) && new URL(origin).host === host;
}

/**
 * Adds the relay to a server: y-websocket rooms at `/relay/<name>`.
 * @param {import('node:http').Server} server
 * @param {typeof LIMITS} limits
 * @returns {void}
 */
export function attachRelay(server, limits = LIMITS) {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.roomBytes });
  /** @type {Map<string, Room>} */
  const rooms = new Map();
  /** @type {WeakSet<Socket>} */
  const silent = new WeakSet();
  /** @type {WeakMap<Socket, number>} In bytes, what has arrived since the last whole message. */
  const unfinished = new WeakMap();
  let allBytes = 0;

  /** @type {(socket: Socket) => number} */
  const underWay = (socket) => socket.bufferedAmount + (unfinished.get(socket) ?? 0);

  /**
   * A phone that doesn't read, or never finishes a message, would otherwise fill the relay's memory. It gets everything
   * again when it reconnects.
   * @param {Socket} socket
   * @returns {void}
   */
  function dropIfClogged(socket) {
    if (underWay(socket) <= IN_PASSING) return;
    const total = [...sockets.clients].reduce((bytes, each) => bytes + underWay(each), 0);
    if (underWay(socket) > 2 * limits.roomBytes || total > limits.allBytes) socket.terminate();
  }

  /** @type {Room['send']} */
  function send(socket, bytes) {
    socket.send(bytes);
    dropIfClogged(socket);
  }

  /**
   * @param {Request} request
   * @param {string | undefined} name
   * @returns {number | undefined} The HTTP status that turns it away.
   */
  function refusal(request, name) {
    if (!isFromOwnPage(request)) return 403;
    if (!name) return 404;
    const room = rooms.get(name);
    const isFull = room ? room.sockets.size >= limits.connectionsInRoom : rooms.size >= limits.rooms;
    return isFull || sockets.clients.size >= limits.connections ? 503 : undefined;
  }

  /**
   * @param {Socket} socket
   * @param {import('node:stream').Duplex} stream
   * @param {string} name
   * @returns {void}
   */
  function connect(socket, stream, name) {
    const room = rooms.get(name) ?? new Room(send, limits.roomBytes);
    if (!rooms.has(name)) allBytes += room.bytes;
    rooms.set(name, room);
    let second = { start: 0, messages: 0 };

    /** @param {Buffer} bytes */
    function take(bytes) {
      unfinished.delete(socket);
      if (socket.readyState !== socket.OPEN) return;
      if (performance.now() - second.start > 1000) second = { start: performance.now(), messages: 0 };
      if (++second.messages > limits.rate) return socket.close(BROKE_A_RULE, 'Too many messages');
      if (allBytes > limits.allBytes) return socket.close(TOO_BIG, 'The relay is full');
      const before = room.bytes;
      try {
        // A copy, as what the document keeps would otherwise hold on to the socket's whole buffer.
        room.read(socket, new Uint8Array(bytes));
      } catch {
        socket.close(BROKE_A_RULE, 'Not a y-websocket message');
      }
      allBytes += room.bytes - before;
      // Disconnecting everyone deletes the room. The phones then fill a new one without the deleted data.
      if (room.bytes > limits.roomBytes)
        for (const each of room.sockets.keys()) each.close(TOO_BIG, 'The room is full');
    }

    stream.prependListener('data', (/** @type {Buffer} */ chunk) => {
      unfinished.set(socket, (unfinished.get(socket) ?? 0) + chunk.length);
      dropIfClogged(socket);
    });
    socket.on('message', take);
    socket.on('pong', () => silent.delete(socket));
    // The socket closes itself after an error, with a code that names it.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      const { bytes } = room;
      room.dismiss(socket);
      if (room.sockets.size > 0) return;
      rooms.delete(name);
      allBytes -= bytes;
    });
    room.admit(socket);
  }

  server.on('upgrade', (request, stream, head) => {
    const name = ROOM.exec(request.url ?? '')?.[1];
    const status = refusal(request, name);
    if (name && !status) return sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, stream, name));
    stream.on('error', () => undefined);
    stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status ?? 404]}\r\nConnection: close\r\n\r\n`, () =>
      stream.destroy(),
    );
  });

  const pinging = setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  }, PING).unref();
  server.on('close', () => clearInterval(pinging));
}
