// The parts of a record that only a past play has.
import { Fragment, type JSX } from 'preact';
import { at } from '../../../machines/kit/lists';
import { sameJson } from '../../../machines/kit/json';
import type { PastState } from '../../../machines/kit/past-rules';
import type { Source } from '../../../machines/kit/standing';
import type { Summary } from '../../storage/rows';
import { Card } from '../../ui/page';
import { listed, numeral } from '../../ui/words';
import { lineName } from '../summary-words';

const SOURCES: Record<Source['app'], string> = {
  logged: 'Logged afterwards',
  'bg-stats': 'Imported from BG Stats',
  bgg: 'Imported from BoardGameGeek',
  csv: 'Imported from a CSV file',
};

const COUNTS_FOR = {
  nothing: 'It is left out of the statistics.',
  plays: 'It counts among the plays and the time played, but not for wins or scores.',
};

export function PastFacts({ state, summary }: { state: PastState; summary: Summary }): JSX.Element {
  const { source, play, imported } = state;
  const starters = play.seats.flatMap(({ starts }, seat) => (starts ? at(summary.seats, seat).name : []));
  const facts = Object.entries({
    Board: play.board,
    Expansions: listed(play.expansions ?? []),
    'Went first': listed(starters),
  }).filter(([, words]) => words);
  return (
    <Card>
      <dl class="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1 empty:hidden">
        {facts.map(([term, words]) => (
          <Fragment key={term}>
            <dt class="text-muted">{term}</dt>
            <dd dir="auto" class="font-bold">
              {words}
            </dd>
          </Fragment>
        ))}
      </dl>
      <p class="text-muted">
        {SOURCES[source.app]}
        {sameJson(play, imported) ? '.' : ', and corrected since.'} {play.countsFor && COUNTS_FOR[play.countsFor]}
      </p>
    </Card>
  );
}

/** A column for each seat. With many seats it scrolls sideways. */
export function ScoreSheet({ summary: { game, lines = [], seats } }: { summary: Summary }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <Card title="Score sheet">
      <div class="overflow-x-auto" role="group" aria-label="Score sheet" tabIndex={0}>
        <table class="w-full text-right">
          <thead>
            <tr>
              <td />
              {seats.map(({ name }) => (
                <th key={name} scope="col" class="max-w-24 truncate pl-3">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ label, scores }, line) => (
              <tr key={line} class="border-t border-line">
                <th scope="row" class="max-w-40 py-1.5 text-left font-medium text-muted">
                  <bdi>{lineName(game, label)}</bdi>
                </th>
                {seats.map((_, seat) => {
                  const score = scores[seat] ?? null;
                  return (
                    <td key={seat} class="pl-3 text-lg">
                      {score === null ? '–' : numeral(score)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
