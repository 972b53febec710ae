// The kinds of file that hold plays from elsewhere. Each loads its parser only when it reads.
import { SIZE_LIMIT } from '../backup/file-format';
import { hasKey, isZip, startsAsJson, type Reader } from '../backup/readers';
import { findHeadings } from './csv/columns';

/** In bytes, for all the files that are chosen together. */
const BGG_LIMIT = 20_000_000;
const CSV_LIMIT = 20_000_000;

const overLimit = (limit: number, advice: string) => (bytes: number) =>
  bytes > limit ? `This file is over ${limit / 1e6} MB, which is the limit. ${advice}` : undefined;

/** An export, zipped or not, or a `.bgsplay` file of a few plays. */
export const bgStatsFiles: Reader = {
  id: 'bg-stats',
  takes: 'a BG Stats export or play file',
  isOfPlays: true,
  claim(start) {
    if (isZip(start)) {
      const isWorkbook = /\[Content_Types\]|_rels\/|docProps\/|xl\/\w{4}/.test(start);
      return !isWorkbook && /\.(json|bgsplay|jpe?g)|bg ?stats/i.test(start) ? 'certain' : undefined;
    }
    if (hasKey(start, 'gameRefId', 'playerRefId', 'isAnonymous', 'highestWins', 'meRefId')) return 'certain';
    // Tags, filters and challenges can come first, and fill the start.
    if (hasKey(start, 'uuid') && hasKey(start, 'modificationDate')) return 'certain';
    return startsAsJson(start) && hasKey(start, 'plays') ? 'possible' : undefined;
  },
  sizeProblem: (bytes, start) =>
    overLimit(SIZE_LIMIT, isZip(start) ? 'Unzip it, and choose its .json file.' : 'Export fewer plays.')(bytes),
  read: async (bytes, _, progress) => (await import('./bg-stats/read')).readBgStats(bytes, progress),
};

export const bggPages: Reader = {
  id: 'bgg',
  takes: 'BoardGameGeek’s pages of plays as XML',
  isOfPlays: true,
  claim: (start) => (/^[^<{[]{0,300}(<[?!][^>]*>\s*){0,9}<plays[\s>/]/.test(start) ? 'certain' : undefined),
  sizeProblem: overLimit(BGG_LIMIT, 'Import fewer pages at a time.'),
  read: async (bytes, name, progress) => (await import('./bgg/plays')).readPages([{ bytes, name }], progress),
  readAll: async (files, progress) => (await import('./bgg/plays')).readPages(files, progress),
};

export const historyCsvFiles: Reader = {
  id: 'history-csv',
  takes: 'History’s CSV',
  isOfPlays: true,
  claim: (start) => (!startsAsJson(start) && findHeadings(start) ? 'certain' : undefined),
  sizeProblem: overLimit(CSV_LIMIT, 'Split its rows between files, or move the matches with a backup.'),
  read: async (bytes, _, progress) => (await import('./csv/read')).readCsv(bytes, progress),
};

export const playReaders: readonly Reader[] = [bgStatsFiles, bggPages, historyCsvFiles];
