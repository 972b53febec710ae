// The relay's rooms. Each holds a Yjs document in memory, and speaks the y-websocket protocol to the phones in it.
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { applyAwarenessUpdate, Awareness, encodeAwarenessUpdate, removeAwarenessStates } from 'y-protocols/awareness';
import { readSyncMessage, writeSyncStep1, writeUpdate } from 'y-protocols/sync';
import { Doc } from 'yjs';

/** @typedef {import('ws').WebSocket} Socket */
/** @typedef {{ added: number[], updated: number[], removed: number[] }} Changes */

const [SYNC, AWARENESS] = [0, 1];
/** In bytes, the longest message about who is present. */
const PRESENCE = 16_384;
/** How many phones a room may have heard of. Each reload of a page makes one more. */
const VISITS = 2000;

/**
 * @param {number} kind
 * @param {(message: encoding.Encoder) => void} write
 * @returns {Uint8Array}
 */
function message(kind, write) {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, kind);
    write(encoder);
  });
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function rethrow(error) {
  throw error;
}

/** Nothing is stored: the phones hold everything, and fill a new room again when the relay restarts. */
export class Room {
  /** @type {Map<Socket, Set<number>>} The connections, and the clients that each has spoken for. */
  sockets = new Map();
  /** About how much the document holds. */
  bytes = 0;
  #doc = new Doc();
  #awareness = new Awareness(this.#doc);

  /** @param {(socket: Socket, bytes: Uint8Array) => void} send */
  constructor(send) {
    this.send = send;
    this.#awareness.setLocalState(null);
    this.#doc.on('update', (update, origin) => {
      this.bytes += update.length;
      this.#tell(
        origin,
        message(SYNC, (encoder) => writeUpdate(encoder, update)),
      );
    });
    this.#awareness.on('update', (/** @type {Changes} */ { added, updated, removed }, /** @type {Socket} */ origin) => {
      for (const client of [...added, ...updated]) {
        for (const clients of this.sockets.values()) clients.delete(client);
        this.sockets.get(origin)?.add(client);
      }
      // The sender hears it too, as a phone redials when it has heard nothing for a while.
      this.#tell(undefined, this.#presence([...added, ...updated, ...removed]));
    });
  }

  /** @param {Socket} socket */
  admit(socket) {
    this.sockets.set(socket, new Set());
    this.send(
      socket,
      message(SYNC, (encoder) => writeSyncStep1(encoder, this.#doc)),
    );
    this.send(socket, this.#presence([...this.#awareness.getStates().keys()]));
  }

  /**
   * Throws if the bytes aren't a message of the protocol.
   * @param {Socket} socket
   * @param {Uint8Array} bytes
   */
  read(socket, bytes) {
    const decoder = decoding.createDecoder(bytes);
    const kind = decoding.readVarUint(decoder);
    if (kind === SYNC) {
      const reply = message(SYNC, (encoder) => readSyncMessage(decoder, encoder, this.#doc, socket, rethrow));
      if (reply.length > 1) this.send(socket, reply);
      // An update that has come before one that it builds on is held, and takes room too.
      if (this.#doc.store.pendingStructs || this.#doc.store.pendingDs) this.bytes += bytes.length;
    } else if (kind === AWARENESS && bytes.length <= PRESENCE && this.#awareness.meta.size < VISITS) {
      applyAwarenessUpdate(this.#awareness, decoding.readVarUint8Array(decoder), socket);
    } else throw new Error('Unknown message');
  }

  /** @param {Socket} socket */
  dismiss(socket) {
    const clients = [...(this.sockets.get(socket) ?? [])];
    this.sockets.delete(socket);
    removeAwarenessStates(this.#awareness, clients, null);
    if (this.sockets.size === 0) this.#doc.destroy();
  }

  /** @param {number[]} clients */
  #presence(clients) {
    const update = encodeAwarenessUpdate(this.#awareness, clients);
    return message(AWARENESS, (encoder) => encoding.writeVarUint8Array(encoder, update));
  }

  /**
   * @param {unknown} except
   * @param {Uint8Array} bytes
   */
  #tell(except, bytes) {
    for (const socket of this.sockets.keys()) if (socket !== except) this.send(socket, bytes);
  }
}
