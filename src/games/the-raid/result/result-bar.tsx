import type { JSX } from 'preact';
import { SEATS } from '../../../../machines/the-raid';
import { PhaseBar } from '../../../table/phase-bar';
import { useReady } from '../../../table/ready';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import type { PlayProps } from '../table/props';
import { help } from '../wording/help';
import { missingAnswers, useSavedGangs, warnings } from './sheet-status';
import { useReveal } from './use-reveal';

const APPLY = { type: 'apply', sequence: true } as const;

/** Its large button opens the boxes after a declared result, and applies a campaign's rewards. */
export function ResultBar({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const reveal = useReveal(play);
  const saved = useSavedGangs(view) ?? [];
  const cautions = warnings({ play, saved });
  const [first, ...rest] = missingAnswers({ play, saved });
  const sheets = useSheets({
    warnings: (onClose) => (
      <Sheet title={first ? 'Apply an unfinished sheet?' : 'Apply it, debt and all?'} onClose={onClose}>
        {cautions.map((sentence) => (
          <p key={sentence} class="text-lg">
            {sentence}
          </p>
        ))}
        <Button large look="primary" onClick={onClose}>
          Go back to the sheet
        </Button>
        <Button onClick={() => play.submit(APPLY).ok && onClose()}>
          {first ? 'Go on without it' : 'Apply it anyway'}
        </Button>
      </Sheet>
    ),
  });
  const apply = {
    label: 'Apply to both gangs',
    run: () => (cautions.length > 0 && play.preview(APPLY).ok ? sheets.open('warnings') : play.submit(APPLY)),
  };
  const isDue = view.due.afterResult === 'apply';
  const ready = useReady(play, { step: 'rewards', seats: isDue ? SEATS : [], next: apply });
  const next = view.due.afterResult && { reveal, apply: ready.next, sequence: undefined }[view.due.afterResult];
  const more = rest.length > 0 ? `, and ${rest.length} more` : '';
  const sheet = first ? `Not entered: ${first}${more}` : 'The sheet is complete';
  const reminder = isDue ? (ready.reminder ?? sheet) : 'Undo still works';
  return (
    <>
      <PhaseBar reminder={reminder} help={help(view)} next={next} />
      {reveal.sheet}
      {sheets.element}
      {ready.element}
    </>
  );
}
