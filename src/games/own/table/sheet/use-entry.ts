// The cell that players are filling, and what they have typed in it so far.
import { useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { readSum, SUM_LIMIT, withKey, type Own, type View } from '../../../../../machines/own';
import { formSlot } from '../../../../storage/forms';
import { announce, notify } from '../../../../ui/notices';
import { useForm, type Form } from '../../../../ui/use-form';
import type { Play } from '../../../game';
import { cellName, SUM_FAULTS } from '../../wording/sheet';
import { blanksOf, Cell, countDue, countOf, fieldOf, isFilled, isOnSheet, isOwn, isSameCell, valueAt } from './cells';

const Place = v.object({
  /** The step at which the cell was chosen. At any other, only a typed figure keeps it chosen. */
  step: v.string(),
  cell: Cell,
  /** The cursor is on the cell, has gone on to the next blank one, or has been put away. */
  cursor: v.picklist(['on', 'after', 'away']),
  /** What the cell held when the cursor went on. If it no longer does, Undo has taken that back. */
  held: v.optional(v.number()),
  /** What has been typed, and isn't in the log yet. */
  text: v.optional(v.string()),
  /** In a match on several phones, what the cell held when the typing began. */
  saw: v.optional(v.array(v.number())),
  /** The players asked for the keypad, in place of a key for each value. */
  keypad: v.optional(v.boolean()),
});
type Place = v.InferOutput<typeof Place>;

const ByPlayer = v.boolean();

const usePlace = ({ key }: Play<Own>): Form<Place> => useForm(key, 'cell', Place);
const stepOf = ({ step, round }: View): string => `${step} ${round}`;

/** Enters a figure. In a match on several phones it says what it replaces, which is `saw` or else what the cell shows. */
export function enterFigure(play: Play<Own>, cell: Cell, value: number | null, saw?: number[]): boolean {
  const seen = play.phones && { ...play.view.seenIn(cell), ...(saw && { saw }) };
  return play.submit({ type: 'enter', ...cell, value, ...seen }).ok;
}

export interface Entry {
  /** The match as it will be with what is being typed. */
  readonly view: View;
  readonly cursor: Cell | undefined;
  /** The cell that was last chosen or filled. Its round stays open on the sheet. */
  readonly latest: Cell | undefined;
  readonly text: string | undefined;
  /** Why the text can't be taken. */
  readonly problem: string | undefined;
  readonly wantsKeypad: boolean;
  readonly byPlayer: boolean;
  /** Enters what has been typed. It gives the view that results, or nothing if the text was refused. */
  commit(this: void): View | undefined;
  select(this: void, cell: Cell): void;
  /** Gives a cell its value, and moves on. */
  write(this: void, cell: Cell, value: number | null): void;
  /** Makes the cursor's cell blank, and stays there. */
  clear(this: void): void;
  /** A key of the keypad, and text from a keyboard or the clipboard. */
  press(this: void, key: string): void;
  type(this: void, text: string): void;
  /** Forgets what has been typed. */
  cancel(this: void): void;
  next(this: void): void;
  close(this: void): void;
  /** Forgets the cursor, once the sheet is left. */
  discard(this: void): void;
  showKeypad(this: void): void;
  setByPlayer(this: void, byPlayer: boolean): void;
}

/** Takes a typed figure out of its saved form, as the command that enters it. */
export function takeTyped(key: string, view: View): Own['command'][] {
  const slot = formSlot(key, 'cell');
  const place = slot.value.peek();
  if (!v.is(Place, place) || !place.text || !isOnSheet(view, place.cell)) return [];
  const { cell, text, saw } = place;
  const sum = readSum(text);
  slot.set(undefined);
  if (!sum.ok || sum.value === null || sum.value === valueAt(view, cell)) return [];
  return [{ type: 'enter', ...cell, value: sum.value, ...view.seenIn(cell), ...(saw && { saw }) }];
}

/** Whether a figure has been typed and not yet entered. */
export function useIsTyping(play: Play<Own>): boolean {
  const { value } = usePlace(play);
  return value?.text !== undefined && isOnSheet(play.view, value.cell);
}

/** Gives the function that chooses the cell on which the sheet will open, or with none puts the cursor away. */
export function useStartAt(play: Play<Own>): (cell?: Cell) => void {
  const form = usePlace(play);
  const isTyping = useIsTyping(play);
  return (cell) => {
    if (isTyping) return;
    if (cell) form.set({ step: stepOf(play.view), cell, cursor: 'on' });
    else form.discard();
  };
}

/** With `asks`, the cursor starts on the first figure that the present step wants. */
export function useEntry(play: Play<Own>, asks: boolean): Entry {
  const { view, seat, remoteSeats } = play;
  // A phone that lies between the players writes for all those who have none of their own.
  const own = typeof seat === 'number' ? [seat] : [...view.seats.keys()].filter((each) => !remoteSeats.includes(each));
  const form = usePlace(play);
  const direction = useForm(play.key, 'by player', ByPlayer);
  const byPlayer = direction.value ?? false;
  const step = stepOf(view);
  const saved = form.value && isOnSheet(view, form.value.cell) ? form.value : undefined;
  const place = saved?.step === step || saved?.text !== undefined ? saved : undefined;
  const text = place?.text;
  // Another player's entry may have raised the question, so it doesn't close this phone's pad.
  const isInterrupted = view.question !== null && !play.phones;

  /** A phone keeps to its own cells, until a player chooses someone else's. */
  function blankAfter(cell: Cell): Cell | undefined {
    return blanksOf(view, countOf(view, cell), { byPlayer, own: isOwn(view, cell, own) ? own : undefined }, cell)[0];
  }

  function findCursor(): Cell | undefined {
    if (place?.cursor === 'on') return place.cell;
    if (place && valueAt(view, place.cell) === place.held) {
      return place.cursor === 'after' && !isInterrupted ? blankAfter(place.cell) : undefined;
    }
    const count = countDue(view);
    if (!asks || !count || seat === null || isInterrupted) return undefined;
    // After Undo, the cursor goes back to where the last figure that still stands had left it.
    const { event } = play.last;
    const isLast = event.type === 'enter' && event.round === count.round && fieldOf(view, event).when === count.when;
    const after = place && isLast && isOwn(view, event, own) ? blankAfter(event) : undefined;
    return after ?? blanksOf(view, count, { byPlayer, own })[0];
  }

  // If another phone fills the cursor's cell, the cursor stays, as this player's figure would land in the next one.
  const shown = useRef<{ place: Place | undefined; step: string; cursor: Cell | undefined }>(undefined);
  const before = shown.current?.step === step && shown.current.place === place ? shown.current.cursor : undefined;
  const cursor = play.phones && before && isOnSheet(view, before) && isFilled(view, before) ? before : findCursor();
  shown.current = { place, step, cursor };
  const sum = text === undefined ? undefined : readSum(text);
  const problem = sum && !sum.ok ? SUM_FAULTS[sum.error] : undefined;
  const held = cursor && valueAt(view, cursor);
  /** Undefined if the text changes nothing. Deleting every digit makes a cell blank, but a lone sign doesn't. */
  const typed = sum?.ok && (sum.value !== null || text === '') && sum.value !== (held ?? null) ? sum.value : undefined;
  const ahead = useMemo(
    () => (place && typed !== undefined ? view.withFigure({ ...place.cell, value: typed }) : view),
    [view, place, typed],
  );

  const stay = (cell: Cell, more?: Partial<Place>): void => form.set({ step, cell, cursor: 'on', ...more });

  function commit(): View | undefined {
    if (!cursor || text === undefined) return view;
    if (problem) notify(problem);
    if (problem || (typed !== undefined && !enterFigure(play, cursor, typed, place?.saw))) return undefined;
    stay(cursor);
    return ahead;
  }

  function leave(how: 'after' | 'away'): void {
    const now = commit();
    if (now && cursor) stay(cursor, { cursor: how, held: valueAt(now, cursor) });
  }

  function edit(change: (text: string) => string, goesOn: boolean): void {
    if (!cursor) return notify('Choose a cell first.');
    if (fieldOf(view, cursor).kind !== 'number') return notify('This figure isn’t typed. Choose one of its keys.');
    // Text past the limit is refused whole, so one character over is enough to keep.
    const changed = change(text ?? (goesOn ? String(held ?? '') : '')).slice(0, SUM_LIMIT + 1);
    const read = readSum(changed);
    const saw = place?.saw ?? (play.phones && view.seenIn(cursor).saw);
    stay(cursor, { text: changed, saw, keypad: place?.keypad });
    announce(
      read.ok ? `${cellName(view, cursor)}: ${changed.replaceAll('-', '−') || 'blank'}` : SUM_FAULTS[read.error],
    );
  }

  return {
    view: ahead,
    cursor,
    latest: cursor ?? place?.cell,
    text,
    problem,
    wantsKeypad: text !== undefined || place?.keypad === true,
    byPlayer,
    commit,
    select(cell) {
      if (!commit()) return;
      stay(cell, isSameCell(cell, cursor) ? { keypad: place?.keypad } : {});
    },
    write(cell, value) {
      if (!commit()) return;
      if (value !== (valueAt(view, cell) ?? null) && !enterFigure(play, cell, value)) return;
      const { field, round } = cell;
      const isAsked = fieldOf(view, cell).kind === 'held' ? cursor?.field === field : isSameCell(cell, cursor);
      // A tick that is tapped out of turn leaves the cursor on the figure that it was waiting for.
      if (cursor?.round === round && !isAsked) stay(cursor);
      else stay(cell, { cursor: 'after', held: value ?? undefined });
    },
    clear() {
      if (cursor && (held === undefined || enterFigure(play, cursor, null))) stay(cursor);
    },
    // A digit or a minus replaces the figure that is there. Plus and Delete go on from it.
    press: (key) => edit((sofar) => withKey(sofar, key), key === '+' || key === 'Backspace'),
    type: (more) => edit((sofar) => sofar + more, more === '+'),
    cancel: () => cursor && stay(cursor),
    next: () => leave('after'),
    close: () => leave('away'),
    discard: form.discard,
    showKeypad: () => cursor && stay(cursor, { keypad: true }),
    setByPlayer: direction.set,
  };
}
