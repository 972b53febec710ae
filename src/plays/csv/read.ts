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
const MOST_IDS = 20;
const MOST_ROLES = 20;

/** The rows of one match. Each repeats what holds for the whole match. */
interface Group {
  readonly date: string;
  readonly rows: Row[];
}

/** A match's rows needn't be together, as a spreadsheet may have sorted them. */
function groupsOf(rows: readonly Row[]): Group[] {
  const groups = new Map<string, Group>();
  for (const [index, date] of datesOf(rows).entries()) {
    const row = at(rows, index);
    const key = [row.raw('Match'), date, row.raw('Game'), row.raw('Id')].join('\n');
    const group = groups.get(key) ?? { date, rows: [] };
    group.rows.push(row);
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
  const words = row.text('Played as', MOST_ROLES * PAST_LIMITS.title)?.split(' & ', MOST_ROLES) ?? [];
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

/** An earlier release wrote no id. One is made from what a spreadsheet leaves alone, and `made` counts equal plays. */
function idFor({ date, game, seats }: WrittenPlay['play'], made: Map<string, number>): string {
  const players = seats.map(({ player, score }) => `${player.name} ${score}`).toSorted();
  const id = `${UNNAMED}${hashOf([date.slice(0, 16), game.title, ...players].join('\n'))}`;
  made.set(id, (made.get(id) ?? 0) + 1);
  return `${id}-${made.get(id)}`;
}

const hasNoResult = ({ rows }: Group): boolean => rows.some(isSeat) && rows.every((row) => !row.raw('Result'));

const LACKS: readonly (readonly [why: string, test: (group: Group) => boolean])[] = [
  ['unfinished, which only a backup can bring', ({ rows }) => at(rows, 0).word('Result', RESULTS) === 'unfinished'],
  ['with nothing under Result', hasNoResult],
  [`with more than ${PAST_LIMITS.seats} players`, ({ rows }) => rows.length > PAST_LIMITS.seats],
];

export function readCsv(bytes: Uint8Array, progress?: Progress): Promise<Result<FoundContents, string>> {
  return attempt(async () => {
    const text = textOf(bytes);
    const groups = groupsOf(rowsIn(text));
    if (groups.length === 0) refuse('This CSV has the headings of History, but no matches under them.');
    const leftOut = LACKS.map(([why]) => ({ count: 0, one: 'match', many: 'matches', why }));
    const [plays, made, pace] = [
      [] as WrittenPlay[],
      new Map<string, number>(),
      pacer(groups.length, partOf(progress, 0, 2)),
    ];
    for (const [done, group] of groups.entries()) {
      await pace(done);
      const lack = leftOut[LACKS.findIndex(([, test]) => test(group))];
      if (lack) {
        lack.count++;
        continue;
      }
      const play = playOf(group);
      const ids = at(group.rows, 0)
        .raw('Id')
        .split(' ', MOST_IDS)
        .filter((id) => ID.test(id));
      plays.push({ source: { app: 'csv', ids: ids.length > 0 ? ids : [idFor(play, made)] }, play });
    }
    const saysBest = groups.some(({ rows }) => at(rows, 0).raw('Best score'));
    const found = await foundPlays(saysBest ? plays : withBestScores(plays), leftOut, partOf(progress, 1, 2));
    return { ...found, garbled: text.includes('\ufffd') };
  });
}
