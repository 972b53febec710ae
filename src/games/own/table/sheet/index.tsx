// The score sheet with its pad: as a step of the match, and as a sheet for corrections.
import { Eye, EyeOff, Flag, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../../../machines/kit/lists';
import type { Own, View } from '../../../../../machines/own';
import { Key, KeyRow } from '../../../../table/keys';
import { BarContext, PhaseBar, type MenuItem } from '../../../../table/phase-bar';
import { useReady } from '../../../../table/ready';
import { notify } from '../../../../ui/notices';
import { Sheet } from '../../../../ui/sheet';
import type { Play } from '../../../game';
import { helpWith } from '../../wording/help';
import { cellName, SHEET_HELP, unfinishedWords } from '../../wording/sheet';
import { figure, namesOf, nextLabel } from '../../wording/table';
import { countDue, fieldOf, isFilled, isInPlay, cellsInOrder, valueAt, type Cell } from './cells';
import { Grid } from './grid';
import { leads } from '../faces';
import { useKeyboard } from './keyboard';
import { Pad } from './pad';
import { useEntry, useIsTyping, useStartAt, type Entry } from './use-entry';
import { beforeGoingOn, isComplete, seatsWriting, sentencesOf, warningsOf } from './warnings';

function Warnings({ sentences }: { sentences: readonly string[] }): JSX.Element | null {
  if (sentences.length === 0) return null;
  return (
    <div
      role="alert"
      class="flex gap-2 rounded-xl border border-warn px-2 py-1 text-[min(0.9375rem,5.5vw)] leading-tight font-bold text-warn"
    >
      <TriangleAlert size="1.2em" />
      <p
        role="group"
        aria-label="Warnings"
        tabIndex={sentences.length > 1 ? 0 : undefined}
        data-scrolls
        class="max-h-[3.9em] min-w-0 overflow-y-auto"
      >
        {sentences.join(' ')}
      </p>
    </div>
  );
}

/** The warnings of the part of the sheet that is being corrected, which isn't the present step's. */
function warningsAround(view: View, cell: Cell | undefined): string[] {
  if (!cell || (cell.round > view.ended && isInPlay(view))) return [];
  const isOpen = cell.round === 0 && isInPlay(view);
  if (cell.round === 0 && (view.step === 'counting' || (isOpen && fieldOf(view, cell).when === 'end'))) return [];
  return sentencesOf(
    view,
    warningsOf(view, cell.round).filter(({ code }) => !isOpen || code !== 'blank'),
  );
}

interface EditorProps {
  play: Play<Own>;
  entry: Entry;
  warnings: readonly string[];
  question?: ComponentChildren;
  brief?: boolean;
  children?: ComponentChildren;
}

function Editor({ play, entry, warnings, question, brief, children }: EditorProps): JSX.Element {
  const { view, cursor, latest } = entry;
  const { hidden, step } = play.view;
  const root = useRef<HTMLDivElement>(null);
  useKeyboard(root, entry);

  function onTap(cell: Cell, isWhole: boolean): void {
    const { kind, when } = fieldOf(view, cell);
    // A box that isn't ticked is still different from an empty one, so a tap on it has to ask which.
    const toggles = isWhole && (kind === 'held' || (kind === 'tick' && when !== 'turn'));
    if (toggles) entry.write(cell, valueAt(view, cell) ? null : 1);
    else entry.select(cell);
  }

  const corner = step !== 'finished' && (
    <Key
      class="sheet-tool -ml-1 w-full"
      caption={hidden ? 'Show totals' : 'Hide totals'}
      onClick={() => play.submit({ type: 'hide-totals', hidden: !hidden })}
    >
      {hidden ? <Eye size="1em" /> : <EyeOff size="1em" />}
    </Key>
  );
  return (
    <div ref={root} class="snug sheet-and-pad">
      <Grid
        view={view}
        cursor={cursor}
        latest={latest}
        brief={brief}
        corner={corner || undefined}
        onTap={play.seat === null ? undefined : onTap}
      />
      <div class="flex flex-col gap-1 empty:hidden">
        {question}
        <Warnings sentences={warnings} />
        {cursor && <Pad entry={entry} cursor={cursor} />}
        {children}
      </div>
      <span aria-live="polite" class="sr-only">
        {cursor && cellName(view, cursor)}
      </span>
    </div>
  );
}

/** Who deals or leads, where the game says. */
function dealerWords(view: View): string | undefined {
  const { dealer, first, seats, definition, step } = view;
  if (!isInPlay(view) || step === 'filling') return undefined;
  if (dealer !== null) return `${at(seats, dealer).name} deals`;
  return definition.passes || definition.starter || first > 0 ? `${at(seats, first).name} goes first` : undefined;
}

/** A phone has room for this many columns. With more, the leader's may be out of sight. */
const COLUMNS_IN_VIEW = 6;

function reminderOf(view: View): string {
  const leaders = view.seats.length > COLUMNS_IN_VIEW ? [...view.seats.keys()].filter((seat) => leads(view, seat)) : [];
  const lead =
    leaders.length > 0 &&
    leaders.length <= 2 &&
    `${namesOf(view, leaders)} ${leaders.length > 1 ? 'lead' : 'leads'} on ${figure(at(view.seats, at(leaders, 0)).total)}`;
  return [dealerWords(view), lead].filter(Boolean).join(' · ');
}

interface StepProps {
  play: Play<Own>;
  question: ComponentChildren;
  menu: readonly MenuItem[];
  timer: ComponentChildren;
  panes: ComponentChildren;
}

/** A step at which figures are written down. Every way out of it takes a typed figure along. */
export function SheetStep({ play, question, menu, timer, panes }: StepProps): JSX.Element {
  const { view, remoteSeats } = play;
  const entry = useEntry(play, true);
  const bar = useContext(BarContext);
  const moment = `${view.step} ${view.round}`;
  const [warnedAt, setWarnedAt] = useState<string>();
  useLayoutEffect(() => setWarnedAt(undefined), [moment]);

  const isGuest = play.phones?.isHost === false;
  const hostsSeats = view.turnOrder.filter((seat) => isGuest && seat !== play.seat && !remoteSeats.includes(seat));
  const isAsking = view.question !== null || (!isInPlay(view) && view.step !== 'counting');
  const count = countDue(view);
  const isBegun = count && cellsInOrder(view, count, { byPlayer: false }).some((cell) => isFilled(view, cell));
  const isPassed =
    isBegun &&
    !entry.cursor &&
    remoteSeats.length === 0 &&
    play.seat === undefined &&
    entry.latest?.round === count.round;
  const isDue = !isAsking && (warnedAt === moment || isPassed || isComplete(view));
  const due = isDue ? beforeGoingOn(view, remoteSeats, hostsSeats) : [];
  const around = warningsAround(view, entry.latest);
  const shown =
    view.step === 'filling' && due.length > 0 ? due : around.length > 0 && warnedAt !== moment ? around : due;

  function goOn(): void {
    const now = entry.commit();
    if (!now || now.question) return;
    const unseen = beforeGoingOn(now, remoteSeats, hostsSeats).filter((sentence) => !shown.includes(sentence));
    if (unseen.length > 0) setWarnedAt(moment);
    else if (play.submit({ type: 'next' }).ok) entry.discard();
  }

  const isWarned = warnedAt === moment;
  const writing = play.phones ? seatsWriting(view).filter((seat) => remoteSeats.includes(seat)) : [];
  const ready = useReady(play, {
    step: view.stepKey,
    // The warnings come after the wait, so a player who has seen them doesn't wait again.
    seats: isWarned ? [] : writing,
    next: { label: isWarned && due.length > 0 ? 'Go on anyway' : nextLabel(entry.view), disabled: isAsking, run: goOn },
  });

  function finish(): void {
    if (!entry.commit()) return;
    const run = (): void => void play.submit({ type: 'end' });
    if (writing.length > 0) notify(unfinishedWords(view, writing), { label: 'Finish anyway', run });
    else run();
  }

  const isChanged = entry.view !== view;
  const controls = bar && {
    ...bar,
    undoName: entry.text !== undefined && entry.cursor ? cellName(view, entry.cursor) : bar.undoName,
    // Undo takes back the figure that is being typed, so that Redo can bring it back.
    undo(): void {
      if (entry.text === undefined || (isChanged && entry.commit())) bar.undo();
      else entry.cancel();
    },
    openMenu(...given: Parameters<typeof bar.openMenu>): void {
      entry.commit();
      bar.openMenu(...given);
    },
  };
  const { target, endsWhen } = view.definition;
  const isOpenEnded =
    count && count.round > 0 && view.rounds === null && target === null && endsWhen === null && !isAsking;
  const { next } = ready;

  /** A typed figure is entered before any wait. On one phone, the step itself takes it along. */
  function run(): void {
    if (!play.phones || entry.commit()) next?.run();
  }

  return (
    <>
      <div class="with-panes">
        <div class="flex flex-1 flex-col px-2 pt-2 tablet:pb-1">
          <div class="enlarged flex flex-1">
            <Editor play={play} entry={entry} warnings={shown} question={question} brief>
              <KeyRow class="flex-none! empty:hidden">
                {timer}
                {isOpenEnded && (
                  <Key class="flex-row!" caption="Finish" onClick={finish}>
                    <Flag size="0.8em" />
                  </Key>
                )}
              </KeyRow>
            </Editor>
          </div>
        </div>
        {panes}
      </div>
      <BarContext.Provider value={controls}>
        <PhaseBar
          help={helpWith(view, SHEET_HELP.text)}
          menu={menu}
          reminder={ready.reminder ?? reminderOf(view)}
          next={next && { ...next, run }}
        />
      </BarContext.Provider>
      {ready.element}
    </>
  );
}

/**
 * Gives the function that opens a screen's `score` sheet, on a cell or on none. The sheet opens by itself where a figure
 * was left half typed, as by a reload, and closes when it isn't `wanted` because the screen itself has become the sheet.
 */
export function useScoreSheet(
  play: Play<Own>,
  sheets: { readonly name: unknown; open(name: 'score'): void; close(): void },
  wanted = true,
): (cell?: Cell) => void {
  const startAt = useStartAt(play);
  const isTyping = useIsTyping(play);
  useLayoutEffect(() => {
    if (wanted && isTyping) sheets.open('score');
    if (!wanted && sheets.name === 'score') sheets.close();
  }, [wanted]);
  return (cell) => {
    startAt(cell);
    sheets.open('score');
  };
}

/** The whole sheet over the table or the result. Closing it enters a figure that is being typed. */
export function ScoreSheet({ play, onClose }: { play: Play<Own>; onClose: () => void }): JSX.Element {
  const entry = useEntry(play, false);

  function close(): void {
    if (entry.commit()) entry.discard();
    onClose();
  }

  const title = (
    <p aria-hidden="true" class="min-w-0 flex-1 truncate pl-1 text-[min(1.5rem,9vw)] font-bold">
      Score sheet
    </p>
  );
  return (
    <Sheet title="Score sheet" toolbar={title} onClose={close}>
      <div class="flex flex-1 px-2 pb-2">
        <Editor play={play} entry={entry} warnings={warningsAround(play.view, entry.latest)} />
      </div>
    </Sheet>
  );
}
