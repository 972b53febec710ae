import { signal, type Signal } from '@preact/signals';
import { applyUpdate, Doc, encodeStateAsUpdate, encodeStateVector } from 'yjs';
import { findGame } from '../../src/games/registry';
import { Match } from '../../src/match/match';
import { OptimisticMatch } from '../../src/sharing/optimistic-match';
import type { SharedGame } from '../../src/sharing/protocol/requests';
import { hash } from '../../src/sharing/protocol/keys';
import { NO_TERM, type Reason, type Request } from '../../src/sharing/protocol/messages';
import type { Party } from '../../src/sharing/protocol/party';
import { Phone } from '../../src/sharing/phone';
import type { Entry } from '../../src/storage/rows';

export const SECRET = 'ab'.repeat(16);

export async function sharedGame(id: string): Promise<SharedGame> {
  const game = findGame(id)!;
  const table = await game.table();
  return { ...table, rules: await game.rules(), conflicts: await game.conflicts() };
}

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A phone with its storage, which outlasts a reload. */
export class Device {
  phone!: Phone;
  play!: OptimisticMatch;
  /** Every copy of the match that is stored, the shared one last. */
  readonly copies: Entry[][] = [];
  /** The taps that the host refused, and those that were turned down before they were sent. */
  readonly refused = new Map<string, Reason>();
  readonly declined: Reason[] = [];
  readonly equipped: unknown[] = [];
  /** What it sends a guest that lacks the match's records. */
  records = '[]';
  isOnline = true;

  constructor(
    private readonly world: World,
    readonly key: string,
    public party: Party,
    match?: Match,
    readonly game = world.game,
  ) {
    if (match) this.copies.push(match.entries);
    this.load();
  }

  get log(): Entry[] {
    return this.copies.at(-1) ?? [];
  }

  get view(): any {
    return this.game.rules.view(this.play.state);
  }

  /** Starts again from what is stored. */
  load() {
    const opened = this.copies.length > 0 ? Match.open(this.game.rules, copyOf(this.log)) : undefined;
    if (opened && !opened.ok) throw new Error(opened.error);
    if (opened) this.copies.splice(-1, 1, opened.value.entries);
    const platform = {
      now: () => this.world.now,
      afterPaint: (work: () => void) => work(),
      saveParty: (party: Party) => void (this.party = copyOf(party)),
      saveMatch: (match: Match) => void this.copies.push(match.entries),
      exportRecords: async () => this.records,
      importRecords: (records: unknown, done: () => void) => (this.equipped.push(records), done()),
      refused: ({ id }: Request, reason: Reason) => void this.refused.set(id, reason),
      countedAfterAll: (ids: readonly string[]) => ids.forEach((id) => this.refused.delete(id)),
    };
    this.phone = new Phone(this.key, this.game, platform, { party: this.party, match: opened?.value, sample: false });
    this.play = new OptimisticMatch(
      this.phone,
      platform.now,
      (reason) => (this.declined.push(reason), { code: 'declined' }),
    );
  }
}

interface End {
  readonly device: Device;
  readonly doc: Doc;
  readonly up: Signal<boolean>;
}

/** Two phones' copies of one document. */
interface Wire {
  readonly ends: readonly [End, End];
  isClosed: boolean;
}

/** Phones on a network that delays, reorders, repeats and loses updates, with a clock that only `pass` moves. */
export class World {
  now = 0;
  readonly devices: Device[] = [];
  /** How long an update takes. Each entry is one delivery. */
  delays: () => number[] = () => [10];
  private wires: Wire[] = [];
  private events: { time: number; run: () => void }[] = [];

  constructor(readonly game: SharedGame) {}

  host(match: Match): Device {
    const key = hash('phone', '0');
    const party = { secret: SECRET, term: { number: 1, host: key }, members: { [key]: 'table' as const } };
    return this.add(new Device(this, key, { ...party, waiting: [], refused: [], equipped: true }, match));
  }

  guest(secret = SECRET, game = this.game): Device {
    const party = { secret, term: NO_TERM, members: {}, waiting: [], refused: [], equipped: false };
    return this.add(new Device(this, hash('phone', String(this.devices.length)), party, undefined, game));
  }

  /** The document that `device` shares with `other`, for a test that writes what no real phone would. */
  docOf(device: Device, other: Device): Doc {
    return this.wireOf(device, other)!.ends.find((end) => end.device === device)!.doc;
  }

  /** The other phones notice only after `delay`. Until then their updates are lost without a word. */
  setOnline(device: Device, isOnline: boolean, delay = 0) {
    device.isOnline = isOnline;
    for (const wire of this.wires.filter(({ ends }) => ends.some((end) => end.device === device))) {
      this.later(delay, () => this.resync(wire));
    }
  }

  reload(device: Device) {
    device.phone.close();
    device.load();
  }

  pass(milliseconds: number) {
    const end = this.now + milliseconds;
    for (;;) {
      this.meet();
      this.events.sort((a, b) => a.time - b.time);
      if (!this.events[0] || this.events[0].time > end) break;
      const { time, run } = this.events.shift()!;
      this.now = time;
      run();
    }
    this.now = end;
  }

  private add(device: Device): Device {
    this.devices.push(device);
    return device;
  }

  private later(delay: number, run: () => void) {
    this.events.push({ time: this.now + delay, run });
  }

  private wireOf(a: Device, b: Device): Wire | undefined {
    return this.wires.find(({ ends }) => ends.every(({ device }) => device === a || device === b));
  }

  private carries({ ends, isClosed }: Wire): boolean {
    return !isClosed && ends.every(({ device }) => device.isOnline);
  }

  private send(wire: Wire, to: End, update: Uint8Array) {
    if (!this.carries(wire)) return;
    for (const delay of this.delays()) this.later(delay, () => this.carries(wire) && applyUpdate(to.doc, update, wire));
  }

  private resync(wire: Wire) {
    const [a, b] = wire.ends;
    for (const [from, to] of [
      [a, b],
      [b, a],
    ] as const) {
      this.send(wire, to, encodeStateAsUpdate(from.doc, encodeStateVector(to.doc)));
      from.up.value = this.carries(wire);
    }
  }

  /** As in a relay's lobby, a host and any other phone get a document once both are online. */
  private meet() {
    this.wires = this.wires.filter(({ isClosed }) => !isClosed);
    const online = this.devices.filter(({ isOnline }) => isOnline);
    for (const host of online.filter(({ phone }) => phone.isHost)) {
      for (const other of online) if (other !== host && !this.wireOf(host, other)) this.join(host, other);
    }
  }

  private join(...pair: [Device, Device]) {
    const [a, b] = pair.map((device) => ({ device, doc: new Doc(), up: signal(true) })) as [End, End];
    const wire: Wire = { ends: [a, b], isClosed: false };
    this.wires.push(wire);
    const close = () => {
      wire.isClosed = true;
      this.later(0, () => this.resync(wire));
    };
    for (const [own, other] of [
      [a, b],
      [b, a],
    ] as const) {
      own.doc.on('update', (update, origin) => origin === wire || this.send(wire, other, update));
      const sharedKey = hash(...pair.map(({ key }) => key));
      own.device.phone.connect({ peerKey: other.device.key, sharedKey, doc: own.doc, up: own.up, close });
    }
  }
}
