import type { Status } from '../../machines/kit/standing';
import { startingWith } from './database';
import { read } from './queue';
import type { Summary } from './rows';

export interface Filter {
  readonly status?: Status;
  readonly game?: string;
}

export function matchesFilter(summary: Summary, { status, game }: Filter): boolean {
  return (!status || summary.status === status) && (!game || summary.game === game);
}

/** The latest `limit` summaries that pass the filter, newest first. It walks an index, and reads no more than that. */
export function readSummaries(filter: Filter, limit: number): Promise<Summary[]> {
  return read(async (db) => {
    const { store } = db.transaction('summaries');
    const index = filter.status ? 'status' : filter.game ? 'game' : 'updatedAt';
    const key = filter.status ?? filter.game;
    const found: Summary[] = [];
    for await (const { value } of store.index(index).iterate(key ? startingWith(key) : null, 'prev')) {
      if (matchesFilter(value, filter) && found.push(value) === limit) break;
    }
    return found;
  });
}

export function readSummary(id: string): Promise<Summary | undefined> {
  return read((db) => db.get('summaries', id));
}
