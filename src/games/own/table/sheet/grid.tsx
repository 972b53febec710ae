// The score sheet as a table: a column for each player, and a row for each figure or earlier round.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../../../ui/button';
import { roundName } from '../../wording/table';
import { cellsOf, fieldsOf, isInPlay, roundsOn } from './cells';
import { FieldRow, FieldRows, type GridProps, type RowProps } from './field-rows';
import { Heading } from './heading';
import { Band, FoldedRound, OpenRound } from './rounds';
import { lineRows, valueRows } from './rows';
import { warningsOf } from './warnings';

/** Brings a cell into view with as much of its round as fits, clear of the totals and the rows' names. */
function reveal(box: HTMLElement): void {
  const cell = box.querySelector('[data-latest]')?.closest('td');
  const rows = cell?.closest('tbody') ?? [...box.querySelectorAll<HTMLElement>('[data-open]')].at(-1);
  const top = box.querySelector('thead')?.offsetHeight ?? 0;
  const show = ({ offsetTop, offsetHeight }: HTMLElement, below = 0): void => {
    box.scrollTop = Math.min(
      offsetTop - top - 2,
      Math.max(box.scrollTop, offsetTop + offsetHeight + below + 2 - box.clientHeight),
    );
  };
  if (rows?.hasAttribute('data-open')) {
    const last = rows.parentElement?.lastElementChild;
    show(rows, last instanceof HTMLElement && last === rows.nextElementSibling ? last.offsetHeight : 0);
  }
  if (cell) show(cell);
  // Boxes are filled in turn, so between them the column of whoever is next comes into view.
  const column = box.querySelector('[data-cursor]') ? cell : (box.querySelector<HTMLElement>('[data-active]') ?? cell);
  if (!column) return;
  const left = box.querySelector<HTMLElement>('.sheet-label')?.offsetWidth ?? 0;
  box.scrollLeft = Math.min(
    column.offsetLeft - left - 4,
    Math.max(box.scrollLeft, column.offsetLeft + column.offsetWidth + 2 - box.clientWidth),
  );
}

/** A longer sheet draws its earlier rounds only when asked to, as each would slow every tap. */
const ROUNDS_DRAWN = 20;

export function Grid(props: GridProps): JSX.Element {
  const { view, latest, cursor, brief = false, corner, class: extra = '' } = props;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    // The pad and the warnings change the room that the sheet has. An observer also reports the first size.
    const observer = new ResizeObserver(() => {
      element.style.setProperty('--width', `${element.offsetWidth}px`);
      reveal(element);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [latest?.seat, latest?.field, latest?.round, view.round, view.active]);

  const [isWhole, setIsWhole] = useState(false);
  const first = isWhole ? 1 : Math.min(view.round - ROUNDS_DRAWN + 1, latest?.round || view.round);
  const all = roundsOn(view);
  const rounds = all.filter((round) => round === 0 || round >= first);
  const warnings = useMemo(() => new Map(rounds.map((round) => [round, warningsOf(view, round)])), [view, first]);
  const last = rounds.findLast((round) => fieldsOf(view, round).length > 0) ?? 0;
  const stop = latest ?? fieldsOf(view, last).flatMap((field) => cellsOf(view, field, last))[0];
  const rowProps = (round: number): RowProps => {
    // A check on the round in play waits for its figures, so only a figure outside its range is marked at once.
    const due = (warnings.get(round) ?? []).filter(
      ({ code }) => code === 'range' || (round > 0 && round <= view.ended),
    );
    return { ...props, cursor, round, stop, warnings: due };
  };
  const worked = [...valueRows(view, 0, view.expected(0)), ...lineRows(view, brief)];
  const [only, ...others] = fieldsOf(view, 1);
  const hasNotes =
    view.definition.reminders.length > 0 || view.definition.values.some(({ shown, when }) => shown && when === 'round');
  const isOneRow = only !== undefined && others.length === 0 && view.sides.length === view.seats.length;

  return (
    <div
      ref={box}
      role="group"
      aria-label="Score sheet"
      tabIndex={stop && props.onTap ? undefined : 0}
      data-scrolls
      class={`score-sheet ${extra}`}
    >
      <table>
        <Heading view={view} corner={corner} />
        {rounds.length < all.length && (
          <tbody>
            <Band view={view}>
              <Button onClick={() => setIsWhole(true)}>Show the earlier rounds</Button>
            </Band>
          </tbody>
        )}
        {rounds.slice(0, -1).map((round) => {
          const isNow = round === view.round && isInPlay(view);
          if (isOneRow && !(isNow && hasNotes)) {
            return (
              <tbody key={round} data-open={isNow || undefined}>
                <FieldRow {...rowProps(round)} field={only} name={roundName(view.definition, round)} />
              </tbody>
            );
          }
          const Round = isNow || round === latest?.round ? OpenRound : FoldedRound;
          return <Round key={round} {...rowProps(round)} />;
        })}
        <tbody>
          {rounds.length > 1 && fieldsOf(view, 0).length > 0 && (
            <Band view={view}>
              <b>{isInPlay(view) ? 'At any time' : 'Final count'}</b>
            </Band>
          )}
          <FieldRows {...rowProps(0)} worked={worked} />
        </tbody>
      </table>
    </div>
  );
}
