// Reads the items that have arrived into the phone's matches and records. It can be cut short and begun again anywhere.
import { at } from '../../machines/kit/lists';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { Progress } from '../backup/progress';
import { isNewer, restore } from '../match/matches';
import { MATCH_KINDS } from '../match/own-changes';
import { summaryOf } from '../match/summary';
import { changeKind, repairSummary, type Entry, type StoredMatch } from '../storage/rows';
import { takeChanges } from './arriving-changes';
import { unseal, type Bundle, type Piece } from './bundle';
import { listingOf, type Catalogue, type Fault, type Listing } from './catalogue';
import { endsOf, versionOf, type LogEnds } from './versions';
import type { Credentials } from './credentials';
import type { LocalMatches } from './local-matches';
import { privateDetails, restoreOutsideCopies } from './outside-copies';
import type { ClubStore, Device } from './ports';
import { bodyOf } from './protocol/feed';
import type { Journal } from './protocol/journal';
import type { Secrets } from './protocol/roster';
import { isPreference } from './scope';

/** In bytes, how much of a feed is read at a time. */
const PAGE = 256_000;
/** How many matches are placed and stored together. */
const BATCH = 250;

/** The parts of a club that reading and writing its items both use. */
export interface Parts {
  readonly device: Device;
  readonly store: ClubStore;
  readonly journal: Journal;
  readonly catalogue: Catalogue;
  readonly local: LocalMatches;
  readonly isPersonal: boolean;
}

interface Place {
  readonly writer: string;
  readonly place: number;
}

/** An item that has been opened, and isn't listed until what it holds is on disk. */
interface Opened extends Place {
  readonly bundle: Bundle;
  readonly logs: readonly LogEnds[];
  readonly fault: Fault | undefined;
}

/** The items that haven't been read, with those worth another try. `faults` says which of the refused ones those are. */
async function unreadItems(
  { journal, catalogue, device }: Parts,
  faults: readonly Fault[],
  lost: ReadonlySet<string>,
): Promise<Place[]> {
  const library = await device.library();
  const held = new Map(library.all().map(({ game, kind, history }) => [changeKind(game, kind), history.changes]));
  // Undoing an import erases changes, and the club may hold those too. An erased match's details stay erased.
  const isMissing = ({ changes, logs }: Listing): boolean =>
    (lost.size > 0 && logs.some((log) => lost.has(versionOf(log)))) ||
    changes.some(([kind, id]) => !held.get(kind)?.has(id) && !MATCH_KINDS.includes(kind));
  const places = [...journal.heads].flatMap(([writer, { length }]) =>
    Array.from({ length }, (_, place) => ({ writer, place, listing: catalogue.listings.get(writer)?.[place] })),
  );
  const hasNews = places.some(({ listing }) => !listing);
  const isRetried = (fault: Fault | undefined): boolean =>
    fault !== undefined && (faults.includes(fault) || (hasNews && fault === 'unsound'));
  return places.filter(({ listing }) => !listing || isRetried(listing.fault) || isMissing(listing));
}

/** Reads all that waits to be read. False if nothing did. */
export async function readNews(
  parts: Parts,
  { signer, secrets }: Credentials,
  faults: readonly Fault[],
  progress: Progress,
): Promise<boolean> {
  // A member's match comes back after an import that held it too is undone. This phone's own are deleted when it next sends.
  const isOwn = (version: string): boolean => parts.catalogue.isOnlyFrom(signer.key, version);
  const undone = (await parts.device.undone()).filter(({ ids }) => !ids.every(isOwn));
  const lost = new Set(undone.flatMap(({ ids }) => ids.filter((version) => !isOwn(version))));
  const places = await unreadItems(parts, faults, lost);
  if (places.length > 0) await new Incoming(parts, secrets, lost).take(places, progress);
  for (const list of undone) list.keepOnly(list.ids.filter(isOwn));
  return places.length > 0;
}

class Incoming {
  private opened: Opened[] = [];
  /** By the id of its last entry, each match that waits to be stored. */
  private readonly matches = new Map<string, StoredMatch>();
  /** By writer and match, the last log that was put together, as the next piece is likely to follow it. */
  private readonly lastLogs = new Map<string, Piece['entries']>();
  /** By the key of a match. */
  private readonly privateEdits = new Map<string, string[]>();
  private page: { writer: string; from: number; items: readonly Uint8Array[] } | undefined;

  constructor(
    private readonly parts: Parts,
    private readonly secrets: Secrets,
    /** The versions of the logs to take although they were taken before. */
    private readonly lost: ReadonlySet<string>,
  ) {}

  async take(places: readonly Place[], progress: Progress): Promise<void> {
    for (const [done, place] of places.entries()) {
      progress(done, places.length);
      this.opened.push(await this.open(place));
      if (this.matches.size >= BATCH) await this.storeMatches();
    }
    await this.storeMatches();
    await this.storeTheRest();
  }

  private async bundleAt({ writer, place }: Place, bytes: number): Promise<ReturnType<typeof unseal>> {
    const cached = this.page?.writer === writer ? this.page.items[place - this.page.from] : undefined;
    const run = cached ? undefined : await this.parts.journal.read(writer, place, bytes);
    if (run && bytes > 1) this.page = run;
    return unseal(bodyOf(cached ?? at(run?.items ?? [], 0)), this.secrets);
  }

  private async open({ writer, place }: Place): Promise<Opened> {
    await this.parts.device.pause();
    const bundle = await this.bundleAt({ writer, place }, PAGE);
    if (!bundle.ok) return { writer, place, bundle: { at: 0 }, logs: [], fault: bundle.error };
    const { pieces = [], ...rest } = bundle.value;
    const logs: LogEnds[] = [];
    let fault: Fault | undefined;
    for (const piece of pieces) {
      await this.parts.device.pause();
      const taken = await this.takePiece({ writer, place }, piece);
      if (taken.ok) logs.push(taken.value);
      else fault = taken.error;
    }
    return { writer, place, bundle: rest, logs, fault };
  }

  /** A piece with the entries before it. Undefined if it follows nothing. */
  private async wholeLog(
    { writer, place }: Place,
    { id, after, entries }: Piece,
  ): Promise<Piece['entries'] | undefined> {
    if (!after) return entries;
    const known = this.lastLogs.get(writer + id);
    if (known?.at(-1)?.id === after.last) return [...known, ...entries];
    const earlier = { writer, place: after.place };
    const bundle = after.place < place ? await this.bundleAt(earlier, 1) : undefined;
    const piece = bundle?.ok && bundle.value.pieces?.find((each) => each.entries.at(-1)?.id === after.last);
    const before = piece && (await this.wholeLog(earlier, piece));
    return before ? [...before, ...entries] : undefined;
  }

  private async takePiece(from: Place, piece: Piece): Promise<Result<LogEnds, Fault>> {
    const { catalogue, device, isPersonal } = this.parts;
    const log = await this.wholeLog(from, piece);
    if (!log) return fail('damaged');
    this.lastLogs.set(from.writer + piece.id, log);
    const ends = endsOf(log);
    // It was taken before, and may have been erased here since.
    if (catalogue.logs.has(versionOf(ends)) && !this.lost.has(versionOf(ends))) return ok(ends);

    const [rules, entries] = [await device.rulesOf(piece.rules), log as Entry[]];
    const match = restore(rules, { summary: { ...repairSummary({ id: piece.id }), head: log.length }, entries });
    if (!match.ok) return fail(!rules || isNewer(rules, entries) ? 'newer' : 'damaged');
    const marks = {
      ...(catalogue.isDeleted(versionOf(ends)) && { deleted: true }),
      ...(!isPersonal && { received: true }),
    };
    if (piece.after) this.matches.delete(`${ends.key} ${piece.after.last}`);
    this.matches.set(`${ends.key} ${ends.last}`, {
      summary: { ...summaryOf(match.value, piece.id, false), ...marks },
      entries,
    });
    return ok(ends);
  }

  private async storeMatches(): Promise<void> {
    const matches = [...this.matches.values()];
    if (matches.length > 0) {
      for (const [key, ids] of await privateDetails(this.parts, matches)) this.privateEdits.set(key, ids);
      await restoreOutsideCopies(this.parts, matches);
      await this.parts.device.addMatches(matches);
    }
    this.matches.clear();
    this.lastLogs.clear();
    const hasMore = ({ bundle }: Opened): boolean => !!bundle.changes?.length || !!bundle.deletions?.length;
    const done = this.opened.filter((item) => !hasMore(item)).map((item) => this.listingOf(item));
    this.opened = this.opened.filter(hasMore);
    await this.parts.store.saveListings(done);
    for (const each of done) this.parts.catalogue.add(each);
  }

  /** Changes and deletions come last, as one may depend on another that is in a different feed. */
  private async storeTheRest(): Promise<void> {
    const { catalogue, device, store, local, isPersonal } = this.parts;
    const wanted = ({ bundle }: Opened): NonNullable<Bundle['changes']> =>
      (bundle.changes ?? []).filter((change) => isPersonal || !isPreference(change));
    const refused = await takeChanges(device, this.opened.flatMap(wanted));
    const listings = this.opened.map((item) => {
      const changes = wanted(item).filter((change) => !refused.has(change));
      const fault = changes.length < wanted(item).length ? 'unsound' : item.fault;
      return this.listingOf({ ...item, bundle: { ...item.bundle, changes }, fault });
    });

    const versions = listings.flatMap(({ deletions = [] }) => deletions.map(({ version }) => version));
    const before = new Map(versions.map((version) => [version, catalogue.isDeleted(version)]));
    const matches = before.size > 0 ? (await local.all()).filter(({ version }) => before.has(version)) : [];
    for (const each of listings) catalogue.add(each);
    const changed = matches.filter(({ version }) => catalogue.isDeleted(version) !== before.get(version));
    const marks = [true, false].map((isDeleted) => {
      const ids = changed.flatMap(({ version, summary }) =>
        catalogue.isDeleted(version) === isDeleted ? summary.id : [],
      );
      return device.markDeleted(ids, isDeleted);
    });
    await Promise.all(marks);
    await store.saveListings(listings);
  }

  private listingOf({ writer, place, bundle, logs, fault }: Opened): Listing {
    const earlier = this.parts.catalogue.listings.get(writer)?.[place]?.privateEdits ?? [];
    const privateEdits = [...earlier, ...logs.flatMap(({ key }) => this.privateEdits.get(key) ?? [])];
    return { ...listingOf(writer, place, bundle, logs), fault, ...(privateEdits.length > 0 && { privateEdits }) };
  }
}
