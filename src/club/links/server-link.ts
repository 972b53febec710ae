import { signal, type ReadonlySignal } from '@preact/signals';
import { decoded } from '../../sharing/protocol/checks';
import { Introduction } from '../../sharing/transport/check-relay';
import { socketAddress } from '../../sharing/transport/relay-socket';
import type { ClubLink } from '../club-link';
import { UPDATE, type Connection } from '../protocol/exchange';
import { Report, type Request } from '../protocol/keeping';

export { ticketFor } from '../protocol/keeping';

export type ServerStatus = 'connecting' | 'unreachable' | Report['status'];

interface KeptClub {
  readonly id: string;
  readonly ticket: ReadonlySignal<string | undefined>;
  connect(connection: Connection): ClubLink;
}

/** In milliseconds. */
export const WAITS = {
  /** For an answer after dialling or waking. */
  answer: 10_000,
  /** Of silence, before the relay is asked for a sign of life. */
  quiet: 25_000,
  /** For that sign, which may be behind a long message. */
  slowAnswer: 60_000,
  /** Before dialling again. It doubles with each failure. */
  firstRedial: 1000,
  longestRedial: 600_000,
  /** How long a connection has to last for earlier failures to be forgotten. */
  steady: 10_000,
};

/** A phone's connection to the relay that keeps its club. It is dialled again whenever it fails, less and less often. */
export class ServerLink {
  private readonly state = signal<ServerStatus>('connecting');
  readonly status: ReadonlySignal<ServerStatus> = this.state;
  private socket: WebSocket | undefined;
  private exchange: { link: ClubLink; since: number } | undefined;
  /** There is one thing to wait for at a time: an answer, the next check or the next dial. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  /** Set by a refused dial. The next one asks what the relay is, as one of an earlier release refuses every club. */
  private isInDoubt = false;
  private readonly closing = new AbortController();

  constructor(
    private readonly page: string,
    private readonly club: KeptClub,
  ) {
    const { signal: closed } = this.closing;
    globalThis.addEventListener?.('online', () => this.wake(), { signal: closed });
    globalThis.addEventListener?.('offline', () => this.exchange && this.ask(WAITS.answer), { signal: closed });
    globalThis.document?.addEventListener('visibilitychange', () => document.hidden || this.wake(), { signal: closed });
    const stop = club.ticket.subscribe(() => {
      this.state.value = 'connecting';
      this.failures = 0;
      this.dial();
    });
    closed.addEventListener('abort', stop);
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  private dial(): void {
    this.hangUp();
    let socket: WebSocket;
    try {
      socket = new WebSocket(socketAddress(this.page) + (this.isInDoubt ? '' : `/club/${this.club.id}`));
    } catch {
      // A page with HTTPS may not dial a relay without it.
      return this.redial('unreachable');
    }
    this.socket = socket;
    socket.binaryType = 'arraybuffer';
    if (!this.isInDoubt) socket.onopen = () => this.ask(WAITS.answer);
    socket.onmessage = ({ data }) => (this.isInDoubt ? this.readIntroduction(data) : this.read(socket, data));
    socket.onclose = () => {
      this.isInDoubt = !this.exchange;
      this.redial('unreachable');
    };
    socket.onerror = () => undefined;
    this.after(WAITS.answer, () => this.redial('unreachable'));
  }

  private ask(patience: number): void {
    const request: Request = { ticket: this.club.ticket.peek() };
    this.socket?.send(JSON.stringify(request));
    this.after(patience, () => this.redial('unreachable'));
  }

  private readIntroduction(data: unknown): void {
    const { allowed, knowsClubs } = decoded(Introduction, data) ?? {};
    if (!allowed || !knowsClubs) return this.redial(allowed ? 'keeps-nothing' : 'unreachable');
    this.isInDoubt = false;
    this.dial();
  }

  private read(socket: WebSocket, data: unknown): void {
    this.after(WAITS.quiet, () => this.ask(WAITS.slowAnswer));
    if (data instanceof ArrayBuffer) return this.exchange?.link.receive(new Uint8Array(data));
    const report = decoded(Report, String(data));
    if (!report) return;
    if (!report.nonce) return this.redial(report.status);
    this.state.value = report.status;
    // Whatever watches the status may have closed the link.
    if (this.exchange || this.socket !== socket) return;
    const send = (message: Uint8Array): void => {
      // Items that the relay would refuse aren't sent. It begins the handshake again when it has room.
      const isWanted = message[0] !== UPDATE || this.state.peek() === 'kept';
      if (isWanted && socket.readyState === socket.OPEN) socket.send(new Uint8Array(message));
    };
    const link = this.club.connect({ binding: `relay ${report.nonce}`, isToRelay: true, send });
    this.exchange = { link, since: Date.now() };
  }

  /** A socket that was open before the phone slept or changed network may be dead without knowing it. */
  private wake(): void {
    this.failures = 0;
    if (this.exchange) this.ask(WAITS.answer);
    else this.dial();
  }

  private redial(status: ServerStatus): void {
    if (this.exchange && Date.now() - this.exchange.since >= WAITS.steady) this.failures = 0;
    this.hangUp();
    const longest = status === 'keeps-nothing' ? Infinity : WAITS.firstRedial * 2 ** this.failures++;
    // Phones that lost the relay together don't all come back together.
    this.after(Math.min(longest, WAITS.longestRedial) * (1 - Math.random() / 2), () => this.dial());
    this.state.value = status;
  }

  private hangUp(): void {
    const { socket, exchange } = this;
    this.socket = this.exchange = undefined;
    clearTimeout(this.timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    exchange?.link.close();
  }

  private after(milliseconds: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, milliseconds);
  }
}
