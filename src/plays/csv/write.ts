// History as CSV.
import { outcomeOf, sidesOf, type Seat } from '../../../machines/kit/standing';
import type { Detailed } from '../../match/details';
import { isGuest } from '../../players/profiles';
import { localStamp, playedAs, titleOf } from '../../screens/summary-words';
import type { Summary } from '../../storage/rows';
import { asText, csvOf } from '../../ui/csv';
import { idsOf } from '../identity';
import { COLUMNS, type Column } from './columns';

type Cells = Partial<Record<Column, string | number | null | undefined>>;

const RESULTS = {
  win: 'Win',
  draw: 'Draw',
  loss: 'Loss',
  abandoned: 'Abandoned',
  unfinished: 'Unfinished',
  finished: '',
};

const tick = (isSet: boolean | undefined): string => (isSet ? 'Yes' : '');

function matchCells(match: Detailed, ids: readonly string[]): Cells {
  const { game, variant, past } = match;
  return {
    Started: match.date ?? localStamp(match.startedAt),
    Minutes: match.minutes,
    Game: asText(titleOf(match)),
    Result: RESULTS[match.status],
    'Cut short': tick(match.cutShort),
    Place: asText(match.place ?? ''),
    Note: asText(match.note ?? ''),
    'Finished early': tick(match.early),
    'Best score': variant && (variant.best ?? 'none'),
    Plays: past?.quantity,
    'Counts for': past?.countsFor,
    'Game id': asText(variant ? `${game}/${variant.id}` : game),
    'BGG id': past?.bggId,
    Id: asText(ids.join(' ')),
  };
}

function seatCells({ game, seats, status, lines = [] }: Summary, seat: Seat, index: number): Cells {
  return {
    Player: asText(seat.name),
    Result: RESULTS[outcomeOf(seats, seat) ?? status],
    Rank: seat.rank,
    Score: seat.score,
    'Played as': asText(playedAs(game, seat.tags)),
    Team: seat.team === undefined ? null : sidesOf(seats).findIndex((side) => side.includes(index)) + 1,
    Partial: tick(seat.partial),
    Lines: asText(lines.map(({ label, scores }) => `${label}: ${scores[index] ?? '-'}`).join('; ')),
    Guest: tick(isGuest(seat.playerId)),
  };
}

/**
 * A row for each player of each match, oldest first, in local time. A play without players has one row. `stored` has the
 * same matches without what players have edited, which their ids don't depend on.
 */
export function historyCsv(matches: readonly Detailed[], stored: readonly Summary[] = matches): string {
  const ids = new Map(stored.map((summary) => [summary.id, idsOf(summary)]));
  const rows = matches
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .flatMap((match, index) => {
      const shared: Cells = { Match: index + 1, ...matchCells(match, ids.get(match.id) ?? []) };
      const seats = match.seats.map((seat, place) => ({ ...shared, ...seatCells(match, seat, place) }));
      return (seats.length > 0 ? seats : [shared]).map((cells) => COLUMNS.map((column) => cells[column] ?? null));
    });
  return csvOf([[...COLUMNS], ...rows]);
}
