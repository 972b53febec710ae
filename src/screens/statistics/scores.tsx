import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../machines/kit/lists';
import {
  lineMeans,
  meanOf,
  scoreFigures,
  scoresBySheet,
  type LineMeans,
  type Mean,
  type Scores,
} from '../../statistics/scores';
import { Card } from '../../ui/page';
import { numeral } from '../../ui/words';
import { lineName, sideName, when } from '../summary-words';
import { Facts, type Fact } from './facts';
import { Ranking, type Row } from './ranking';
import { amount, amountOf, unitName } from './words';

/** A sheet is read whole, unless it is longer than this. */
const MOST_LINES = 20;

function meanFact(label: string, mean: Mean): Fact | undefined {
  const value = meanOf(mean);
  return value === undefined
    ? undefined
    : { label, figure: amount(value), detail: `of ${amountOf(mean.count, 'score')}` };
}

/** "Imported sheet, last used Sun 3 May 2026". */
function sheetName({ all }: Scores): string {
  const { match } = at(all, all.length - 1);
  return `${match.past ? 'Imported sheet' : 'Sheet scored here'}, last used ${unitName('day', match.startedAt)}`;
}

function Lines({ game, lines }: { game: string; lines: readonly LineMeans[] }): JSX.Element {
  const size = (mean: Mean): number => Math.abs(meanOf(mean) ?? 0);
  const top = lines.reduce((most, { mean, winning }) => Math.max(most, size(mean), size(winning)), 0) || 1;
  function row({ label, mean, winning }: LineMeans): Row {
    const winners = meanOf(winning);
    return {
      id: label,
      name: lineName(game, label),
      figure: amount(meanOf(mean) ?? 0),
      detail: `Of ${amountOf(mean.count, 'score')}`,
      aside: winners === undefined ? undefined : `${amount(winners)} in wins`,
      bar: { share: size(mean) / top, mark: winners === undefined ? undefined : size(winning) / top },
    };
  }
  return <Ranking items={lines} row={row} few={MOST_LINES} />;
}

/** The best and average scores of one game, and the average of each line of its sheet. */
export function ScoreCards({ scores }: { scores: Scores }): JSX.Element | null {
  const figures = useMemo(() => scoreFigures(scores), [scores]);
  const sheets = useMemo(
    () =>
      scoresBySheet(scores)
        .map((sheet) => ({ name: sheetName(sheet), lines: lineMeans(sheet) }))
        .filter(({ lines }) => lines.length > 0),
    [scores],
  );
  if (!figures) return null;
  const { record, mean, winning } = figures;
  const { game, variant, title, startedAt } = record.match;
  return (
    <>
      <Card title={scores.best === 'lowest' ? 'Scores: the lowest wins' : 'Scores'}>
        <p class="text-lg">
          Best score: <b class="text-2xl text-tint">{numeral(record.score)}</b>, by <bdi>{sideName(record)}</bdi>
          {!variant && title && `, in ${title}`}
        </p>
        <p class="-mt-3 text-sm text-muted">{when(startedAt)}</p>
        <Facts facts={[meanFact('Average score', mean), meanFact('Average winning score', winning)]} />
      </Card>
      {sheets.flatMap(({ lines }) => lines).length > 1 && (
        <Card title="Average of each line">
          {sheets.map(({ name, lines }, index) => (
            <Fragment key={index}>
              {sheets.length > 1 && <h3 class="font-bold text-muted">{name}</h3>}
              <Lines game={game} lines={lines} />
            </Fragment>
          ))}
        </Card>
      )}
    </>
  );
}
