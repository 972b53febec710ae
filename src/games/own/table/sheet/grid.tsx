// The score sheet as a table: a column for each player, and a row for each figure or earlier round.
import { Check, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { at, sum } from '../../../../../machines/kit/lists';
import { playsRound, type View, type Warning } from '../../../../../machines/own';
import { cellName, pointsWords } from '../../wording/sheet';
import { figure, inRound, roundName, valueWords } from '../../wording/table';
import { sideHue } from '../seating';
import {
  cellsOf,
  fieldOf,
  fieldsOf,
  isInPlay,
  isNeeded,
  isSameCell,
  roundsOn,
  slotsOf,
  valueAt,
  type Cell,
} from './cells';
import { Heading } from './heading';
import { bySide, commonValues, lineRows, pointsAt, valueRows, type WorkedRow } from './rows';
import { usesOf } from './uses';
import { warningsOf } from './warnings';

interface Props {
  view: View;
  cursor?: Cell | undefined;
  /** The cell to keep in view. Its round shows every figure, as the round in play does. */
  latest?: Cell | undefined;
  /** Leaves out the lines that say nothing yet. */
  brief?: boolean;
  /** Stands in place of the word "Total". */
  corner?: ComponentChildren;
  class?: string;
  /** `isWhole` is false for a tap on a round that shows its figures in one row. Without it, nothing can be tapped. */
  onTap?: ((cell: Cell, isWhole: boolean) => void) | undefined;
}

/** `stop` is the one cell that Tab reaches. The arrow keys reach the others. */
type RowProps = Props & { round: number; warnings: readonly Warning[]; stop: Cell | undefined };

const TICK = <Check size="1.1em" strokeWidth={3} class="mx-auto" />;
const MARK = (
  <TriangleAlert size="1em" role="img" aria-hidden={false} aria-label="has a warning" class="inline text-warn" />
);
/** An earlier round has room for this many figures beside its points. */
const FIGURES_SHOWN = 3;

/** What a cell shows large, and what it shows small. A box shows its points large, as on paper. */
function faceOf(view: View, cell: Cell, points: number | undefined): [ComponentChildren, string?] {
  const [field, value] = [fieldOf(view, cell), valueAt(view, cell)];
  if (value === undefined) return ['', points && view.step === 'finished' ? pointsWords(points) : ''];
  const isTick = field.kind === 'tick' || field.kind === 'held';
  const option = <span class="line-clamp-2 text-[0.75em] whitespace-normal">{valueWords(field, value)}</span>;
  const written = isTick ? (value ? TICK : '–') : field.kind === 'choice' ? option : figure(value);
  if (points === undefined || (points === value && field.kind === 'number')) return [written];
  if (field.when === 'turn') return [figure(points), isTick ? '' : `for ${valueWords(field, value)}`];
  return [written, pointsWords(points)];
}

function CellKey({
  cell,
  label,
  look,
  isWhole,
  children,
  ...props
}: RowProps & { cell: Cell; label: string; look: string; isWhole: boolean; children: ComponentChildren }): JSX.Element {
  const { view, cursor, latest, stop, onTap } = props;
  const isCursor = isSameCell(cell, cursor);
  const isAsked =
    isCursor || (cursor?.field === cell.field && cursor.round === cell.round && fieldOf(view, cell).kind === 'held');
  return (
    <button
      type="button"
      aria-label={label}
      aria-current={isCursor || undefined}
      data-figures={label}
      data-cursor={isCursor || undefined}
      data-latest={isSameCell(cell, latest) || undefined}
      tabIndex={isSameCell(cell, stop) ? 0 : -1}
      disabled={!onTap}
      class={`sheet-cell ${isAsked ? 'sheet-cursor' : look}`}
      style={sideHue(view, cell.seat)}
      onClick={() => onTap?.(cell, isWhole)}
    >
      {children}
    </button>
  );
}

function FieldRow({ field, name, ...props }: RowProps & { field: number; name?: string }): JSX.Element {
  const { view, round, warnings } = props;
  const uses = usesOf(view.definition);
  const values = cellsOf(view, field, round).flatMap((cell) => valueAt(view, cell) ?? []);
  const isSummed = at(uses.isSummed, field) && values.length > 0;
  return (
    <tr>
      <th scope="row" class="sheet-label">
        {name ?? fieldOf(view, { field }).name} {name && warnings.length > 0 && MARK}
        {isSummed && <small>{figure(sum(values))} in all</small>}
        {uses.tiebreak[field] !== undefined && !isSummed && <small>Breaks ties</small>}
      </th>
      {slotsOf(view, field, round).map(({ seats, cell }) => {
        if (!cell) return <td key={seats[0]} colSpan={seats.length} />;
        const [value, points] = [valueAt(view, cell), pointsAt(view, cell)];
        const [large, small] = faceOf(view, cell, points);
        const isOutside = warnings.some(
          (warning) => warning.code === 'range' && warning.field === field && seats.includes(at(warning.seats, 0)),
        );
        const scored = name && hasPoints(view, round) ? at(view.seats, cell.seat).rounds[round - 1] : points;
        const isScored = value !== undefined && scored !== undefined && scored !== value;
        const label = [
          `${cellName(view, cell)}: ${valueWords(fieldOf(view, cell), value)}`,
          isScored && `scores ${figure(scored)}`,
          isOutside && 'outside its range',
        ];
        const look =
          value !== undefined ? 'bg-raised' : isNeeded(view, cell) ? 'sheet-blank' : 'sheet-blank border-dotted!';
        return (
          <td key={seats[0]} colSpan={seats.length}>
            <CellKey
              {...props}
              cell={cell}
              isWhole
              label={label.filter(Boolean).join(', ')}
              look={isOutside ? 'sheet-outside' : look}
            >
              <b>{large}</b>
              <small>{name && isScored ? pointsWords(scored) : small}</small>
            </CellKey>
          </td>
        );
      })}
    </tr>
  );
}

function Worked({ name, figures }: Pick<WorkedRow, 'name' | 'figures'>): JSX.Element {
  return (
    <tr class="sheet-worked">
      <th scope="row" class="sheet-label">
        {name}
      </th>
      {figures.map(({ seats, value }) => (
        <td key={seats[0]} colSpan={seats.length}>
          {value !== undefined && figure(value)}
        </td>
      ))}
    </tr>
  );
}

/** Each field's row, with the rows that are worked out from it under it. */
function FieldRows({ worked, ...props }: RowProps & { worked: readonly WorkedRow[] }): JSX.Element {
  const under = (field: number): JSX.Element[] =>
    worked.flatMap((row, place) => (row.after === field ? <Worked key={`worked ${place}`} {...row} /> : []));
  const fields = fieldsOf(props.view, props.round);
  return (
    <>
      {[
        ...fields.flatMap((field) => [<FieldRow key={field} {...props} field={field} />, ...under(field)]),
        ...under(-1),
      ]}
    </>
  );
}

function Band({ view, children }: { view: View; children: ComponentChildren }): JSX.Element {
  return (
    <tr>
      <th scope="rowgroup" colSpan={view.seats.length + 1} class="sheet-band">
        <span>{children}</span>
      </th>
    </tr>
  );
}

function hasPoints({ hidden, seats }: View, round: number): boolean {
  return !hidden && round <= at(seats, 0).rounds.length;
}

/** What a side scored in a round. One that has written nothing in the round in play has no score for it yet. */
function scoredIn(view: View, first: number, round: number): number | undefined {
  const side = view.seats.filter(({ team }) => team === at(view.seats, first).team);
  const hasWritten = side.some(({ fields }) =>
    view.definition.fields.some(({ when }, field) => when === 'round' && round in at(fields, field)),
  );
  const counts = side.some((seat) => playsRound(seat, round)) && (round <= view.ended || hasWritten);
  return counts ? at(view.seats, first).rounds[round - 1] : undefined;
}

function OpenRound(props: RowProps): JSX.Element {
  const { view, round, warnings } = props;
  const { definition } = view;
  const expected = view.expected(round);
  const notes = [
    ...commonValues(view, expected).map(({ name, value }) => `${name} ${figure(value)}`),
    definition.reminders[(round - 1) % definition.reminders.length],
  ];
  const scored = bySide(view, (seat) => scoredIn(view, seat, round));
  return (
    <tbody data-open>
      <Band view={view}>
        <b>{roundName(definition, round)}</b> {warnings.length > 0 && round <= view.ended && MARK}{' '}
        {notes.filter(Boolean).join(' · ')}
      </Band>
      <FieldRows {...props} worked={valueRows(view, round, expected)} />
      {hasPoints(view, round) && <Worked name="Scored" figures={scored} />}
    </tbody>
  );
}

/** An earlier round in one row: what each side scored, over what its players wrote. */
function FoldedRound(props: RowProps): JSX.Element {
  const { view, round, warnings } = props;
  const fields = fieldsOf(view, round);
  const written = (cell: Cell): string => {
    const [field, value] = [fieldOf(view, cell), valueAt(view, cell)];
    if (field.kind === 'tick' || field.kind === 'held') return value ? '✓' : '';
    return value === undefined ? '–' : valueWords(field, value);
  };
  return (
    <tbody>
      <tr>
        <th scope="row" class="sheet-label">
          {roundName(view.definition, round)} {warnings.length > 0 && MARK}
        </th>
        {view.sides.map((side) => {
          const players = side
            .map((seat) => fields.flatMap((field) => cellsOf(view, field, round).filter((cell) => cell.seat === seat)))
            .filter((cells) => cells.length > 0);
          const first = players[0]?.[0];
          if (!first) return <td key={side[0]} colSpan={side.length} />;
          const points = hasPoints(view, round) ? scoredIn(view, first.seat, round) : undefined;
          const figures = players.map((cells) => cells.map(written).filter(Boolean).join(' / '));
          const words = players.map((cells) =>
            cells
              .map((cell) => `${fieldOf(view, cell).name} ${valueWords(fieldOf(view, cell), valueAt(view, cell))}`)
              .join(', '),
          );
          const label = [
            ...players.map(
              (cells, place) =>
                `${at(view.seats, at(cells, 0).seat).name}, ${inRound(view.definition, round)}: ${words[place]}`,
            ),
            ...(points === undefined ? [] : [`scores ${figure(points)}`]),
          ].join('; ');
          const isRoomy = points === undefined && fields.length <= FIGURES_SHOWN && view.seats.length <= 4;
          return (
            <td key={side[0]} colSpan={side.length}>
              <CellKey {...props} cell={first} isWhole={false} label={label} look="bg-raised">
                {points !== undefined && <b>{figure(points)}</b>}
                {(points === undefined || fields.length <= FIGURES_SHOWN) && (
                  <small
                    class={`flex w-full justify-around gap-x-1 whitespace-normal ${isRoomy ? 'text-[0.9em]! text-ink!' : ''}`}
                  >
                    {figures.map((each, place) => (
                      <span key={place}>{each}</span>
                    ))}
                  </small>
                )}
              </CellKey>
            </td>
          );
        })}
      </tr>
    </tbody>
  );
}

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
  if (!cell) return;
  show(cell);
  const left = box.querySelector<HTMLElement>('.sheet-label')?.offsetWidth ?? 0;
  box.scrollLeft = Math.min(
    cell.offsetLeft - left - 4,
    Math.max(box.scrollLeft, cell.offsetLeft + cell.offsetWidth + 2 - box.clientWidth),
  );
}

export function Grid(props: Props): JSX.Element {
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
  }, [latest?.seat, latest?.field, latest?.round, view.round]);

  const rounds = roundsOn(view);
  const warnings = useMemo(() => new Map(roundsOn(view).map((round) => [round, warningsOf(view, round)])), [view]);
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
