import type { Link } from './link';
import type { Pairing } from './pairing';
import { SyncedLink } from './synced-link';

/** In bytes, the longest message that every browser's data channel carries. */
const CHUNK_SIZE = 16_384;

/** A link over a data channel, which WebRTC encrypts with the certificates that the two phones' codes named. */
export function directLink(
  { connection, channel }: Pick<Pairing, 'connection' | 'channel'>,
  peerKey: string,
  sharedKey: string,
): Link {
  const link = new SyncedLink(peerKey, sharedKey, {
    chunkSize: CHUNK_SIZE,
    send(chunk): void {
      if (channel.readyState === 'open') channel.send(chunk);
      // A connection that this phone has closed, such as a failed pairing, may fire no `close` event.
      else if (channel.readyState === 'closed') link.close();
    },
    close: () => connection.close(),
  });
  channel.binaryType = 'arraybuffer';
  channel.addEventListener('message', ({ data }: MessageEvent<unknown>) =>
    data instanceof ArrayBuffer ? link.receive(new Uint8Array(data)) : link.close(),
  );
  // A connection that has `failed` is left alone, as it can recover.
  channel.addEventListener('close', () => link.close());
  channel.addEventListener('open', () => link.beat());
  return link;
}
