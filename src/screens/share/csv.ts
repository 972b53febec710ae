import { harmless } from '../../../machines/kit/names';
import { findGame } from '../../games/registry';
import { minutesOf, outcomeOf } from '../../match/statistics';
import type { Summary } from '../../storage/rows';
import { localStamp } from '../summary-words';

const HEADINGS = ['Match', 'Started', 'Minutes', 'Game', 'Player', 'Result', 'Rank', 'Score', 'Played as'];
const RESULTS = { wins: 'Win', draws: 'Draw', losses: 'Loss', abandoned: 'Abandoned', unfinished: 'Unfinished' };

const FORMULA = /^([\t\r]|\s*[=+@-])/;
const CONSTANT = /^\s*(true|false|#[\w/]+[!?]?)\s*$/i;
/** The letters that a date, a time or a number can have. */
const MONTH_OR_MARK =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|(?<=\d\s?)([ap]m?|[et](?=[+-]?\d))/gi;

/** A leading apostrophe keeps a spreadsheet from running players' text as a formula, or reading it as a number or date. */
function asText(typed: string): string {
  const text = harmless(typed);
  const isFigure = /\p{Nd}/u.test(text) && !/\p{L}/u.test(text.replace(MONTH_OR_MARK, ''));
  return isFigure || FORMULA.test(text) || CONSTANT.test(text) ? `'${text}` : text;
}

function cell(value: string | number | null): string {
  const text = String(value ?? '');
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each player of each match, oldest first, in local time. The BOM tells Excel that it is UTF-8. */
export function historyCsv(matches: readonly Summary[]): string {
  const rows = matches
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .flatMap((match, index) =>
      match.seats.map((seat) => [
        index + 1,
        localStamp(match.startedAt),
        minutesOf(match),
        asText(findGame(match.game)?.title ?? match.game),
        asText(seat.name),
        RESULTS[match.status === 'finished' ? outcomeOf(seat, match) : match.status],
        seat.rank,
        seat.score,
        asText(seat.tags.join(' & ')),
      ]),
    );
  return `\ufeff${[HEADINGS, ...rows].map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
