// On two phones, the card that a player names is kept out of the log until both have named theirs. In a Turn it is the
// card revealed, and in the Build step it is the added card if that has an Instant bonus, or else null.
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { Whole } from '../../../../machines/kit/events';
import { sameJson } from '../../../../machines/kit/json';
import { at } from '../../../../machines/kit/lists';
import {
  cardsInUse,
  isNextCardKnown,
  isSameCard,
  Play as CardPlay,
  proposals,
  Seat,
  seatOf,
  SEATS,
  type Card,
  type TagTeam,
  type View,
} from '../../../../machines/tag-team';
import { notify } from '../../../ui/notices';
import { useForm, useText } from '../../../ui/use-form';
import type { Play } from '../../game';
import { usePost } from '../../use-post';
import { useSecretChoice, type SecretChoice } from './use-secret-choice';

const Named = v.nullable(CardPlay);

/** How far a phone has got with a step. */
const Progress = v.object({
  step: v.string(),
  /** Its choice is open. It needs no entry if the log would supply that card anyway. */
  entered: v.optional(v.picklist(['in-log', 'no-entry'])),
  /** Its player has tapped the large button and is waiting, or has gone back on that, or it has taken the step. */
  advance: v.optional(v.picklist(['waiting', 'withdrawn', 'taken'])),
  /** How often its player has changed their mind since tapping that. */
  changes: v.optional(Whole),
  /** A seat whose card is still only on its own phone. */
  unopened: v.optional(Seat),
});
export type Progress = v.InferOutput<typeof Progress>;

/** `isBusy`: its player is still choosing or adjusting, or their next card isn't the log's copy of it. */
const Posted = v.object({ ...Progress.entries, isBusy: v.boolean() });

export function stepKey({ step, clock, entry }: View): string {
  return [step, clock.round, ...(step === 'fight' ? [clock.turn, entry] : [])].join();
}

interface Choosing {
  readonly choice: SecretChoice<CardPlay | null>;
  readonly progress: Progress | undefined;
  update(this: void, change: Partial<Progress>): void;
}

/** This phone's choice in the present step. If the Fight moves on without it, `UnplayedCard` says so. */
export function useChoosing(play: Play<TagTeam>): Choosing {
  const step = stepKey(play.view);
  const choice = useSecretChoice(play, 'card', step, Named);
  const form = useForm(play.key, 'progress', Progress);
  const progress = form.value?.step === step ? form.value : undefined;
  const unplayed = useText(play.key, 'unplayed');
  const { outdated } = choice;
  const isOutdated = outdated !== undefined || form.value !== progress;

  useEffect(() => {
    if (!isOutdated) return;
    const wasPlayed = play.view.lastTurn?.cards?.plays.some((each) => sameJson(each, outdated));
    if (outdated && !form.value?.entered && !wasPlayed) unplayed.set(outdated.card.name);
    if (outdated !== undefined) choice.withdraw();
    if (!progress) form.discard();
  }, [isOutdated]);

  // One tap may make several changes before the next render.
  let latest = progress;
  return { choice, progress, update: (change) => form.set((latest = { ...latest, ...change, step })) };
}

export interface NamedCard extends Omit<Choosing, 'choice'> {
  /** This phone's choice, while it is still secret. */
  readonly secret: CardPlay | null | undefined;
  /** Whether a seat has named its card, in secret or not. */
  hasNamed(this: void, seat: number): boolean;
  isOpen(this: void, seat: number): boolean;
  /** Whether the step has to wait for a seat. */
  isAwaited(this: void, seat: number): boolean;
  progressOf(this: void, seat: number): Progress | undefined;
  name(this: void, card: CardPlay | null): void;
  /** False if it is too late. */
  takeBack(this: void): boolean;
  /** Opens a card without waiting for the other. */
  enter(this: void, card: CardPlay | null): void;
}

/** `isChoosing` says whether this phone's player is at the grid or adjusting. `onLost` asks for a seat's card again. */
export function useNamedCard(
  play: Play<TagTeam>,
  own: Card[],
  isChoosing: boolean,
  onLost: (seat: number) => void,
): NamedCard {
  const { view, phones } = play;
  const { choice, progress, update } = useChoosing(play);
  const [step, seat, isBuilding] = [stepKey(view), phones?.seat ?? undefined, view.step === 'build'];
  const offered = (cards: Card[], to: number): CardPlay | null => at(proposals(view, cards), to).card;
  const suppliedTo = (to: number): CardPlay | null => offered(cardsInUse(view, own, SEATS), to);

  const isEdited = seat !== undefined && own.length > 0 && !sameJson(offered(own, seat), suppliedTo(seat));
  const isBusy =
    seat !== undefined && (isChoosing || progress?.advance === 'withdrawn' || (isEdited && !progress?.entered));
  usePost(phones, 'progress', progress || isBusy ? { ...progress, step, isBusy } : undefined);

  function progressOf(other: number): v.InferOutput<typeof Posted> | undefined {
    const posted = other === seat ? { ...progress, step, isBusy } : phones?.read(other, 'progress', Posted);
    return posted?.step === step ? posted : undefined;
  }

  const isInLog = (each: number): boolean =>
    isBuilding
      ? view.instants.some((instant) => instant.round === view.clock.round && instant.seat === each)
      : Boolean(view.decks[each]?.picked);
  const isOpen = (each: number): boolean => isInLog(each) || progressOf(each)?.entered === 'no-entry';
  const isSecret = seat !== undefined && !choice.opened && !progress?.entered && !SEATS.some(isOpen);

  // A card that has been edited since it was named is played as it is now.
  const named = progress?.entered ? undefined : choice.own?.value;
  const secret = named && { ...named, card: own.find((card) => isSameCard(card, named.card)) ?? named.card };

  // The effect below and the large button may both come to enter the card before the next render.
  let hasEntered = false;
  function enter(card: CardPlay | null): void {
    if (hasEntered) return;
    hasEntered = true;
    const needsEntry = card !== null && (isBuilding || !sameJson(card, suppliedTo(seatOf(card.place))));
    update({ entered: needsEntry ? 'in-log' : 'no-entry' });
    if (!needsEntry) return;
    play.submit(isBuilding ? { type: 'instant', play: card } : { type: 'pick', seat: seatOf(card.place), play: card });
  }

  // It is entered once, so Undo takes it back for good. This also enters a card that was named before sharing stopped.
  const isOpening = secret !== undefined && !isSecret;
  useEffect(() => {
    if (isOpening) enter(secret);
  }, [isOpening]);

  const unopened = phones?.remoteSeats.find((each) => choice.hasChosen(each) && !isOpen(each));
  useEffect(() => {
    const lost = progress?.unopened;
    if (unopened === lost || (phones && seat === undefined)) return;
    update({ unopened });
    if (phones || lost === undefined || isInLog(lost)) return;
    notify(`${at(view.players, lost).name}’s choice stayed on their phone. Enter it again here.`);
    onLost(lost);
  }, [unopened, !phones]);

  useEffect(() => {
    if (choice.isBroken) notify('The other phone showed another card than it had named. Check the cards on the table.');
  }, [choice.isBroken]);

  function change(make: () => void): boolean {
    if (choice.isLocked) notify('You have both named a card. You can change yours once they are shown.');
    else make();
    return !choice.isLocked;
  }

  return {
    secret,
    progress,
    update,
    progressOf,
    enter,
    isOpen,
    hasNamed: (each) => isOpen(each) || (choice.hasChosen(each) && !progressOf(each)?.entered),
    isAwaited: (each) =>
      progressOf(each)?.isBusy === true ||
      (!isOpen(each) && (isBuilding || choice.hasChosen(each) || !isNextCardKnown(at(view.decks, each)))),
    name(card) {
      if (progress?.advance === 'withdrawn') update({ advance: undefined });
      if (isSecret) change(() => choice.choose(card));
      else enter(card);
    },
    takeBack: () =>
      change(() => {
        choice.withdraw();
        update({ changes: (progress?.changes ?? 0) + 1 });
      }),
  };
}
