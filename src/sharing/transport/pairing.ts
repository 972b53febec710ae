// Pairing two phones on one network with no server. Each shows the other a code in place of a session description.
import { effect, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { Address, MOST_ADDRESSES, type Ice } from '../protocol/codes';
import { blockPullToRefresh } from './pull-to-refresh';
import { candidatesOf, keepConnected } from './recovery';

/** In milliseconds, how long a phone may take to list its addresses. With no server to ask, it rarely needs any. */
const GATHERING = 2000;

/** One end of a connection that is being made. */
export interface Pairing {
  readonly ice: Ice;
  readonly connection: RTCPeerConnection;
  readonly channel: RTCDataChannel;
  /** True while the connection can't be expected to come back, so that the phones have to pair again. */
  readonly lost: ReadonlySignal<boolean>;
}

function iceIn(description: string): Ice {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'im').exec(description)?.[1] ?? '';
  const addresses = [...description.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, host, port]) => ({ host, port: Number(port) }))
    .filter((address) => v.is(Address, address));
  return {
    user: field('ice-ufrag:'),
    password: field('ice-pwd:'),
    fingerprint: field('fingerprint:sha-256 ').replaceAll(':', '').toLowerCase(),
    // IPv4 addresses are the shortest, and the likeliest to work on a home network or a hotspot.
    addresses: addresses.toSorted((a, b) => a.host.length - b.host.length).slice(0, MOST_ADDRESSES),
  };
}

function described(type: 'offer' | 'answer', ice: Ice): RTCSessionDescriptionInit {
  const { user, password, fingerprint } = ice;
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 127.0.0.1',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    'a=sctp-port:5000',
    // The host begins the DTLS handshake, as it is ready last. A guest that began would back off during a slow scan.
    `a=setup:${type === 'offer' ? 'active' : 'passive'}`,
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().replace(/..\B/g, '$&:')}`,
    ...candidatesOf(ice).map((candidate) => `a=${candidate}`),
  ];
  return { type, sdp: lines.map((line) => `${line}\r\n`).join('') };
}

/** Resolves true when `isDone` holds after an event, or false after `timeout` milliseconds. */
function eventually(target: EventTarget, event: string, isDone: () => boolean, timeout: number): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): unknown => isDone() && resolve(true);
    setTimeout(() => resolve(isDone()), timeout);
    target.addEventListener(event, look);
    look();
  });
}

/** Makes the host's end, or with the host's `offer` the guest's. */
export async function beginPairing(offer?: Ice): Promise<Pairing> {
  const connection = new RTCPeerConnection({ iceServers: [] });
  const channel = connection.createDataChannel('match', { negotiated: true, id: 0 });
  if (offer) await connection.setRemoteDescription(described('offer', offer));
  await connection.setLocalDescription();
  const isGathered = (): boolean => connection.iceGatheringState === 'complete';
  await eventually(connection, 'icegatheringstatechange', isGathered, GATHERING);
  const ice = iceIn(connection.localDescription?.sdp ?? '');
  let peer = offer;
  // It is read only once, as each retry adds candidates to the description.
  const readPeer = (): Ice | undefined =>
    (peer ??= connection.remoteDescription ? iceIn(connection.remoteDescription.sdp) : undefined);
  const lost = keepConnected(connection, channel, { own: ice, peer: readPeer });
  effect(() => (lost.value ? undefined : blockPullToRefresh()));
  return { ice, connection, channel, lost };
}

/** Gives the host's end the guest's reply. False if the two haven't met after `timeout` milliseconds. */
export async function finishPairing({ connection, channel }: Pairing, reply: Ice, timeout: number): Promise<boolean> {
  await connection.setRemoteDescription(described('answer', reply));
  return eventually(channel, 'open', () => channel.readyState === 'open', timeout);
}
