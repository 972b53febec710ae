import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { PhaseBar } from '../../../table/phase-bar';
import type { Play } from '../../game';
import { help } from '../wording/help';
import { missingEntries, useSavedGangs } from './sheet-status';
import { useReveal } from './use-reveal';

/** Its large button opens the boxes after a declared result, and applies a campaign's rewards. */
export function ResultBar({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { view } = play;
  const reveal = useReveal(play);
  const apply = { label: 'Apply to both gangs', run: () => play.submit({ type: 'apply' }) };
  const next = view.due.afterResult && { reveal, apply }[view.due.afterResult];
  const [first, ...rest] = missingEntries({ play, saved: useSavedGangs(view) ?? [] });
  const more = rest.length > 0 ? `, and ${rest.length} more` : '';
  const sheet = first ? `Not entered: ${first}${more}` : 'The sheet is complete';
  const reminder = next === apply ? sheet : 'Undo still works';
  return (
    <>
      <PhaseBar reminder={reminder} help={help(view)} next={next} />
      {reveal.sheet}
    </>
  );
}
