import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { applyUpdate, Doc, encodeStateAsUpdate, encodeStateVector } from 'yjs';
import { findGame } from '../../src/games/registry';
import { Match } from '../../src/match/match';
import type { Secrets } from '../../src/match/secrets';
import { phonesOf } from '../../src/screens/sharing/phones';
import { OptimisticMatch } from '../../src/sharing/optimistic-match';
import type { SharedGame } from '../../src/sharing/protocol/requests';
import { beginLobby, beginMatch } from '../../src/sharing/host/stages';
import { concealed } from '../../src/sharing/protocol/commitments';
import { hash } from '../../src/sharing/protocol/keys';
import { NO_TERM, type Reason, type Request } from '../../src/sharing/protocol/messages';
import { Party } from '../../src/sharing/protocol/party';
import { Phone } from '../../src/sharing/phone';
import type { Entry } from '../../src/storage/rows';

export const SECRET = 'ab'.repeat(16);

const NEW_PARTY = v.parse(Party, {
  secret: SECRET,
  term: NO_TERM,
  members: {},
  waiting: [],
  refused: [],
  equipped: false,
});

export async function sharedGame(id: string): Promise<SharedGame> {
  const game = findGame(id)!;
  return { rules: await game.rules(), conflicts: { ...(await game.conflicts()) } };
}

/** What a real session needs, with a listener that notes all that it is told. */
export function surroundingsFor(game: SharedGame) {
  const told: unknown[][] = [];
  const listener: any = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...given: unknown[]) =>
          told.push([name, ...given]),
    },
  );
  return {
    told,
    listener,
    afterPaint: (work: () => void) => work(),
    unentered: () => [],
    loadGame: async () => game,
    openMatch: async () => undefined,
  };
}

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

const sharedKey = (...keys: string[]) => hash(...keys.toSorted());

/** A phone with its storage, which outlasts a reload. */
export class Device {
  phone!: Phone;
  /** Every copy of every match that is stored, the latest last. */
  readonly copies: Entry[][] = [];
  /** By the key of their match. */
  readonly secrets = new Map<string, Secrets>();
  /** The taps that the host refused, and those that were turned down before they were sent. */
  readonly refused = new Map<string, Reason>();
  readonly declined: Reason[] = [];
  /** The other things that its player has been told. */
  readonly told: string[] = [];
  /** The records that it has been sent. */
  readonly equipped: unknown[] = [];
  /** The taps that it had waiting under an earlier invitation. */
  stranded: Request[] = [];
  isOnline = true;
  /** Whether the game's code is still on its way. */
  isLoading = false;
  private playing: { replica: unknown; play: OptimisticMatch } | undefined;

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

  /** The stored log of the match that it is in. */
  get log(): Entry[] {
    return this.logOf(this.party.stage?.key) ?? [];
  }

  get play(): OptimisticMatch {
    const replica = this.phone.replica!;
    const decline = (reason: Reason) => (this.declined.push(reason), { code: 'declined' });
    if (this.playing?.replica !== replica) {
      this.playing = { replica, play: new OptimisticMatch(this.phone, replica, () => this.world.now, decline) };
    }
    return this.playing.play;
  }

  /** What a game's screens get as `play.phones`. */
  get phones() {
    return phonesOf(this.phone);
  }

  get view(): any {
    return this.game.rules.view(this.play.state);
  }

  logOf(key: string | undefined): Entry[] | undefined {
    return this.copies.findLast((log) => log[0]!.id === key);
  }

  /** As `openingOf` gives it. */
  opening(commitment: string) {
    const secret = this.secrets.get(this.party.stage!.key)?.[commitment];
    return secret && { salt: secret.salt, value: secret.value };
  }

  /** Starts again from what is stored. */
  load() {
    const opened = new Map<string, Match | undefined>();
    const open = (key: string) => (opened.has(key) ? opened : opened.set(key, this.open(key))).get(key);
    const tell = (what: string) => () => void this.told.push(what);
    const platform = {
      listener: {
        refused: ({ id }: Request, reason: Reason) => void this.refused.set(id, reason),
        countedAfterAll: (ids: readonly string[]) => ids.forEach((id) => this.refused.delete(id)),
        copied: tell('copied'),
        keptHere: tell('kept-here'),
        declined: tell('declined'),
        resultChanged: tell('result-changed'),
      },
      now: () => this.world.now,
      afterPaint: (work: () => void) => work(),
      sharedKeyWith: (key: string) => sharedKey(this.key, key),
      gameOf: (id: string) =>
        this.isLoading ? ('loading' as const) : id === this.game.rules.id ? this.game : undefined,
      saveParty: (party: Party) => void (this.party = copyOf(party)),
      saveMatch: (match: Match) => void (opened.set(match.key, match), this.copies.push(match.entries)),
      earlierMatch: open,
      enterTyped: () => {},
      strandedTaps: () => this.stranded.splice(0),
      importRecords: (records: unknown) => void this.equipped.push(records),
      secretsOf: (key: string) => this.secrets.get(key) ?? {},
      saveSecrets: (key: string, secrets: Secrets) => void this.secrets.set(key, copyOf(secrets)),
    };
    const { stage } = this.party;
    const playing = stage?.kind === 'match' ? { game: this.game, match: open(stage.key) } : undefined;
    this.phone = new Phone(this.key, platform, v.parse(Party, this.party), playing);
  }

  private open(key: string): Match | undefined {
    const log = this.logOf(key);
    const opened = log && Match.open(this.game.rules, copyOf(log));
    if (!opened) return undefined;
    if (!opened.ok) throw new Error(opened.error);
    this.copies[this.copies.indexOf(log)] = opened.value.entries;
    return opened.value;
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
  private readonly heard = new Map<Device, Uint8Array[]>();
  private wires: Wire[] = [];
  private events: { time: number; run: () => void }[] = [];

  constructor(readonly game: SharedGame) {}

  /** A host that shares a match as the app does, or with none opens a lobby. */
  host(match?: Match): Device {
    const key = hash('phone', '0');
    const party = { ...NEW_PARTY, term: { number: 1, host: key }, members: { [key]: 'table' as const } };
    const host = this.add(new Device(this, key, party));
    if (match) this.share(host, match);
    else beginLobby(host.phone);
    return host;
  }

  share(host: Device, begun: Match) {
    const match = concealed(this.game, begun, (seat, value) => host.phone.commit(begun.key, seat, value)) ?? begun;
    host.copies.push(match.entries);
    beginMatch(host.phone, this.game, match, false);
  }

  guest(secret = SECRET, game = this.game): Device {
    const key = hash('phone', String(this.devices.length));
    return this.add(new Device(this, key, { ...NEW_PARTY, secret }, undefined, game));
  }

  /** The document that `device` shares with `other`, for a test that writes what no real phone would. */
  docOf(device: Device, other: Device): Doc {
    return this.wireOf(device, other)!.ends.find((end) => end.device === device)!.doc;
  }

  /** All that has ever been written to a phone's documents, as text. */
  heardBy(device: Device): string {
    return Buffer.concat(this.heard.get(device) ?? []).toString();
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
      const heard = this.heard.get(own.device) ?? [];
      this.heard.set(own.device, heard);
      own.doc.on('update', (update) => heard.push(update));
      own.doc.on('update', (update, origin) => origin === wire || this.send(wire, other, update));
      const peerKey = other.device.key;
      own.device.phone.connect({
        peerKey,
        sharedKey: sharedKey(own.device.key, peerKey),
        doc: own.doc,
        up: own.up,
        close,
      });
    }
  }
}
