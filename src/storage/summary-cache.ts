// Every stored summary, kept in memory once a screen has asked for them all.
import { BULK_TIMEOUT, type Database } from './database';
import { read } from './queue';
import { staleCount, touchedSummaries } from './revisions';
import { repairSummary, type Summary } from './rows';

/** Past this many, one request for every summary is quicker than a request for each. */
const MOST_SINGLE_READS = 500;

/** Unpacking a request's rows holds up the page, so years of matches are read this many at a time, with taps in between. */
const BATCH = 500;

let cache: { readonly at: number; readonly summaries: readonly Summary[] } | undefined;
let reading: Promise<unknown> = Promise.resolve();

async function everySummary(db: Database): Promise<Summary[]> {
  const { store } = db.transaction('summaries');
  const summaries: Summary[] = [];
  for (let request = store.getAll(null, BATCH); ;) {
    const rows = await request;
    const last = rows[BATCH - 1];
    // The database fetches the next rows while these are checked.
    if (last) request = store.getAll(IDBKeyRange.lowerBound(last.id, true), BATCH);
    summaries.push(...rows.map(repairSummary));
    if (!last) return summaries;
  }
}

async function summariesOf(db: Database, ids: ReadonlySet<string>): Promise<Summary[]> {
  const { store } = db.transaction('summaries');
  const rows = await Promise.all([...ids].map((id) => store.get(id)));
  return rows.filter((row) => row !== undefined).map(repairSummary);
}

/** A read begins after any transaction that has touched a summary, so it finds what that left, even if it failed. */
async function refresh(db: Database): Promise<readonly Summary[]> {
  const [at, touched] = [staleCount, new Set(touchedSummaries)];
  const known = cache?.at === at && touched.size <= MOST_SINGLE_READS ? cache.summaries : undefined;
  if (known && touched.size === 0) return known;
  touchedSummaries.clear();
  cache = undefined;
  const fresh = await (known ? summariesOf(db, touched) : everySummary(db));
  cache = { at, summaries: known ? [...known.filter(({ id }) => !touched.has(id)), ...fresh] : fresh };
  return cache.summaries;
}

/** In no order. It is the same list until something is stored, and a match that hasn't changed keeps its object. */
export function storedSummaries(): Promise<readonly Summary[]> {
  const summaries = reading.then(() => read(refresh, BULK_TIMEOUT));
  reading = summaries.catch(() => undefined);
  return summaries;
}
