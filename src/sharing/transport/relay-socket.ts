import { bytesToHex, concatBytes, hexToBytes } from '@noble/ciphers/utils.js';
import ReconnectingWebSocket from 'partysocket/ws';
import { FORWARD, HEADER_LENGTH, LEFT } from '../../cli/frames.js';

/** In milliseconds. A handshake that hangs is dialled again after this. */
const CONNECTION_TIMEOUT = 6000;
/** After this many checks with nothing from the relay, the connection counts as dead. */
const SILENT_CHECKS = 2;

/** In milliseconds. */
export interface Pace {
  /** How often the connection is checked. */
  readonly check: number;
  /** The wait before dialling again, which grows with each failure. */
  readonly redial: readonly [first: number, longest: number];
}

export interface RelayListener {
  onConnection(isOpen: boolean): void;
  /** Has to send something that the relay will send back. */
  onCheck(): void;
  onFrame(from: string, body: Uint8Array): void;
  onLeft(address: string): void;
}

/** The WebSocket address of the relay that serves `page`. */
export function socketAddress(page: string): string {
  return new URL('relay', page).href.replace(/^http/, 'ws');
}

/** A phone's one connection to a room on a relay, which is dialled again whenever it fails. */
export class RelaySocket {
  private socket: ReconnectingWebSocket;
  private readonly url: string;
  private readonly checking: ReturnType<typeof setInterval>;
  private silentChecks = 0;

  constructor(
    page: string,
    room: string,
    address: string,
    private readonly listener: RelayListener,
    private readonly pace: Pace,
  ) {
    this.url = `${socketAddress(page)}/${room}/${address}`;
    this.checking = setInterval(() => this.check(), pace.check);
    this.socket = this.dial();
  }

  /** While there is no connection the frame is dropped. Its receiver sees the gap, and asks for what it missed. */
  send(to: string, ...body: Uint8Array[]): void {
    if (this.isOpen) this.socket.send(concatBytes(Uint8Array.of(FORWARD), hexToBytes(to), ...body));
  }

  /** Checks the connection now, or dials without waiting any longer. */
  wake(): void {
    if (this.isOpen) return this.listener.onCheck();
    if (this.socket.readyState === this.socket.CONNECTING) return;
    // Its own `reconnect` doesn't cut a wait short.
    this.socket.close();
    this.socket = this.dial();
  }

  close(): void {
    clearInterval(this.checking);
    this.socket.close();
  }

  private dial(): ReconnectingWebSocket {
    const [minReconnectionDelay, maxReconnectionDelay] = this.pace.redial;
    const redialling = { connectionTimeout: CONNECTION_TIMEOUT, minReconnectionDelay, maxReconnectionDelay };
    const socket = new ReconnectingWebSocket(this.url, null, redialling);
    socket.binaryType = 'arraybuffer';
    socket.addEventListener('open', () => {
      this.silentChecks = 0;
      this.listener.onConnection(true);
    });
    socket.addEventListener('close', () => socket === this.socket && this.listener.onConnection(false));
    socket.addEventListener('message', ({ data }) => data instanceof ArrayBuffer && this.read(new Uint8Array(data)));
    return socket;
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private read(frame: Uint8Array): void {
    this.silentChecks = 0;
    const address = bytesToHex(frame.subarray(1, HEADER_LENGTH));
    if (frame[0] === FORWARD) this.listener.onFrame(address, frame.subarray(HEADER_LENGTH));
    else if (frame[0] === LEFT) this.listener.onLeft(address);
  }

  private check(): void {
    if (!this.isOpen) return;
    if (this.silentChecks++ < SILENT_CHECKS) this.listener.onCheck();
    else this.socket.reconnect();
  }
}
