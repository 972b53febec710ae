// The relay's rooms. Each holds a Yjs document in memory, and speaks the y-websocket protocol to the phones in it.
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import {
  applyAwarenessUpdate,
  Awareness,
  encodeAwarenessUpdate,
  modifyAwarenessUpdate,
  removeAwarenessStates,
} from 'y-protocols/awareness';
import {
  messageYjsSyncStep1,
  messageYjsSyncStep2,
  messageYjsUpdate,
  readSyncStep1,
  writeSyncStep1,
  writeUpdate,
} from 'y-protocols/sync';
import { applyUpdate, ContentAny, ContentDeleted, decodeUpdate, Doc, Item } from 'yjs';

/** @typedef {import('ws').WebSocket} Socket */
/** @typedef {{ added: number[], updated: number[], removed: number[] }} Changes */

const [SYNC, AWARENESS] = [0, 1];
/** In bytes, the longest message about who is present, and the most that it may say of one phone. */
const [PRESENCE, STATE] = [16_384, 256];
/** How many phones' presence one connection may report. After a restart it may pass on that of the others too. */
const PHONES_PER_SOCKET = 32;
/** In bytes, the rough memory cost of one document item (besides its text) and of one phone's presence. */
const [ITEM_COST, PRESENCE_COST] = [200, 2000];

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
 * About how much memory an update will take. Phones store only text, and it throws at anything else, as a few bytes of
 * that can stand for a great many objects.
 * @param {Uint8Array} update
 * @returns {number}
 */
function weightOf(update) {
  let pieces = 0;
  for (const struct of decodeUpdate(update).structs) {
    const content = struct instanceof Item && !(struct.content instanceof ContentDeleted) ? struct.content : undefined;
    const values = content?.getContent() ?? [];
    if (content && !(content instanceof ContentAny && values.every((value) => typeof value === 'string'))) {
      throw new Error('Not text');
    }
    pieces += Math.max(1, values.length);
  }
  return update.length + ITEM_COST * pieces;
}

/**
 * @param {unknown} state
 * @returns {unknown}
 */
function brief(state) {
  if (JSON.stringify(state).length > STATE) throw new Error('Too long a state');
  return state;
}

/** Nothing is stored: the phones hold everything, and fill a new room again when the relay restarts. */
export class Room {
  /** @type {Map<Socket, Set<number>>} The connections, and the clients that each has spoken for. */
  sockets = new Map();
  #written = 0;
  /** @type {WeakSet<Socket>} The connections that have been sent the document. */
  #synced = new WeakSet();
  #doc = new Doc();
  #awareness = new Awareness(this.#doc);

  /**
   * @param {(socket: Socket, bytes: Uint8Array) => void} send
   * @param {number} limit In bytes, the most that the room may take.
   */
  constructor(send, limit) {
    this.send = send;
    this.limit = limit;
    this.#awareness.setLocalState(null);
    this.#doc.on('update', (update, origin) => {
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
      // The sender hears it too, as a phone reconnects when it has heard nothing for a while.
      this.#tell(undefined, this.#presence([...added, ...updated, ...removed]));
    });
  }

  /** About how much memory the room takes. */
  get bytes() {
    return this.#written + PRESENCE_COST * this.#awareness.meta.size;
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
    if (kind === SYNC) return this.#sync(socket, decoder);
    if (kind !== AWARENESS || bytes.length > PRESENCE) throw new Error('Unknown message');
    applyAwarenessUpdate(this.#awareness, modifyAwarenessUpdate(decoding.readVarUint8Array(decoder), brief), socket);
    if ((this.sockets.get(socket)?.size ?? 0) > PHONES_PER_SOCKET) throw new Error('Too many phones');
  }

  /** @param {Socket} socket */
  dismiss(socket) {
    const clients = [...(this.sockets.get(socket) ?? [])];
    this.sockets.delete(socket);
    removeAwarenessStates(this.#awareness, clients, null);
    if (this.sockets.size === 0) this.#doc.destroy();
  }

  /**
   * @param {Socket} socket
   * @param {decoding.Decoder} decoder
   */
  #sync(socket, decoder) {
    const syncType = decoding.readVarUint(decoder);
    // Answer only a connection's first sync request, as a request is tiny and its answer can be the whole document.
    if (syncType === messageYjsSyncStep1 && !this.#synced.has(socket)) {
      this.#synced.add(socket);
      return this.send(
        socket,
        message(SYNC, (encoder) => readSyncStep1(decoder, encoder, this.#doc)),
      );
    }
    if (syncType !== messageYjsSyncStep2 && syncType !== messageYjsUpdate) throw new Error('Unknown sync message');
    const update = decoding.readVarUint8Array(decoder);
    // Count the update before applying it, as Yjs also keeps updates that arrive out of order or are partly invalid.
    this.#written += weightOf(update);
    if (this.bytes <= this.limit) applyUpdate(this.#doc, update, socket);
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
