// Every stored summary, kept in memory once a screen has asked for them all.
import { BULK_TIMEOUT, type Database } from './database';
import { read } from './queue';
import { staleCount, touchedSummaries } from './revisions';
import { repairSummary, type Summary } from './rows';

/** Past this many, one request for every summary is quicker than a request for each. */
const MOST_SINGLE_READS = 500;

let cache: { readonly at: number; readonly summaries: readonly Summary[] } | undefined;
let reading: Promise<unknown> = Promise.resolve();

/** A read begins after any transaction that has touched a summary, so it finds what that left, even if it failed. */
async function refresh(db: Database): Promise<readonly Summary[]> {
  const [at, touched] = [staleCount, new Set(touchedSummaries)];
  const known = cache?.at === at && touched.size <= MOST_SINGLE_READS ? cache.summaries : undefined;
  if (known && touched.size === 0) return known;
  touchedSummaries.clear();
  cache = undefined;
  const { store } = db.transaction('summaries');
  const rows = await (known ? Promise.all([...touched].map((id) => store.get(id))) : store.getAll());
  const fresh = rows.filter((row) => row !== undefined).map(repairSummary);
  cache = { at, summaries: known ? [...known.filter(({ id }) => !touched.has(id)), ...fresh] : fresh };
  return cache.summaries;
}

/** In no order. It is the same list until something is stored, and a match that hasn't changed keeps its object. */
export function storedSummaries(): Promise<readonly Summary[]> {
  const summaries = reading.then(() => read(refresh, BULK_TIMEOUT));
  reading = summaries.catch(() => undefined);
  return summaries;
}
