import { minutesOf, outcomeOf } from '../../statistics/statistics';
import type { Summary } from '../../storage/rows';
import { asText, csvOf } from '../../ui/csv';
import { localStamp, playedAs, titleOf } from '../summary-words';

const HEADINGS = ['Match', 'Started', 'Minutes', 'Game', 'Player', 'Result', 'Rank', 'Score', 'Played as'];
const RESULTS = { wins: 'Win', draws: 'Draw', losses: 'Loss', abandoned: 'Abandoned', unfinished: 'Unfinished' };

/** A row for each player of each match, oldest first, in local time. */
export function historyCsv(matches: readonly Summary[]): string {
  const rows = matches
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .flatMap((match, index) =>
      match.seats.map((seat) => [
        index + 1,
        localStamp(match.startedAt),
        minutesOf(match),
        asText(titleOf(match)),
        asText(seat.name),
        RESULTS[match.status === 'finished' ? outcomeOf(seat, match) : match.status],
        seat.rank,
        seat.score,
        asText(playedAs(match.game, seat.tags)),
      ]),
    );
  return csvOf([HEADINGS, ...rows]);
}
