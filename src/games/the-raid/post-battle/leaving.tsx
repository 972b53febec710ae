import type { ComponentChildren } from 'preact';
import { asksFrom, type PostStep } from '../../../../machines/the-raid';
import { formSlot } from '../../../storage/forms';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import { ASK_NAMES } from '../wording/post-battle';
import { draftsUpTo, showGang, TURN_FORM, type Draft } from './drafts';
import type { Sequence } from './sequence';

type Leaves = 'step' | 'sequence';

/** Leaves a step or the whole sequence, after asking about anything typed or unanswered that would stay behind. */
export function useLeaving(
  { play, gangs, enter }: Sequence,
  step: PostStep,
): { leave: (what: Leaves) => void; sheet: ComponentChildren } {
  const draftsLeft = (what: Leaves): Draft[] => draftsUpTo(what === 'step' ? step : 'rating', play.key, gangs);
  const leftBehind = (what: Leaves): string[] => [
    ...draftsLeft(what).map(({ sentence }) => sentence),
    ...(what === 'step' ? [] : asksFrom(play.view, step, gangs)).map(
      ({ who, kind }) => `${who}: the ${ASK_NAMES[kind]} is still open.`,
    ),
  ];

  function goOn(what: Leaves, anyway: boolean): void {
    if (!enter(what === 'step' ? { type: 'next' } : { type: 'end-sequence', anyway })) return;
    for (const { discard } of draftsLeft(what)) discard();
    formSlot(play.key, TURN_FORM).set(undefined);
  }

  function goBack(): void {
    const [draft] = draftsLeft('step');
    if (draft) showGang(play.key, draft);
    if (draft && draft.step !== step) enter({ type: 'revisit', step: draft.step });
    sheets.close();
  }

  const sheets = useSheets({
    leaving: (onClose, what: Leaves) => (
      <Sheet title="Leave this undone?" onClose={onClose}>
        <ul class="grid grid-cols-1 gap-1 text-lg leading-tight">
          {leftBehind(what).map((sentence, place) => (
            <li key={place}>{sentence}</li>
          ))}
        </ul>
        <Button large look="primary" onClick={goBack}>
          Go back to it
        </Button>
        <Button onClick={() => goOn(what, true)}>Go on without it</Button>
      </Sheet>
    ),
  });
  return {
    leave: (what) => (leftBehind(what).length > 0 ? sheets.open('leaving', what) : goOn(what, false)),
    sheet: sheets.element,
  };
}
