// History's CSV as plays. It may be from any release, and may have been through a spreadsheet.
import { NAME_LIMIT } from '../../../machines/kit/events';
import { at } from '../../../machines/kit/lists';
import { PAST_LIMITS, type PastSeat } from '../../../machines/kit/past-play';
import type { Result } from '../../../machines/kit/result';
import type { Line } from '../../../machines/kit/standing';
import { textOf } from '../../backup/decode';
import { pacer, partOf, type Progress } from '../../backup/progress';
import type { FoundContents } from '../../backup/readers';
import { attempt, refuse } from '../../backup/refusal';
import { games } from '../../games/registry';
import { foundPlays, PLAY_LIMIT, TOO_MANY, type WrittenPlay } from '../found';
import type { WrittenGame } from '../games';
import { UNNAMED } from '../identity';
import { hashOf, playersNamed, textWithin, withBestScores } from '../written';
import { datesOf } from './dates';
import { rowsIn, type Row } from './rows';

const RESULTS = ['win', 'draw', 'loss', 'abandoned', 'unfinished'] as const;
const LINE = /([^]{1,500}?): (-|-?[\d.]+(?:e[-+]\d+)?)(?:; |$)/gy;
const LINES_LENGTH = 50_000;
const ID = /^[a-z-]+:[^\s/]{1,300}$/;
const DIFFERS = 'differs from an earlier row of the same match.';
const MOST_IDS = 20;
const MOST_ROLES = 20;

/** The rows of one match. Each repeats what holds for the whole match. */
interface Group {
  readonly date: string;
  readonly rows: Row[];
}

/** A match's rows needn't be together, as a spreadsheet may have sorted them. */
async function groupsOf(rows: readonly Row[], progress: Progress): Promise<Group[]> {
  const groups = new Map<string, Group>();
  const dates = await datesOf(rows, partOf(progress, 0, 2));
  const pace = pacer(rows.length, partOf(progress, 1, 2));
  for (const [index, date] of dates.entries()) {
    await pace(index);
    const row = at(rows, index);
    const [number, id] = [row.count('Match'), row.raw('Id')];
    if (id && number === undefined) row.refuse('Match', 'isn’t a number.');
    // Files that were pasted together use the same numbers.
    const key = [number, id || `${date} ${row.raw('Game')}`].join(' ');
    const group = groups.get(key) ?? { date, rows: [] };
    group.rows.push(row);
    if (date !== group.date) row.refuse('Started', DIFFERS);
    if (row.raw('Game') !== at(group.rows, 0).raw('Game')) row.refuse('Game', DIFFERS);
    if (groups.set(key, group).size > PLAY_LIMIT) refuse(TOO_MANY);
  }
  return [...groups.values()];
}

function gameOf(row: Row): WrittenGame {
  const best = row.word('Best score', ['highest', 'lowest', 'none']) ?? 'highest';
  const [, id, variant] = /^([^/]+)(?:\/(.+))?$/.exec(row.text('Game id', PAST_LIMITS.title) ?? '') ?? [];
  const bggId = row.count('BGG id');
  return {
    title: row.text('Game', PAST_LIMITS.title) ?? row.refuse('Game', ''),
    best: best === 'none' ? null : best,
    ...(bggId && { bggId }),
    ...(id && { exported: { id, ...(variant && { variant }) } }),
  };
}

/** A game whose roles are codes words each with a capital. */
function rolesOf(row: Row, { title, exported }: WrittenGame): string[] {
  const game = games.find((each) => (exported ? each.id === exported.id : each.title === title));
  const words = row.text('Played as', MOST_ROLES * PAST_LIMITS.title)?.split(/\s&\s/, MOST_ROLES) ?? [];
  const roles = words.flatMap((role) => textWithin(role, PAST_LIMITS.title) ?? []);
  return roles.map((role) => (game?.tagName?.(role.toLowerCase()) === role ? role.toLowerCase() : role));
}

function seatsOf(rows: readonly Row[], game: WrittenGame): PastSeat[] {
  const named = rows.map((row) => ({ name: row.text('Player', NAME_LIMIT) ?? '', isGuest: row.isTicked('Guest') }));
  return playersNamed(named, 'csv').map((player, seat) => {
    const row = at(rows, seat);
    const [result, place, team] = [row.word('Result', RESULTS), row.count('Rank'), row.count('Team')];
    const roles = rolesOf(row, game);
    return {
      player,
      score: row.figure('Score') ?? null,
      outcome: result === 'win' || result === 'draw' ? result : 'loss',
      ...(place && { place }),
      ...(team && { team: team - 1 }),
      ...(roles.length > 0 && { roles }),
      ...(row.isTicked('Partial') && { partial: true }),
    };
  });
}

/** Each seat's cell has "Birds: 31; Eggs: -". A label can be there twice. */
function linesOf(rows: readonly Row[]): Line[] {
  const lines = new Map<string, Line>();
  for (const [seat, row] of rows.entries()) {
    const text = row.text('Lines', LINES_LENGTH) ?? '';
    const seen = new Map<string, number>();
    let read = 0;
    for (const [whole, label = '', score] of text.matchAll(LINE)) {
      const times = (seen.get(label) ?? 0) + 1;
      const line = lines.get(`${times} ${label}`) ?? { label, scores: rows.map(() => null) };
      line.scores[seat] = Number.isFinite(Number(score)) ? Number(score) : null;
      seen.set(label, times);
      if (lines.set(`${times} ${label}`, line).size > PAST_LIMITS.lines)
        row.refuse('Lines', `has more than ${PAST_LIMITS.lines} lines, which is the limit.`);
      read += whole.length;
    }
    if (read < text.length) row.refuse('Lines', 'isn’t a list such as “Birds: 31; Eggs: 12”.');
  }
  return [...lines.values()];
}

const isSeat = (row: Row): boolean => Boolean(row.raw('Player') || row.raw('Score'));

function playOf({ date, rows }: Group): WrittenPlay['play'] {
  // A spreadsheet's user may have filled a cell in on only one of the rows.
  const having = (column: Parameters<Row['raw']>[0]): Row => rows.find((row) => row.raw(column)) ?? at(rows, 0);
  const game = gameOf(at(rows, 0));
  const [minutes, quantity] = [having('Minutes').count('Minutes'), having('Plays').count('Plays')];
  const [place, note] = [
    having('Place').text('Place', PAST_LIMITS.place),
    having('Note').text('Note', PAST_LIMITS.note),
  ];
  const countsFor = having('Counts for').word('Counts for', ['nothing', 'plays']);
  const lines = linesOf(rows.filter(isSeat));
  return {
    game,
    date,
    ...(minutes && minutes <= PAST_LIMITS.minutes && { minutes }),
    ...(place && { place }),
    ...(note && { note }),
    seats: seatsOf(rows.filter(isSeat), game),
    ...(lines.length > 0 && { lines }),
    ...(quantity !== undefined && quantity !== 1 && { quantity }),
    ...(countsFor && { countsFor }),
    ...(having('Cut short').isTicked('Cut short') && { cutShort: true }),
    ...(having('Finished early').isTicked('Finished early') && { early: true }),
    ...(having('Result').word('Result', RESULTS) === 'abandoned' && { abandoned: true }),
  };
}

const hasNoResult = ({ rows }: Group): boolean => rows.some(isSeat) && rows.every((row) => !row.raw('Result'));

const LACKS: readonly (readonly [why: string, test: (group: Group) => boolean])[] = [
  ['unfinished, which only a backup can bring', ({ rows }) => at(rows, 0).word('Result', RESULTS) === 'unfinished'],
  ['with nothing under Result', hasNoResult],
  [`with more than ${PAST_LIMITS.seats} players`, ({ rows }) => rows.length > PAST_LIMITS.seats],
];

/** Gives each play its ids. Rows that were copied to make another play, with another date, don't keep the first one's. */
class Sources {
  readonly plays: WrittenPlay[] = [];
  /** How many were second copies of a match, which two phones played on differently. */
  copies = 0;
  private readonly indexes = new Map<string, number>();
  private readonly made = new Map<string, number>();

  add(play: WrittenPlay['play'], written: string): void {
    const ids = written.split(' ', MOST_IDS).filter((id) => ID.test(id));
    const index = this.indexes.get(ids[0] ?? '') ?? -1;
    const first = this.plays[index];
    if (first?.play.date === play.date && first.play.game.title === play.game.title) {
      this.copies++;
      if (first.play.abandoned) this.plays[index] = { ...first, play };
    } else if (ids[0] && !first) {
      this.indexes.set(ids[0], this.plays.push({ source: { app: 'csv', ids }, play }) - 1);
    } else this.plays.push({ source: { app: 'csv', ids: [this.idFor(play)] }, play });
  }

  /** An earlier release wrote no id. One is made from what a spreadsheet leaves alone, and equal plays are numbered. */
  private idFor({ date, game, seats }: WrittenPlay['play']): string {
    const players = seats.map(({ player, score }) => `${player.name} ${score}`).toSorted();
    const id = `${UNNAMED}${hashOf([date.slice(0, 16), game.title, ...players].join('\n'))}`;
    this.made.set(id, (this.made.get(id) ?? 0) + 1);
    return `${id}-${this.made.get(id)}`;
  }
}

const MATCHES = { one: 'match', many: 'matches' };

export function readCsv(bytes: Uint8Array, progress?: Progress): Promise<Result<FoundContents, string>> {
  return attempt(async () => {
    const text = textOf(bytes);
    const groups = await groupsOf(await rowsIn(text, partOf(progress, 0, 4)), partOf(progress, 1, 4));
    if (groups.length === 0) refuse('This CSV has the headings of History, but no matches under them.');
    const lacking = LACKS.map(([why]) => ({ ...MATCHES, count: 0, why }));
    const sources = new Sources();
    const pace = pacer(groups.length, partOf(progress, 2, 4));
    for (const [done, group] of groups.entries()) {
      await pace(done);
      const lack = lacking[LACKS.findIndex(([, test]) => test(group))];
      if (lack) lack.count++;
      else sources.add(playOf(group), at(group.rows, 0).raw('Id'));
    }
    const saysBest = groups.some(({ rows }) => at(rows, 0).raw('Best score'));
    const plays = saysBest ? sources.plays : withBestScores(sources.plays);
    const leftOut = [
      ...lacking,
      { ...MATCHES, count: sources.copies, why: 'with the Id and date of an earlier one in the file' },
    ];
    return { ...(await foundPlays(plays, leftOut, partOf(progress, 3, 4))), garbled: text.includes('\ufffd') };
  });
}
