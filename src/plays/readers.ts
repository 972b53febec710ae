// The kinds of file that hold plays from elsewhere. Each loads its parser only when it reads.
import type { Reader } from '../backup/readers';

/** In bytes, for all the files that are chosen together. */
const BGG_LIMIT = 20_000_000;

const overLimit = (limit: number, advice: string) => (bytes: number) =>
  bytes > limit ? `This file is over ${limit / 1e6} MB, which is the limit. ${advice}` : undefined;

export const bggPages: Reader = {
  id: 'bgg',
  takes: 'BoardGameGeek’s pages of plays as XML',
  isOfPlays: true,
  claim: (start) => (/^[^<{[]{0,300}(<[?!][^>]*>\s*){0,9}<plays[\s>/]/.test(start) ? 'certain' : undefined),
  sizeProblem: overLimit(BGG_LIMIT, 'Import fewer pages at a time.'),
  read: async (bytes, name, progress) => (await import('./bgg/plays')).readPages([{ bytes, name }], progress),
  readAll: async (files, progress) => (await import('./bgg/plays')).readPages(files, progress),
};

export const playReaders: readonly Reader[] = [bggPages];
