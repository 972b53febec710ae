import { LockOpen } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { cleanName } from '../../../../machines/kit/names';
import type { TheRaid } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import type { Play } from '../../game';
import { useManifestForm, useReasonForm, useRecruitForm } from '../table/forms';
import { manifestHere } from '../table/manifest/held';
import { ManifestSheet } from '../table/manifest/manifest-sheet';
import { mayEnterFor, playerName, seatsHere } from '../table/own-phone';
import type { SheetProps } from '../table/props';
import { gangName } from '../wording/names';

interface Reveal {
  readonly label: string;
  readonly run: () => void;
  readonly sheet: ComponentChildren;
}

/** A sentence for each thing that was typed but never entered, and that the reveal would leave behind. */
function useUnfinished(play: Play<TheRaid>): string[] {
  const recruit = useRecruitForm(play).value?.card;
  const reasons = [useReasonForm(play, 0), useReasonForm(play, 1)].map(({ value = '' }) => cleanName(value));
  return [
    recruit &&
      `${recruit.name ?? 'A new fighter'} was never added to the battle. To add them, Undo back into the battle and choose Add a fighter in the menu.`,
    ...reasons.map((reason, seat) => reason && `${gangName(play.view, seat)} has no points yet for “${reason}”.`),
  ].flatMap((each) => each || []);
}

function Confirm({ play, onClose, onManifest }: SheetProps & { onManifest: () => void }): JSX.Element {
  const { scenario } = play.view;
  const isChanged = useManifestForm(play).value !== undefined;
  return (
    <Sheet title={scenario ? 'Count the points without this?' : 'Show what was in the boxes?'} onClose={onClose}>
      {useUnfinished(play).map((sentence) => (
        <p key={sentence} class="text-lg text-warn">
          {sentence}
        </p>
      ))}
      {isChanged && (
        <>
          <p class="text-lg text-warn">A change to the manifest was never sealed, so it won’t count.</p>
          <Button look="tinted" onClick={onManifest}>
            Finish the change
          </Button>
        </>
      )}
      {!scenario && (
        <p class="text-lg">
          Both players will see the manifest. Undo can shut the boxes again, but it can’t make anyone forget.
        </p>
      )}
      <Button
        look="primary"
        large
        onClick={() => play.submit({ type: 'reveal', ...manifestHere(play) }).ok && onClose()}
      >
        <LockOpen size={22} /> {scenario ? 'Yes, count them' : 'Yes, reveal them'}
      </Button>
      <Button onClick={onClose}>Not yet</Button>
    </Sheet>
  );
}

/** Opening the boxes. Undo can't make anyone forget a secret, so this step always asks first. */
export function useReveal(play: Play<TheRaid>): Reveal {
  const sheets = useSheets(
    {
      manifest: (onClose) => <ManifestSheet play={play} onClose={onClose} />,
      confirm: (onClose): JSX.Element => (
        <Confirm play={play} onClose={onClose} onManifest={() => sheets.open('manifest')} />
      ),
    },
    ['manifest'],
  );
  const { hasManifest, scenario, defender } = play.view;
  const isUnfinished = useUnfinished(play).length > 0;
  const count = (): void => (isUnfinished ? sheets.open('confirm') : void play.submit({ type: 'reveal' }));
  if (scenario) return { label: 'Count the points', run: count, sheet: sheets.element };
  const isOwn = mayEnterFor(play, defender);
  if (isOwn && manifestHere(play))
    return { label: 'Reveal the boxes', run: () => sheets.open('confirm'), sheet: sheets.element };
  const writing = hasManifest ? 'Enter the manifest again' : 'Write the manifest';
  return {
    label: isOwn && seatsHere(play).includes(defender) ? writing : `Waiting for ${playerName(play, defender)}`,
    run: () => sheets.open('manifest'),
    sheet: sheets.element,
  };
}
