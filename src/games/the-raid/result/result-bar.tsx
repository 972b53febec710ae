import type { JSX } from 'preact';
import { PhaseBar } from '../../../table/phase-bar';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import { listed } from '../../../ui/words';
import type { PlayProps } from '../table/props';
import { help } from '../wording/help';
import { missingAnswers, unclaimed, useSavedGangs } from './sheet-status';
import { useReveal } from './use-reveal';

const APPLY = { type: 'apply', sequence: true } as const;

/** Its large button opens the boxes after a declared result, and applies a campaign's rewards. */
export function ResultBar({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const reveal = useReveal(play);
  const saved = useSavedGangs(view) ?? [];
  const owed = unclaimed({ play, saved });
  const sheets = useSheets({
    unclaimed: (onClose) => (
      <Sheet title="Leave the Diversity Incentive?" onClose={onClose}>
        <p class="text-lg">
          These gangs have never met, which is worth D3 Reputation or D3+1 XP to each. It is unclaimed by {listed(owed)}
          .
        </p>
        <Button large look="primary" onClick={onClose}>
          Go back and claim it
        </Button>
        <Button onClick={() => play.submit(APPLY)}>Go on without it</Button>
      </Sheet>
    ),
  });
  const apply = {
    label: 'Apply to both gangs',
    run: () => (owed.length > 0 && play.preview(APPLY).ok ? sheets.open('unclaimed') : play.submit(APPLY)),
  };
  const next = view.due.afterResult && { reveal, apply, sequence: undefined }[view.due.afterResult];
  const [first, ...rest] = missingAnswers({ play, saved });
  const more = rest.length > 0 ? `, and ${rest.length} more` : '';
  const sheet = first ? `Not entered: ${first}${more}` : 'The sheet is complete';
  const reminder = next === apply ? sheet : 'Undo still works';
  return (
    <>
      <PhaseBar reminder={reminder} help={help(view)} next={next} />
      {reveal.sheet}
      {sheets.element}
    </>
  );
}
