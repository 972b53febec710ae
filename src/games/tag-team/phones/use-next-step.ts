import { useEffect, useState } from 'preact/hooks';
import type { Play as CardPlay, TagTeam } from '../../../../machines/tag-team';
import type { NextStep } from '../../../table/phase-bar';
import { useReady, type Ready } from '../../../table/ready';
import { notify } from '../../../ui/notices';
import type { Play } from '../../game';
import type { Turn } from '../table/use-turn';
import { stepKey } from './use-named-card';

/**
 * Makes the large button wait for the other phone. With cards and in the Build step, a tap also names what this player's
 * half shows, which is `shown`, and the step is taken once both choices are open.
 */
export function useNextStep(play: Play<TagTeam>, turn: Turn, shown: CardPlay | null, next: NextStep): Ready {
  const { view, phones } = play;
  const { named } = turn;
  const { progress, update } = named;
  const seat = phones?.seat ?? undefined;
  const isBuilding = view.step === 'build';
  const isNaming = phones !== undefined && !turn.question && (isBuilding || view.entry === 'cards');
  const awaited = isNaming ? phones.remoteSeats.filter(named.isAwaited) : [];
  const card = named.secret === undefined && !isBuilding ? shown : (named.secret ?? null);

  // The step waits for a render, as this one's view may lack the card that has just been entered.
  const [due, setDue] = useState<string>();
  useEffect(() => {
    if (due === undefined) return;
    setDue(undefined);
    if (due === stepKey(view)) next.run();
  }, [due]);

  /** Whether the other phone is about to take the step, so that this one's would only be refused. */
  function isTakenBy(other: number, own: number): boolean {
    const advance = phones?.isPresent(other) && awaited.length === 0 && named.progressOf(other)?.advance;
    if (!ready.isReady) return advance === 'waiting' && named.isAwaited(own);
    return advance === 'taken' || (advance === 'waiting' && other < own);
  }

  function take(): void {
    // This player's card stays secret if the Turn can't go on without the other's.
    const unknown = awaited.find((other) => !isBuilding && !turn.offers[other]?.card);
    if (unknown !== undefined)
      return notify(`${play.names[unknown]}’s card isn’t known yet. Wait for it, or enter this Turn by hand.`);
    if (seat === undefined || !(ready.isReady || named.isAwaited(seat))) return next.run();
    const givesWay = isTakenBy(1 - seat, seat);
    if (!named.isOpen(seat) && !(ready.isReady && progress?.entered)) named.enter(card);
    turn.switchMode(seat);
    update({ advance: givesWay ? undefined : 'taken' });
    if (!givesWay) setDue(stepKey(view));
  }

  // A player who is done may still have a choice to open, so here each phone has a step of its own, and `seats` says who
  // is missing.
  const ready = useReady(
    play,
    isNaming
      ? {
          step: [stepKey(view), seat, progress?.changes].join(),
          seats: awaited,
          next: { ...next, run: take },
        }
      : { step: stepKey(view), seats: turn.question && [], next },
  );

  const isBack = ready.isReady && isNaming && seat !== undefined && turn.modeOf(seat) !== undefined;
  const hasWithdrawn = !ready.isReady && progress?.advance === 'waiting';
  useEffect(() => (isBack ? update({ changes: (progress?.changes ?? 0) + 1 }) : undefined), [isBack]);
  useEffect(() => {
    if (!hasWithdrawn) return;
    update({ advance: 'withdrawn' });
    // In the Build step, it was the tap that said that the added card has no Instant bonus.
    if (named.secret === null) named.takeBack();
  }, [hasWithdrawn]);

  const offered = ready.next;
  if (!isNaming || seat === undefined || !offered || ready.isReady) return ready;
  function run(own: number): void {
    if (!card && !isBuilding) return notify('Pick your card first.');
    if (awaited.length > 0) {
      turn.switchMode(own);
      if (named.secret === undefined && !named.isOpen(own)) named.name(card);
      update({ advance: 'waiting' });
    }
    offered?.run();
  }
  return { ...ready, next: { ...offered, run: () => run(seat) } };
}
