// Phones and a relay without a browser: the real club, matches and changes, over storage and links that are in memory.
import { place } from '../../src/backup/place';
import { seal } from '../../src/club/bundle';
import { Club } from '../../src/club/club';
import { joinClub, startClub, type Invitation, type Membership } from '../../src/club/membership';
import type { ClubStore, Device } from '../../src/club/ports';
import { Exchange } from '../../src/club/protocol/exchange';
import { Journal } from '../../src/club/protocol/journal';
import { Roster } from '../../src/club/protocol/roster';
import { Signer } from '../../src/club/protocol/signing';
import { findGame, rulesOf } from '../../src/games/registry';
import type { Match } from '../../src/match/match';
import { summaryOf } from '../../src/match/summary';
import type { StoredMatch } from '../../src/storage/rows';
import { Phone } from '../records/phone';

export function memoryStore() {
  const feeds = new Map<string, Uint8Array[]>();
  const rows = { heads: new Map(), listings: new Map(), ends: new Map(), contacts: new Map() };
  let roster: any = [];
  const store: ClubStore = {
    load: async () => ({
      statements: roster,
      heads: new Map(rows.heads),
      listings: [...rows.listings.values()],
      ends: [...rows.ends.values()],
      contacts: [...rows.contacts.values()],
    }),
    async read(writer, from, bytes) {
      let size = 0;
      return feeds
        .get(writer)!
        .slice(from)
        .filter(({ length }) => (size += length) - length < bytes);
    },
    async append({ writer, from, items }, head) {
      const feed = feeds.get(writer) ?? [];
      if (from !== feed.length) throw new Error('An item would be overwritten or skipped');
      feeds.set(writer, [...feed, ...items]);
      rows.heads.set(writer, head);
    },
    saveRoster: async (statements) => void (roster = statements),
    saveListings: async (all) => all.forEach((each) => rows.listings.set(`${each.writer} ${each.place}`, each)),
    saveEnds: async (all) => all.forEach((each) => rows.ends.set(each.id, each)),
    saveContact: async (contact) => void rows.contacts.set(contact.peer, contact),
  };
  return Object.assign(store, { feeds });
}

const listsIn = (lists: Set<string[]>) =>
  [...lists].map((each) => ({
    ids: each,
    keepOnly(left: readonly string[]) {
      lists.delete(each);
      if (left.length > 0) lists.add([...left]);
    },
  }));

export const clock = { now: 1.8e12 };
let ids = 0;

export class ClubPhone extends Phone {
  /** By id. */
  readonly matches = new Map<string, StoredMatch>();
  readonly chosen = new Set<string[]>();
  readonly undone = new Set<string[]>();
  store = memoryStore();
  club!: Club;
  membership!: Membership;
  /** Called wherever the club gives way to taps. Throwing here stands for the app being closed. */
  onPause = () => {};

  constructor(
    readonly name: string,
    newId = () => `id${ids++}`,
  ) {
    super(newId);
  }

  readonly device: Device = {
    rulesOf,
    conflictsOf: async (game) => findGame(game)?.conflicts(),
    now: () => clock.now,
    pause: async () => this.onPause(),
    saveMembership: (membership) => void (this.membership = membership),
    choices: async () => listsIn(this.chosen),
    undone: async () => listsIn(this.undone),
    summaries: async () => [...this.matches.values()].map(({ summary }) => summary),
    readEnds: async (summaries) =>
      summaries.map(({ id, head, updatedAt }) => {
        const { entries } = this.matches.get(id)!;
        return { id, head, updatedAt, key: entries[0]!.id, last: entries.at(-1)!.id };
      }),
    readMatches: async (wanted) => wanted.map((id) => this.matches.get(id)!),
    addMatches: async (matches) => {
      for (const match of matches) {
        const { outcome, stored } = place(match, this.copiesOf(match.entries[0]!.id));
        const id = stored?.summary.id ?? (this.matches.has(match.summary.id) ? this.newId() : match.summary.id);
        if (outcome !== 'known') this.matches.set(id, { ...match, summary: { ...match.summary, id } });
      }
    },
    markDeleted: async (marked, deleted) => marked.forEach((id) => this.mark(id, deleted)),
    library: async () => this.library,
    addChanges: async (changes) =>
      changes.forEach(({ game, kind, change }) => this.library.historyOf(game, kind).add(change)),
  };

  copiesOf(key: string) {
    return [...this.matches.values()].filter(({ entries }) => entries[0]!.id === key);
  }

  mark(id: string, deleted: boolean) {
    const { summary, entries } = this.matches.get(id)!;
    this.matches.set(id, { summary: { ...summary, deleted }, entries });
  }

  /** Stores a match as it now stands. A new one is in the club, unless the phone has none. */
  keep(match: Match<any>, id = match.key) {
    if (!this.matches.has(id) && this.club) this.chosen.add([match.key]);
    this.matches.set(id, { summary: summaryOf(match, id, false), entries: [...match.entries] });
    return id;
  }

  /** Opens the club from what is stored, as a launch does. */
  async launch() {
    this.club = await Club.open(this.membership, this.store, this.device);
    return this;
  }

  enter(membership: Membership) {
    [this.membership, this.store] = [membership, memoryStore()];
    return this.launch();
  }

  start(isPersonal = false) {
    return this.enter(startClub('The club', this.name, isPersonal));
  }

  join(invitation: Invitation) {
    return this.enter(joinClub(invitation, this.name));
  }

  get status() {
    return this.club.status.value;
  }

  get key() {
    return this.status.members.find(({ isMe }) => isMe)!.key;
  }
}

export class Relay {
  readonly store = memoryStore();
  readonly journal: Journal;

  constructor(id: string) {
    this.journal = new Journal(this.store, new Roster(id));
  }
}

export type End = ClubPhone | Relay;

export interface Tampering {
  /** Gives what arrives in place of a message, or nothing to lose it. */
  carry?: (message: Uint8Array, from: End) => Uint8Array | undefined;
}

/** Two ends with a connection between them, which delivers only when it is told to. */
export class Wire {
  bytes = 0;
  readonly exchanges: Exchange[] = [];
  private readonly queue: [to: number, message: Uint8Array][] = [];
  private readonly closers: (() => void)[] = [];

  constructor(
    readonly ends: [End, End],
    { carry = (message) => message }: Tampering = {},
  ) {
    const binding = `wire ${ids++}`;
    for (const [side, end] of ends.entries()) {
      const send = (sent: Uint8Array) => {
        const message = carry(sent, end);
        this.bytes += sent.length;
        if (message) this.queue.push([1 - side, message]);
      };
      const connection = { binding, isToRelay: ends[1 - side] instanceof Relay, send };
      const link = end instanceof Relay ? new Exchange(end.journal, connection) : end.club.connect(connection);
      this.exchanges.push(end instanceof Relay ? (link as Exchange) : [...end.club.exchanges].at(-1)!);
      this.closers.push(() => link.close());
    }
  }

  /** Delivers messages until there are none. A broken one is dropped, as a link drops it. */
  async flush() {
    do {
      for (let next; (next = this.queue.shift());) await this.exchanges[next[0]]!.receive(next[1]).catch(() => {});
      await new Promise(setImmediate);
    } while (this.queue.length > 0);
  }

  /** Each phone reads what has come and sends what the club lacks, until neither has anything more. */
  async exchange() {
    const phones = this.ends.filter((end) => end instanceof ClubPhone);
    await this.flush();
    for (let bytes = -1; bytes !== this.bytes;) {
      bytes = this.bytes;
      for (const { club } of phones) {
        await club.takeNews();
        await club.giveNews();
        await this.flush();
      }
    }
    return this;
  }

  close() {
    for (const close of this.closers) close();
    return this;
  }
}

export async function meet(one: End, other: End, tampering?: Tampering) {
  const wire = new Wire([one, other], tampering);
  try {
    return await wire.exchange();
  } finally {
    wire.close();
  }
}

/** A club whose phones have all met. */
export async function clubOf<const N extends string[]>(names: N, isPersonal = false) {
  const phones = names.map((name) => new ClubPhone(name));
  const [first, ...others] = phones;
  await first!.start(isPersonal);
  for (const phone of others) await meet(await phone.join(first!.club.invitation!), first!);
  for (const phone of others.slice(0, -1)) await meet(phone, first!);
  return phones as { [K in keyof N]: ClubPhone };
}

/** All that players see of a phone, in a form that is the same on any phone that holds the same. */
export function contentsOf({ matches, library }: ClubPhone) {
  return {
    matches: [...matches.values()]
      .map(({ summary, entries }) => JSON.stringify([!!summary.deleted, entries]))
      .toSorted(),
    changes: library
      .rows()
      .map(({ kind, value }: any) => `${kind} ${value.id} ${value.seen}`)
      .toSorted(),
  };
}

export const deletedOn = ({ matches }: ClubPhone) => [...matches.values()].map(({ summary }) => !!summary.deleted);

/** Has a member write an item that its app never would. */
export function writeRaw({ club, membership }: ClubPhone, bundle: object) {
  const body = seal({ at: 1, ...bundle }, club.epoch!, club.invitation!.secret)!;
  return club.journal.append(new Signer(membership.seed), body);
}
