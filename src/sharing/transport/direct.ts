import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { applyAwarenessUpdate, Awareness, encodeAwarenessUpdate } from 'y-protocols/awareness';
import { readSyncMessage, writeSyncStep1, writeUpdate } from 'y-protocols/sync';
import { Doc } from 'yjs';
import { heartbeat, type Link } from './link';
import { LIMITS } from '../protocol/messages';
import type { Pairing } from './pairing';

/** The kinds of message, numbered as y-websocket numbers them. */
const [SYNC, AWARENESS] = [0, 1];
/** In bytes, the longest message that every browser's data channel carries. A full chunk means that more follow. */
const CHUNK_SIZE = 16_384;
/** How many chunks may arrive in one second: a whole document, and more taps than any phone may have waiting. */
const RATE = LIMITS.document / CHUNK_SIZE + 5 * LIMITS.waiting;

/** Runs Yjs's own sync protocol over a data channel. A phone that breaks a limit or the protocol is disconnected. */
export function directLink({ connection, channel }: Omit<Pairing, 'ice'>, peerKey: string, sharedKey: string): Link {
  const doc = new Doc();
  const awareness = new Awareness(doc);
  const { up, stop } = heartbeat(awareness);
  let chunks = encoding.createEncoder();
  /** In bytes, all that the other phone has sent for the document, or has asked to be sent. */
  let traffic = 0;
  let second = { start: 0, chunks: 0 };

  function send(kind: number, write: (message: encoding.Encoder) => void): void {
    const bytes = encoding.encode((message) => {
      encoding.writeVarUint(message, kind);
      write(message);
    });
    if (bytes.length === 1 || channel.readyState !== 'open') return;
    for (let from = 0; from <= bytes.length; from += CHUNK_SIZE) channel.send(bytes.slice(from, from + CHUNK_SIZE));
  }

  function beat(): void {
    // A connection that this phone has closed, such as a failed pairing, may fire no `close` event.
    if (channel.readyState === 'closed') return close();
    send(AWARENESS, (message) =>
      encoding.writeVarUint8Array(message, encodeAwarenessUpdate(awareness, [doc.clientID])),
    );
  }

  function read(bytes: Uint8Array): void {
    const message = decoding.createDecoder(bytes);
    if (decoding.readVarUint(message) === SYNC) {
      return send(SYNC, (reply) => {
        readSyncMessage(message, reply, doc, channel, close);
        traffic += bytes.length + encoding.length(reply);
      });
    }
    applyAwarenessUpdate(awareness, decoding.readVarUint8Array(message), channel);
    if (awareness.meta.size > 2) close();
  }

  function take({ data }: MessageEvent<unknown>): void {
    if (!(data instanceof ArrayBuffer)) return close();
    const now = performance.now();
    second = now - second.start > 1000 ? { start: now, chunks: 1 } : { ...second, chunks: second.chunks + 1 };
    encoding.writeUint8Array(chunks, new Uint8Array(data));
    if (second.chunks > RATE || traffic + encoding.length(chunks) > LIMITS.document) return close();
    if (data.byteLength === CHUNK_SIZE) return;
    const whole = encoding.toUint8Array(chunks);
    chunks = encoding.createEncoder();
    try {
      read(whole);
    } catch {
      close();
    }
  }

  function begin(): void {
    send(SYNC, (message) => writeSyncStep1(message, doc));
    beat();
  }

  function close(): void {
    if (doc.isDestroyed) return;
    doc.destroy();
    channel.removeEventListener('message', take);
    connection.close();
    stop();
  }

  doc.on('update', (update, origin) => origin === channel || send(SYNC, (message) => writeUpdate(message, update)));
  awareness.on('update', (_: unknown, origin: unknown) => origin === 'local' && beat());
  // The other phone ignores our awareness state until it has been set once.
  awareness.setLocalState({});
  channel.binaryType = 'arraybuffer';
  channel.addEventListener('message', take);
  // A connection that has `failed` is left alone, as it recovers when a frozen phone wakes.
  channel.addEventListener('close', close);
  channel.addEventListener('open', begin);
  return { peerKey, sharedKey, doc, up, close };
}
