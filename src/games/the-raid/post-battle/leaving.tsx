import type { ComponentChildren } from 'preact';
import { asksFrom, SEATS, type PostStep } from '../../../../machines/the-raid';
import { formSlot } from '../../../storage/forms';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import { playerName, seatsHere } from '../table/own-phone';
import { ASK_NAMES } from '../wording/post-battle';
import { draftsUpTo, TURN_FORM, type Draft } from './drafts';
import { revisit, stayAt, turnTo } from './place';
import type { Sequence } from './sequence';

type Leaves = 'step' | 'sequence';

/** Leaves a step or the whole sequence, after asking about anything typed or unanswered that would stay behind. */
export function useLeaving(
  { play, gangs, enter }: Sequence,
  step: PostStep,
  leaveStep: () => void,
): { leave: (what: Leaves) => void; sheet: ComponentChildren } {
  const others = SEATS.filter((seat) => !seatsHere(play).includes(seat));
  const draftsLeft = (what: Leaves): Draft[] => draftsUpTo(what === 'step' ? step : 'rating', play.key, gangs);
  const leftBehind = (what: Leaves): string[] => [
    ...draftsLeft(what).map(({ sentence }) => sentence),
    ...(what === 'step' ? [] : asksFrom(play.view, step, gangs)).map(
      ({ who, kind }) => `${who}: the ${ASK_NAMES[kind]} is still open.`,
    ),
    ...(what === 'step' ? [] : others).map((seat) => `This ends the sequence for ${playerName(play, seat)} too.`),
  ];

  function goOn(what: Leaves, anyway: boolean): void {
    if (what === 'step') leaveStep();
    else if (enter({ type: 'end-sequence', anyway })) stayAt(play);
    else return;
    for (const { discard } of draftsLeft(what)) discard();
    formSlot(play.key, TURN_FORM).set(undefined);
    sheets.close();
  }

  function goBack(): void {
    const [draft] = draftsLeft('step');
    if (draft) turnTo(play, draft);
    if (draft && draft.step !== step) revisit(play, draft.step);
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
