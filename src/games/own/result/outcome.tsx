import type { JSX } from 'preact';
import type { Own } from '../../../../machines/own';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { useSheets } from '../../../ui/use-sheets';
import type { Play } from '../../game';
import { PlayerCorrections } from '../table/players';
import { ScoreSheet, useScoreSheet } from '../table/sheet';
import { Grid } from '../table/sheet/grid';

/** The whole score sheet, on which any figure can still be corrected. */
export function Outcome({ play }: { play: Play<Own> }): JSX.Element {
  const { view } = play;
  const { definition, step } = view;
  const sheets = useSheets({ score: (onClose) => <ScoreSheet play={play} onClose={onClose} /> });
  const open = useScoreSheet(play, sheets, step === 'finished');
  const hasSheet = definition.scores.length > 0 || definition.fields.length > 0;
  const canCorrect = step === 'finished' && definition.fields.length > 0 && play.seat !== null;
  if (!hasSheet) return <PlayerCorrections play={play} />;
  return (
    <Card title={definition.name}>
      <Grid view={view} class="-mx-2" onTap={canCorrect ? open : undefined} />
      {canCorrect && <Button onClick={() => open()}>Correct a figure</Button>}
      <PlayerCorrections play={play} />
      {sheets.element}
    </Card>
  );
}
