import { findGame } from '../../games/registry';
import { minutesOf, outcomeOf } from '../../match/statistics';
import type { Summary } from '../../storage/rows';
import { timestamp } from './bg-stats';

const HEADINGS = ['Match', 'Started', 'Minutes', 'Game', 'Player', 'Result', 'Rank', 'Score', 'Played as'];
const RESULTS = { wins: 'Win', draws: 'Draw', losses: 'Loss', abandoned: 'Abandoned', unfinished: 'Unfinished' };

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
function cell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^([\t\r]|\s*[=+@-])/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each player of each match, oldest first, in local time. The BOM tells Excel that it is UTF-8. */
export function historyCsv(matches: readonly Summary[]): string {
  const rows = matches
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .flatMap((match, index) =>
      match.seats.map((seat) => [
        index + 1,
        timestamp(match.startedAt - new Date(match.startedAt).getTimezoneOffset() * 60_000),
        minutesOf(match),
        findGame(match.game)?.title ?? match.game,
        seat.name,
        RESULTS[match.status === 'finished' ? outcomeOf(seat, match) : match.status],
        seat.rank,
        seat.score,
        seat.tags.join(' & '),
      ]),
    );
  return `\ufeff${[HEADINGS, ...rows].map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
