// What the sequence's entries came to, and the ways to correct them.
import { Pencil, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { asksIn, enteredBy, POST_BATTLE, withDependents, type NotedOutcome } from '../../../../machines/the-raid';
import type { MenuItem } from '../../../table/phase-bar';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import { sideHue } from '../table/look';
import { isApart, mayEnterFor, playerName, seatsHere } from '../table/own-phone';
import type { PlayProps } from '../table/props';
import { outcomeLine } from '../wording/outcomes';
import { STEP_NAMES } from '../wording/phase';
import { reopenHire } from './drafts';
import { revisit, turnTo } from './place';

interface Props extends PlayProps {
  outcomes: readonly NotedOutcome[];
  onCorrect?: (outcome: NotedOutcome) => void;
}

const seatOf = (outcome: NotedOutcome): number => enteredBy(outcome) ?? outcome.seat;

export function Outcomes({ play, outcomes, onCorrect }: Props): JSX.Element {
  const { view } = play;
  return (
    <>
      {outcomes.map((outcome) => {
        const { title, details } = outcomeLine(outcome, view);
        return (
          <div key={outcome.number} class="flex items-start gap-2" style={sideHue(view, outcome.seat)}>
            <p class="min-w-0 flex-1 leading-tight text-muted" data-figures={title}>
              <b class="flex items-baseline gap-1.5 text-lg leading-tight text-tint">
                <SeatMark seat={outcome.seat} class="size-2.5" /> <span class="min-w-0">{title}</span>
              </b>{' '}
              {details?.join(' ')}
            </p>
            {onCorrect && mayEnterFor(play, seatOf(outcome)) && (
              <Button aria-label={`Correct: ${title}`} onClick={() => onCorrect(outcome)}>
                <Pencil size={18} />
              </Button>
            )}
          </div>
        );
      })}
    </>
  );
}

/** The steps in which players enter things unasked, and so can forget one. */
const UNASKED: readonly string[] = ['injuries', 'captives', 'income', 'hiring', 'trading', 'advancements'];

function Revisits({ play, onDone }: PlayProps & { onDone?: () => void }): JSX.Element {
  const { step: now, fighters, outcomes } = play.view;
  const place = POST_BATTLE.findIndex((each) => each === now);
  const hasCaptives = fighters.some(({ captured }) => captured) || outcomes.some(({ step }) => step === 'captives');
  const passed = POST_BATTLE.slice(0, place < 0 ? undefined : place).filter(
    (step) => (UNASKED.includes(step) && (step !== 'captives' || hasCaptives)) || asksIn(play.view, step).length > 0,
  );
  return (
    <div class="flex flex-wrap gap-1.5 *:flex-auto empty:hidden">
      {passed.map((step) => (
        <Button key={step} look="tinted" onClick={() => revisit(play, step) && onDone?.()}>
          Back to {STEP_NAMES[step]}
        </Button>
      ))}
    </div>
  );
}

interface Corrections {
  readonly correct: (outcome: NotedOutcome) => void;
  readonly reopen: () => void;
  readonly menu: readonly MenuItem[];
  readonly sheet: ComponentChildren;
}

const TAKE_BACK = 'Take back the rewards and the sequence';

export function useCorrections({ play }: PlayProps): Corrections {
  const { view } = play;

  function takeBack(outcome: NotedOutcome): void {
    const seat = seatOf(outcome);
    const named = isApart(play) ? { outcome: outcome.ownNumber, seat } : { outcome: outcome.number };
    turnTo(play, { step: outcome.step, seat });
    if (!play.submit({ type: 'take-back', ...named }).ok) return;
    if (outcome.recruit) reopenHire(play.key, seat, outcome.recruit);
    sheets.close();
  }

  function correct(outcome: NotedOutcome): void {
    if (withDependents(view, outcome).length > 1) sheets.open('dependents', outcome.number);
    else takeBack(outcome);
  }

  function reopen(): void {
    const other = view.outcomes.map(seatOf).find((seat) => !mayEnterFor(play, seat));
    if (other !== undefined) sheets.open('reopen', other);
    else play.submit({ type: 'reopen-sheet', ...(isApart(play) && { seat: seatsHere(play)[0] }) });
  }

  const sheets = useSheets({
    reopen: (onClose, seat: number) => (
      <Sheet title={`Ask ${playerName(play, seat)} first`} onClose={onClose}>
        <p class="text-lg">
          This would also take back all that {playerName(play, seat)} has entered since the rewards. They can allow it
          with <b>Let others enter for me</b>, under Phones in their menu.
        </p>
      </Sheet>
    ),
    entries: (onClose) => (
      <Sheet title="Correct an entry" onClose={onClose}>
        <p class="text-muted">
          Tap the pencil beside a wrong entry to enter it again, or go back for one that you forgot.
        </p>
        <Revisits play={play} onDone={onClose} />
        <Outcomes play={play} outcomes={view.outcomes.toReversed()} onCorrect={correct} />
      </Sheet>
    ),
    dependents(onClose, number: number) {
      const outcome = view.outcomes.find((each) => each.number === number);
      if (!outcome) return null;
      const footer = (
        <Button large look="primary" onClick={() => takeBack(outcome)}>
          Take these back
        </Button>
      );
      return (
        <Sheet title="Later entries rest on this one" onClose={onClose} footer={footer}>
          <p class="text-muted">They are taken back with it, for you to enter again. Everything else stays.</p>
          <Outcomes play={play} outcomes={withDependents(view, outcome)} />
        </Sheet>
      );
    },
  });
  const menu = [
    { label: 'Correct an entry', icon: <Pencil />, onSelect: () => sheets.open('entries') },
    { label: TAKE_BACK, icon: <Undo2 />, onSelect: reopen },
  ];
  return { correct, reopen, menu, sheet: sheets.element };
}

/** A finished sequence, on the result screen. */
export function FinishedSequence({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const { correct, reopen, sheet } = useCorrections({ play });
  return (
    <>
      <Card title="Post-Battle Sequence">
        <Outcomes play={play} outcomes={view.outcomes} onCorrect={correct} />
        <Revisits play={play} />
        <Button class="py-1" onClick={reopen}>
          <Undo2 size={18} /> {TAKE_BACK}
        </Button>
      </Card>
      {sheet}
    </>
  );
}
