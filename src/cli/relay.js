import { STATUS_CODES } from 'node:http';
import { WebSocketServer } from 'ws';
import { mayConnect } from './access.js';
import { EVERYONE, FORWARD, HEADER_LENGTH, LEFT, RELAY_VERSION } from './frames.js';

/** @typedef {import('ws').WebSocket} Socket */
/** @typedef {import('node:http').IncomingMessage} Request */

/** A match takes one room, and one connection for each phone. */
export const LIMITS = {
  rooms: 2000,
  connections: 5000,
  connectionsInRoom: 32,
  /** In bytes. Phones send anything longer in chunks. */
  frameBytes: 100_000,
  /** In bytes, what may be on its way over one connection, and over all. A phone that joins is sent a whole log. */
  connectionBytes: 16_000_000,
  allBytes: 500_000_000,
  /** Frames in a second from one connection. A host sends one to each of its guests for every entry. */
  rate: 2000,
};

/** In milliseconds, how often a connection has to answer a ping. */
const PING = 15_000;
/** In bytes, how much may be on its way over one connection before it counts towards the relay's total. */
const IN_PASSING = 32_768;
/** The path that a phone connects to names its room, and its own address there. */
const PATH = /^\/relay\/([\da-f]{64})\/([\da-f]{32})$/;
/** A WebSocket close code. */
const BROKE_A_RULE = 1008;

/**
 * Adds the relay to a server. It forwards frames between the phones in each room, and keeps none of them.
 * @param {import('node:http').Server} server
 * @param {readonly string[]} allowed The origins of the apps from elsewhere that may use it.
 * @param {typeof LIMITS} limits
 * @returns {void}
 */
export function attachRelay(server, allowed = [], limits = LIMITS) {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.frameBytes });
  const probes = new WebSocketServer({ noServer: true, maxPayload: 1, clientTracking: false });
  /** @type {Map<string, Map<Socket, string>>} By name, each room's connections with their addresses. */
  const rooms = new Map();
  /** @type {WeakSet<Socket>} */
  const silent = new WeakSet();
  /** @type {WeakMap<Socket, number>} In bytes, what has arrived since the last whole message. */
  const unfinished = new WeakMap();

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
    if (underWay(socket) > limits.connectionBytes || total > limits.allBytes) socket.terminate();
  }

  /**
   * Sends to every connection that has the address, so a phone that claims another's takes nothing away from it.
   * @param {Map<Socket, string>} room
   * @param {string} to
   * @param {Buffer} frame
   * @returns {void}
   */
  function send(room, to, frame) {
    for (const [socket, address] of room) {
      if (to !== address && to !== EVERYONE) continue;
      socket.send(frame);
      dropIfClogged(socket);
    }
  }

  /**
   * @param {Request} request
   * @param {string | undefined} name
   * @returns {number | undefined} The HTTP status that turns it away.
   */
  function refusal(request, name) {
    if (!mayConnect(request, allowed)) return 403;
    if (!name) return 404;
    const room = rooms.get(name);
    const isFull = room ? room.size >= limits.connectionsInRoom : rooms.size >= limits.rooms;
    return isFull || sockets.clients.size >= limits.connections ? 503 : undefined;
  }

  /**
   * @param {Socket} socket
   * @param {import('node:stream').Duplex} stream
   * @param {string} name
   * @param {string} address
   * @returns {void}
   */
  function connect(socket, stream, name, address) {
    const room = rooms.get(name) ?? new Map();
    rooms.set(name, room.set(socket, address));
    const sender = Buffer.from(address, 'hex');
    let second = { start: 0, frames: 0 };

    /** @param {Buffer} frame */
    function take(frame) {
      unfinished.delete(socket);
      if (socket.readyState !== socket.OPEN) return;
      if (performance.now() - second.start > 1000) second = { start: performance.now(), frames: 0 };
      if (++second.frames > limits.rate) return socket.close(BROKE_A_RULE, 'Too many frames');
      if (frame.length < HEADER_LENGTH || frame[0] !== FORWARD) return socket.close(BROKE_A_RULE, 'Not a frame');
      const to = frame.toString('hex', 1, HEADER_LENGTH);
      sender.copy(frame, 1);
      send(room, to, frame);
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
      room.delete(socket);
      if (room.size === 0) rooms.delete(name);
      // A phone that has redialled is still there.
      else if (![...room.values()].includes(address)) send(room, EVERYONE, Buffer.from([LEFT, ...sender]));
    });
  }

  /**
   * Tells an app that this is a relay, and whether it may use it, as a browser hides why a WebSocket was refused.
   * @param {Socket} socket
   * @param {Request} request
   * @returns {void}
   */
  function introduce(socket, request) {
    socket.on('error', () => undefined);
    const answer = { relay: 'roundkeeper', version: RELAY_VERSION, allowed: mayConnect(request, allowed) };
    socket.send(JSON.stringify(answer));
    socket.close();
  }

  server.on('upgrade', (request, stream, head) => {
    if (request.url === '/relay') return probes.handleUpgrade(request, stream, head, introduce);
    const [, name, address] = PATH.exec(request.url ?? '') ?? [];
    const status = refusal(request, name);
    if (name && address && !status) {
      return sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, stream, name, address));
    }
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
