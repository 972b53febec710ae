// What the sequence's entries came to, and the ways to correct them.
import { Pencil, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { POST_BATTLE, withDependents, type NotedOutcome, type View } from '../../../../machines/the-raid';
import type { MenuItem } from '../../../table/phase-bar';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import { sideHue } from '../table/look';
import type { PlayProps } from '../table/props';
import { outcomeLine } from '../wording/outcomes';
import { STEP_NAMES } from '../wording/phase';
import { showGang } from './drafts';

interface Props {
  view: View;
  outcomes: readonly NotedOutcome[];
  onCorrect?: (outcome: NotedOutcome) => void;
}

export function Outcomes({ view, outcomes, onCorrect }: Props): JSX.Element {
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
            {onCorrect && (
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
const UNASKED = ['injuries', 'captives', 'income', 'trading', 'advancements'] as const;

function Revisits({ play, onDone }: PlayProps & { onDone?: () => void }): JSX.Element {
  const { step: now, fighters, outcomes } = play.view;
  const place = POST_BATTLE.findIndex((each) => each === now);
  const hasCaptives = fighters.some(({ captured }) => captured) || outcomes.some(({ step }) => step === 'captives');
  const passed = UNASKED.filter(
    (step) => (place < 0 || POST_BATTLE.indexOf(step) < place) && (step !== 'captives' || hasCaptives),
  );
  return (
    <div class="flex flex-wrap gap-1.5 *:flex-auto empty:hidden">
      {passed.map((step) => (
        <Button key={step} look="tinted" onClick={() => play.submit({ type: 'revisit', step }).ok && onDone?.()}>
          Back to {STEP_NAMES[step]}
        </Button>
      ))}
    </div>
  );
}

interface Corrections {
  readonly correct: (outcome: NotedOutcome) => void;
  readonly menu: readonly MenuItem[];
  readonly sheet: ComponentChildren;
}

const TAKE_BACK = 'Take back the rewards and the sequence';

export function useCorrections({ play }: PlayProps): Corrections {
  const { view } = play;

  function takeBack(outcome: NotedOutcome): void {
    showGang(play.key, outcome);
    if (play.submit({ type: 'take-back', outcome: outcome.number }).ok) sheets.close();
  }

  function correct(outcome: NotedOutcome): void {
    if (withDependents(view, outcome).length > 1) sheets.open('dependents', outcome.number);
    else takeBack(outcome);
  }

  const sheets = useSheets({
    entries: (onClose) => (
      <Sheet title="Correct an entry" onClose={onClose}>
        <p class="text-muted">
          Tap the pencil beside a wrong entry to enter it again, or go back for one that you forgot.
        </p>
        <Revisits play={play} onDone={onClose} />
        <Outcomes view={view} outcomes={view.outcomes.toReversed()} onCorrect={correct} />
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
          <Outcomes view={view} outcomes={withDependents(view, outcome)} />
        </Sheet>
      );
    },
  });
  const menu = [
    { label: 'Correct an entry', icon: <Pencil />, onSelect: () => sheets.open('entries') },
    { label: TAKE_BACK, icon: <Undo2 />, onSelect: () => play.submit({ type: 'reopen-sheet' }) },
  ];
  return { correct, menu, sheet: sheets.element };
}

/** A finished sequence, on the result screen. */
export function FinishedSequence({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const { correct, sheet } = useCorrections({ play });
  return (
    <>
      <Card title="Post-Battle Sequence">
        <Outcomes view={view} outcomes={view.outcomes} onCorrect={correct} />
        <Revisits play={play} />
        <Button class="py-1" onClick={() => play.submit({ type: 'reopen-sheet' })}>
          <Undo2 size={18} /> {TAKE_BACK}
        </Button>
      </Card>
      {sheet}
    </>
  );
}
