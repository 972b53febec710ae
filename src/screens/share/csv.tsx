import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { outcomeOf, sidesOf } from '../../../machines/kit/standing';
import type { SeatedMatch } from '../../players/people';
import { readRegister } from '../../statistics/register';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { asText, csvOf } from '../../ui/csv';
import { notify } from '../../ui/notices';
import { offerFile } from '../../ui/share';
import { count } from '../../ui/words';
import { localStamp, playedAs, titleOf } from '../summary-words';

const HEADINGS = [
  'Match',
  'Started',
  'Minutes',
  'Game',
  'Player',
  'Result',
  'Rank',
  'Score',
  'Played as',
  'Team',
  'Partial',
  'Cut short',
];
const RESULTS = {
  win: 'Win',
  draw: 'Draw',
  loss: 'Loss',
  abandoned: 'Abandoned',
  unfinished: 'Unfinished',
  finished: '',
};

/** A row for each player of each match, oldest first, in local time. */
export function historyCsv(matches: readonly Summary[]): string {
  const rows = matches
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .flatMap((match, index) =>
      match.seats.map((seat, place) => [
        index + 1,
        localStamp(match.startedAt),
        match.minutes ?? null,
        asText(titleOf(match)),
        asText(seat.name),
        RESULTS[outcomeOf(match.seats, seat) ?? match.status],
        seat.rank,
        seat.score,
        asText(playedAs(match.game, seat.tags)),
        seat.team === undefined ? null : sidesOf(match.seats).findIndex((side) => side.includes(place)) + 1,
        seat.partial ? 'Yes' : null,
        match.cutShort ? 'Yes' : null,
      ]),
    );
  return csvOf([HEADINGS, ...rows]);
}

/** Picks the matches that History's search and filters find. */
type Narrow = (matches: readonly SeatedMatch[]) => SeatedMatch[];

async function exportCsv(narrow: Narrow): Promise<void> {
  const register = await readRegister({});
  const matches = narrow(register.matches);
  if (matches.length === 0) return notify('There is nothing to export. Samples are left out.');
  const file = new File([historyCsv(matches)], 'roundkeeper-history.csv', { type: 'text/csv' });
  return offerFile(file, `Exported ${count(matches.length, 'match', 'matches')}.`);
}

export function CsvButton({ narrow }: { narrow: Narrow }): JSX.Element {
  const failed = (error: unknown): void => notify(`The stored matches can’t be read. ${String(error)}`);
  return (
    <Button onClick={() => void exportCsv(narrow).catch(failed)}>
      <Download size={20} /> Export as CSV
    </Button>
  );
}
