import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Own } from '../../../../machines/own';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { useSheets } from '../../../ui/use-sheets';
import { listed } from '../../../ui/words';
import type { Play } from '../../game';
import { PlayerCorrections } from '../table/players';
import { OpenQuestion } from '../table/questions';
import { ScoreSheet, ScoreTable } from '../table/score-sheet';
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
  if (definition.scores.length === 0 && ties.length === 0) return <PlayerCorrections play={play} />;
  return (
    <Card title={definition.name}>
      <OpenQuestion play={play} />
      {ties.map((sentence) => (
        <p key={sentence} class="text-lg leading-tight">
          {sentence}
        </p>
      ))}
      <ScoreTable view={view} />
      {step === 'finished' && definition.fields.length > 0 && (
        <Button onClick={() => sheets.open('score')}>Correct a figure</Button>
      )}
      <PlayerCorrections play={play} />
      {sheets.element}
    </Card>
  );
}
