import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { matchParties, withFigures, withToolFigure, type Question } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Die } from '../../../ui/die';
import { Sheet } from '../../../ui/sheet';
import { useLibrary } from '../library/use-library';
import { answerWords, questionWords, resultWords } from '../wording/corrections';
import type { SheetProps, Table } from './amounts';
import { FigureKeys } from './dice/figure-keys';

/** In milliseconds. */
const PAUSE = 700;

/** As in the dice, the answer is saved on its card. */
function MissingFigure({ play, question }: Table & { question: Extract<Question, { kind: 'figure' }> }): JSX.Element {
  const library = useLibrary();
  const { party, weapon, figure } = question;

  function pick(value: number): void {
    if (!play.submit({ type: 'answer', answer: value }).ok || !library || play.sample) return;
    const tool = weapon && library.tools.get(weapon.id);
    const card = matchParties(play.view, library, false).find(({ id }) => id === party)?.card;
    if (tool) library.editTool(weapon.id, withToolFigure(tool, figure, value));
    else if (!weapon && card)
      library.editInPlay(card, play.view.beast?.card, (saved) => withFigures(saved, { [figure]: value }));
  }
  return <FigureKeys figure={figure} onPick={pick} />;
}

function Asked({ play, question }: Table & { question: Question }): JSX.Element {
  const text = questionWords(play.view, question);
  const answer = (value: number | null): unknown => play.submit({ type: 'answer', answer: value });
  const box = useRef<HTMLDivElement>(null);
  // It comes into view after a pause, so that a counter doesn't move during a run of taps.
  useEffect(() => {
    const timer = setTimeout(() => box.current?.scrollIntoView({ block: 'nearest' }), PAUSE);
    return () => clearTimeout(timer);
  }, [play.head]);
  return (
    <div
      ref={box}
      role="group"
      aria-label={text}
      data-question
      class="grid grid-cols-1 gap-2 rounded-2xl border-2 border-warn p-2"
    >
      <p role="alert" class="text-lg leading-tight font-bold">
        {text}
      </p>
      {'slot' in question && <Die label="The missing die" sides={20} once onRoll={answer} />}
      {question.kind === 'figure' && <MissingFigure play={play} question={question} />}
      {answerWords(question).map((words, index) => (
        <Button key={words} look="tinted" onClick={() => answer(index)}>
          {words}
        </Button>
      ))}
      <Button onClick={() => answer(null)}>Cancel the correction</Button>
    </div>
  );
}

/** What the last step came to if it was a correction, or what that must still be told. */
export function CorrectionResult({ play }: Table): JSX.Element | null {
  const { view, last } = play;
  if (view.question) return <Asked play={play} question={view.question} />;
  if (last.event.type !== 'revise' || !last.event.table) return null;
  return (
    <p role="status" class="rounded-2xl bg-wash p-3 leading-tight">
      {resultWords(view, last.event).join(' ')}
    </p>
  );
}

export function CorrectionSheet({ play, onClose }: SheetProps): JSX.Element {
  const footer = !play.view.question && (
    <Button look="primary" large onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Sheet title="The correction" footer={footer} onClose={onClose}>
      <CorrectionResult play={play} />
    </Sheet>
  );
}
