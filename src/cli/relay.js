import { STATUS_CODES } from 'node:http';
import { WebSocketServer } from 'ws';
import { mayConnect } from './access.js';
import { EVERYONE, FORWARD, HEADER_LENGTH, LEFT, RELAY_VERSION } from './frames.js';
import { BROKE_A_RULE, Sockets } from './sockets.js';

/** @typedef {import('ws').WebSocket} Socket */

/** A match takes one room, and one connection for each phone. */
export const LIMITS = {
  rooms: 2000,
  connections: 5000,
  connectionsInRoom: 80,
  /** In bytes. Phones send anything longer in chunks. */
  frameBytes: 100_000,
  /** In bytes, what may be on its way over one connection, and over all. A phone that joins is sent a whole log. */
  connectionBytes: 16_000_000,
  allBytes: 500_000_000,
  /** Frames in a second from one connection. A host sends one to each of its guests for every entry. */
  rate: 2000,
};

/** The path that a phone connects to names its room and its own address there, or else its club. */
const PATH = /^\/relay\/(?:([\da-f]{64})\/([\da-f]{32})|club\/([\da-f]{32}))$/;
/** A club's messages are long, and on a slow network a ping waits behind them. */
const CLUB_PINGS = 4;

/**
 * Adds the relay to a server. It forwards frames between the phones in each room, and keeps none of them.
 * @param {import('node:http').Server} server
 * @param {readonly string[]} allowed The origins of the apps from elsewhere that may use it.
 * @param {typeof LIMITS} limits
 * @param {import('./clubs.js').Clubs} [clubs] What keeps clubs, if this relay does.
 * @returns {void}
 */
export function attachRelay(server, allowed = [], limits = LIMITS, clubs) {
  const sockets = new Sockets(limits);
  const acceptInRoom = sockets.acceptor({ messageBytes: limits.frameBytes, pings: 1 });
  const acceptInClub = clubs && sockets.acceptor({ messageBytes: clubs.messageBytes, pings: CLUB_PINGS });
  const probes = new WebSocketServer({ noServer: true, maxPayload: 1000, clientTracking: false });
  /** @type {Map<string, Map<Socket, string>>} By name, each room's connections with their addresses. */
  const rooms = new Map();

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
      sockets.send(socket, frame);
    }
  }

  /**
   * @param {string} name
   * @returns {boolean}
   */
  function hasPlaceIn(name) {
    const room = rooms.get(name);
    return room ? room.size < limits.connectionsInRoom : rooms.size < limits.rooms;
  }

  /**
   * @param {Socket} socket
   * @param {string} name
   * @param {string} address
   * @returns {import('./sockets.js').Listener}
   */
  function enterRoom(socket, name, address) {
    const room = rooms.get(name) ?? new Map();
    rooms.set(name, room.set(socket, address));
    const sender = Buffer.from(address, 'hex');
    return {
      receive(frame) {
        if (frame.length < HEADER_LENGTH || frame[0] !== FORWARD) return socket.close(BROKE_A_RULE, 'Not a frame');
        const to = frame.toString('hex', 1, HEADER_LENGTH);
        sender.copy(frame, 1);
        send(room, to, frame);
      },
      close() {
        room.delete(socket);
        if (room.size === 0) rooms.delete(name);
        // A phone that has redialled is still there.
        else if (![...room.values()].includes(address)) send(room, EVERYONE, Buffer.from([LEFT, ...sender]));
      },
    };
  }

  /**
   * Says one thing and hangs up, as a browser hides why a WebSocket was refused.
   * @param {import('./sockets.js').Upgrade} upgrade
   * @param {object} answer
   * @returns {void}
   */
  function tell(upgrade, answer) {
    probes.handleUpgrade(...upgrade, (socket) => {
      socket.on('error', () => undefined);
      socket.send(JSON.stringify(answer));
      socket.close();
    });
  }

  server.on('upgrade', (...upgrade) => {
    const [request, stream] = upgrade;
    const isAllowed = mayConnect(request, allowed);
    if (request.url === '/relay')
      return tell(upgrade, { relay: 'roundkeeper', version: RELAY_VERSION, allowed: isAllowed, knowsClubs: true });
    if (!isAllowed) return refuse(stream, 403);
    const [, name, address, club] = PATH.exec(request.url ?? '') ?? [];
    if (name && address) {
      if (sockets.isFull || !hasPlaceIn(name)) return refuse(stream, 503);
      return acceptInRoom(upgrade, (socket) => enterRoom(socket, name, address));
    }
    if (!club) return refuse(stream, 404);
    if (!clubs || !acceptInClub) return tell(upgrade, { status: 'keeps-nothing' });
    if (sockets.isFull) return refuse(stream, 503);
    acceptInClub(upgrade, (socket) => {
      const visit = clubs.connect(club, {
        send: (message) => sockets.send(socket, message),
        close: () => socket.close(),
      });
      return { ...visit, receive: (message, isBinary) => visit.receive(isBinary ? message : String(message)) };
    });
  });
  server.on('close', () => sockets.close());
}

/**
 * @param {import('node:stream').Duplex} stream
 * @param {number} status
 * @returns {void}
 */
function refuse(stream, status) {
  stream.on('error', () => undefined);
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}
