import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { sameJson } from '../../machines/kit/json';
import type { Progress } from '../backup/progress';
import { seal } from './bundle';
import { Catalogue, listingOf, type Fault } from './catalogue';
import { runExchange, type ClubLink } from './club-link';
import { Credentials } from './credentials';
import { readNews, type Parts } from './incoming';
import { LocalMatches } from './local-matches';
import {
  laterSettings,
  replaces,
  SETTING_NAMES,
  withNewKey,
  type Invitation,
  type Membership,
  type SettingName,
} from './membership';
import { namesakeMerges } from './namesakes';
import { Outgoing } from './outgoing';
import type { Write } from './packer';
import type { ClubStore, Contact, Device } from './ports';
import { Exchange, type Connection } from './protocol/exchange';
import { Journal } from './protocol/journal';
import { Roster } from './protocol/roster';
import type { Signer } from './protocol/signing';
import { TaskQueue } from './protocol/task-queue';
import { Scope } from './scope';
import { holdingsOf, statusOf, type ClubStatus, type Holdings, type Observed } from './status';

/** In milliseconds, how long a linked phone may have sent nothing before it sends an empty item to show that it is there. */
const SILENCE = 3_600_000;

/** One phone's part in its club. It is told when to read and when to send, and it is given its connections. */
export class Club {
  readonly id: string;
  readonly membership: Signal<Membership>;
  /** Moves whenever the journal, the roster or a link does. */
  readonly revision = signal(0);
  readonly status: ReadonlySignal<ClubStatus> = computed(() => {
    this.followRevision();
    const lengths = [...this.journal.heads.values()].map(({ length }) => length);
    return statusOf(this.observed, this.credentials.standing, lengths, this.parts.device.now());
  });
  /** How many of the items that have arrived have been read, while that is under way. */
  readonly reading = signal<{ done: number; total: number } | undefined>(undefined);
  /** Why the last message from a link couldn't be taken, until one can. */
  readonly failure = signal<unknown>(undefined);
  readonly ticket = computed(() => this.membership.value.settings.ticket?.value || undefined);
  readonly exchanges = new Set<Exchange>();
  private readonly credentials: Credentials;
  private readonly outgoing: Outgoing;
  /** The kinds of refused item that the next reading tries again. After an update, any may be readable. */
  private retried: Fault[] = ['no-secret', 'newer', 'damaged', 'unsound'];
  private readonly queue = new TaskQueue();

  private constructor(
    membership: Membership,
    private readonly parts: Parts,
    private readonly contacts: Map<string, Contact>,
  ) {
    this.id = membership.id;
    this.membership = signal(membership);
    this.credentials = new Credentials(membership, parts.journal);
    this.outgoing = new Outgoing(parts, this.signer.key, (content, logs) => this.write(content, logs));
    this.journal.onChange((changed) => {
      if (changed === 'roster') {
        this.retried.push('no-secret');
        this.credentials.followRoster().catch((error: unknown) => (this.failure.value = error));
      }
      this.failure.value = undefined;
      this.revision.value++;
    });
  }

  static async open(membership: Membership, store: ClubStore, device: Device): Promise<Club> {
    const { statements, heads, listings, ends, contacts } = await store.load();
    if (membership.wroteWith && statements.length === 0) {
      device.saveMembership(withNewKey(membership));
      throw new Error('The club’s database has been lost');
    }
    const journal = new Journal(store, new Roster(membership.id, statements), heads);
    if (membership.founding) await journal.addStatements([membership.founding]);
    const [catalogue, local] = [new Catalogue(listings), new LocalMatches(device, store, ends)];
    const parts = { device, store, journal, catalogue, local, isPersonal: membership.isPersonal };
    const club = new Club(membership, parts, new Map(contacts.map((contact) => [contact.peer, contact])));
    await club.credentials.followRoster();
    return club;
  }

  get journal(): Journal {
    return this.parts.journal;
  }

  /** The epoch whose secret is in the invitation. After two removals have crossed there is none, until `renew`. */
  get epoch(): string | undefined {
    this.followRevision();
    return this.credentials.current?.epoch;
  }

  get invitation(): Invitation | undefined {
    const { isPersonal, settings } = this.membership.value;
    const secret = this.epoch && this.credentials.current?.secret;
    return secret ? { id: this.id, secret, isPersonal, relay: settings.relay?.value || undefined } : undefined;
  }

  /** Whether another phone's items have arrived and wait to be read. */
  get hasUnread(): boolean {
    const isRead = (writer: string, length: number): boolean =>
      writer === this.signer.key || this.parts.catalogue.listings.get(writer)?.length === length;
    return [...this.journal.heads].some(([writer, { length }]) => !isRead(writer, length));
  }

  /** A phone writes only after a handshake, so it has heard of any removal and of any item that it wrote and lost. */
  get canWrite(): boolean {
    const linked = [...this.exchanges].filter(({ peer, theirs }) => peer && theirs);
    return linked.length > 0 && !linked.some(({ isAheadOfOwnFeed }) => isAheadOfOwnFeed);
  }

  change(change: Partial<Omit<Membership, 'id' | 'seed' | 'isPersonal'>>): void {
    this.membership.value = { ...this.membership.peek(), ...change };
    this.parts.device.saveMembership(this.membership.peek());
  }

  /** Changes a setting for every member. */
  set(name: SettingName, value: string): void {
    const { settings } = this.membership.peek();
    const version = Math.min((settings[name]?.version ?? 0) + 1, Number.MAX_SAFE_INTEGER);
    this.change({ settings: { ...settings, [name]: { value, version } } });
  }

  /** Gives the club a new secret, and removes the members who are not to have it. False if it can't. */
  renew(without: readonly string[] = []): Promise<boolean> {
    return this.credentials.renew(without);
  }

  connect(connection: Connection): ClubLink {
    const exchange = new Exchange(this.journal, connection, this.signer);
    exchange.onHeard = () => this.noteContact(exchange);
    this.exchanges.add(exchange);
    return runExchange(
      exchange,
      (error) => (this.failure.value = error),
      () => {
        this.exchanges.delete(exchange);
        this.revision.value++;
      },
    );
  }

  /** Reads what has arrived into the phone's matches and records. */
  takeNews(): Promise<void> {
    return this.queue.run(async () => {
      const retried = this.retried.splice(0);
      try {
        const progress: Progress = (done, total) => (this.reading.value = { done, total });
        const hasRead = await readNews(this.parts, this.credentials, retried, progress);
        this.takeSettings();
        if (!hasRead) return;
        await this.mergeNamesakes();
        this.revision.value++;
      } catch (error) {
        this.retried.push(...retried);
        throw error;
      } finally {
        this.reading.value = undefined;
      }
    });
  }

  /** Writes what the club lacks, if it can. While a match is on screen, it does so only now and then. */
  giveNews(isPlaying = false): Promise<void> {
    return this.queue.run(async () => {
      const { catalogue, device } = this.parts;
      if (!this.canWrite) return;
      if (isPlaying && (await this.outgoing.canWait())) return;
      if (!isPlaying) await this.mergeNamesakes();
      await this.writeOwnFacts();
      await this.outgoing.send(await this.scope());
      if (Math.abs(device.now() - (catalogue.lastSentBy(this.signer.key) ?? 0)) > SILENCE) await this.write({});
    });
  }

  /** What is in the club and what isn't. It doesn't wait for a reading that is under way. */
  async holdings(): Promise<Holdings> {
    return holdingsOf(this.observed, await this.scope(), this.outgoing.withheld);
  }

  /** Makes the computed signal or the component that calls it depend on the revision. */
  private followRevision(): number {
    return this.revision.value;
  }

  private get signer(): Signer {
    return this.credentials.signer;
  }

  private get observed(): Observed {
    const { contacts } = this;
    const { catalogue } = this.parts;
    return { me: this.signer.key, roster: this.journal.roster, catalogue, contacts, exchanges: [...this.exchanges] };
  }

  private scope(): Promise<Scope> {
    const { device, local, catalogue, isPersonal } = this.parts;
    return Scope.of(device, local, catalogue, isPersonal);
  }

  private noteContact({ peer, theirs }: Exchange): void {
    if (peer && theirs) {
      const contact = { peer, at: this.parts.device.now(), vector: theirs };
      const isNews = this.contacts.get(peer)?.vector !== theirs;
      this.contacts.set(peer, contact);
      if (isNews) this.parts.store.saveContact(contact).catch(() => undefined);
    }
    this.revision.value++;
  }

  private takeSettings(): void {
    const settings = laterSettings(this.parts.catalogue.settings, this.membership.peek().settings);
    if (!sameJson(settings, this.membership.peek().settings)) this.change({ settings });
  }

  private async mergeNamesakes(): Promise<void> {
    const merges = namesakeMerges(await this.scope(), this.parts.catalogue.records);
    if (merges.length > 0) await this.parts.device.addChanges(merges);
  }

  private async writeOwnFacts(): Promise<void> {
    const { catalogue } = this.parts;
    const { phoneName, hasLeft = false, settings } = this.membership.peek();
    const profile = { name: phoneName, hasLeft };
    const isChanged = (name: SettingName): boolean =>
      settings[name]?.version !== 0 && replaces(settings[name], catalogue.settings[name]);
    const changed = Object.fromEntries(SETTING_NAMES.filter(isChanged).map((name) => [name, settings[name]]));
    if (!sameJson(profile, catalogue.profileOf(this.signer.key)) || SETTING_NAMES.some(isChanged))
      await this.write({ profile, settings: changed });
  }

  private readonly write: Write = async (content, logs = []) => {
    const { catalogue, device, store } = this.parts;
    await device.pause();
    const current = await this.credentials.epochToWriteIn();
    if (!current) throw new Error('This phone is no longer in the club');
    const bundle = { ...content, at: device.now() };
    const body = seal(bundle, current.epoch, current.secret);
    if (!body) return false;
    const listing = listingOf(this.signer.key, await this.journal.append(this.signer, body), bundle, logs);
    catalogue.add(listing);
    await store.saveListings([listing]);
    if (this.membership.peek().wroteWith !== current.secret) this.change({ wroteWith: current.secret });
    return true;
  };
}
