import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Own } from '../../../../machines/own';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { useSheets } from '../../../ui/use-sheets';
import { listed } from '../../../ui/words';
import type { Play } from '../../game';
import { ScoreSheet, ScoreTable } from '../table/score-sheet';
import { TargetQuestion } from '../table/target-question';
import { tiebreakWords } from '../wording/definition';

/** The whole score sheet, and each tiebreak that decided a place. */
export function Outcome({ play }: { play: Play<Own> }): JSX.Element {
  const { view } = play;
  const { definition, seats, step, declared } = view;
  const sheets = useSheets({ score: (onClose) => <ScoreSheet play={play} onClose={onClose} /> });
  const ties = [...definition.tiebreaks.keys()].flatMap((rule) => {
    const parted = seats.filter(({ tiebreak }) => tiebreak === rule).toSorted((a, b) => a.rank - b.rank);
    const words = tiebreakWords(definition, at(definition.tiebreaks, rule));
    return parted.length > 0 && step === 'finished' && !declared
      ? `A tiebreak placed ${listed(parted.map(({ name }) => name))}: ${words}.`
      : [];
  });
  if (definition.scores.length === 0 && ties.length === 0) return <></>;
  return (
    <Card title={definition.name}>
      {view.question && <TargetQuestion play={play} asked={view.question} />}
      {ties.map((sentence) => (
        <p key={sentence} class="text-lg leading-tight">
          {sentence}
        </p>
      ))}
      <ScoreTable view={view} />
      {step === 'finished' && definition.fields.length > 0 && (
        <Button onClick={() => sheets.open('score')}>Correct a figure</Button>
      )}
      {sheets.element}
    </Card>
  );
}
