// Where one phone is in the sequence. On several phones, a gang can be at an earlier step than the match is.
import { openAsks, POST_BATTLE, PostStep, SEATS, type Gang, type TheRaid } from '../../../../machines/the-raid';
import { formSlot } from '../../../storage/forms';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { isApart, seatsHere } from '../table/own-phone';
import { showGang, Turn, TURN_FORM } from './drafts';

/** The form that holds the earlier step that this phone has gone back to. */
const BACK_FORM = 'back';

/** The steps in which every gang may have something to enter, although nothing asks for it. */
const FOR_EVERY_GANG: readonly PostStep[] = ['income', 'hiring', 'trading', 'advancements', 'rating'];

const upTo = (step: PostStep): PostStep[] => POST_BATTLE.slice(0, POST_BATTLE.indexOf(step) + 1);

/** The match's step. Going back into a finished sequence opens its last one. */
function matchStep({ view }: Play<TheRaid>): PostStep {
  return POST_BATTLE.find((each) => each === view.step) ?? 'rating';
}

/** Keeps this phone at an earlier step, or with none returns it to the match's. */
export function stayAt(play: Play<TheRaid>, step?: PostStep): void {
  formSlot(play.key, BACK_FORM).set(step === matchStep(play) ? undefined : step);
}

/** Shows one gang's part of a step, once the match is there or, on several phones, past it. */
export function turnTo(play: Play<TheRaid>, { step, seat }: { step: PostStep; seat: number }): void {
  showGang(play.key, { step: isApart(play) ? matchStep(play) : step, seat });
  if (isApart(play)) stayAt(play, step);
}

/** Goes back to an earlier step. A gang on a phone of its own goes alone, and the other stays where it is. */
export function revisit(play: Play<TheRaid>, step: PostStep): boolean {
  if (!isApart(play)) return play.submit({ type: 'revisit', step }).ok;
  stayAt(play, step);
  return play.view.step !== 'applied' || play.submit({ type: 'revisit', step: 'rating' }).ok;
}

/** The step that this phone shows, and whose gang. */
export function usePlace(play: Play<TheRaid>, gangs: readonly Gang[]): { step: PostStep; seat: number } {
  const now = matchStep(play);
  const turn = useForm(play.key, TURN_FORM, Turn).value;
  const back = useForm(play.key, BACK_FORM, PostStep).value;
  const chosen = turn?.step === now ? turn.seat : undefined;
  if (!isApart(play)) return { step: now, seat: chosen ?? play.seat ?? openAsks(play.view, now, gangs)[0]?.seat ?? 0 };
  const seat = chosen ?? seatsHere(play)[0] ?? 0;
  const isDue = (step: PostStep): boolean => openAsks(play.view, step, gangs).some((ask) => ask.seat === seat);
  return { step: upTo(now).find((step) => step === back || isDue(step)) ?? now, seat };
}

/** The seats that have a part in the match's step, or a question left from an earlier one. */
export function seatsAtWork(play: Play<TheRaid>, gangs: readonly Gang[]): number[] {
  const { view } = play;
  const now = matchStep(play);
  const parts = [
    ...upTo(now).flatMap((step) => openAsks(view, step, gangs)),
    ...view.outcomes.filter(({ step }) => step === now),
  ];
  const holdsCaptive = (seat: number): boolean =>
    now === 'captives' && !!gangs[1 - seat]?.fighters.some(({ captured, dead }) => captured && !dead);
  return SEATS.filter(
    (seat) => FOR_EVERY_GANG.includes(now) || holdsCaptive(seat) || parts.some((each) => each.seat === seat),
  );
}
