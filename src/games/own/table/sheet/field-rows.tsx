// A field's row of cells, and the rows that are worked out from it.
import { Check, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { at, sum } from '../../../../../machines/kit/lists';
import type { View, Warning } from '../../../../../machines/own';
import { cellName, pointsWords } from '../../wording/sheet';
import { figure, valueWords } from '../../wording/table';
import { sideHue } from '../seating';
import { cellsOf, fieldOf, fieldsOf, isNeeded, isSameCell, slotsOf, valueAt, type Cell } from './cells';
import { pointsAt, type WorkedRow } from './rows';
import { usesOf } from './uses';

export interface GridProps {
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
export type RowProps = GridProps & { round: number; warnings: readonly Warning[]; stop: Cell | undefined };

const TICK = <Check size="1.1em" strokeWidth={3} class="mx-auto" />;
export const MARK = (
  <TriangleAlert size="1em" role="img" aria-hidden={false} aria-label="has a warning" class="inline text-warn" />
);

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

export function CellKey({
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

  /** With no cursor on the sheet, an arrow key puts it on the cell that has the focus. */
  function onKeyDown(event: KeyboardEvent): void {
    if (cursor || !event.key.startsWith('Arrow')) return;
    event.preventDefault();
    event.stopPropagation();
    onTap?.(cell, false);
  }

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
      onKeyDown={onKeyDown}
    >
      {children}
    </button>
  );
}

export function FieldRow({ field, name, ...props }: RowProps & { field: number; name?: string }): JSX.Element {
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

export function Worked({ name, figures }: Pick<WorkedRow, 'name' | 'figures'>): JSX.Element {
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
export function FieldRows({ worked, ...props }: RowProps & { worked: readonly WorkedRow[] }): JSX.Element {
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

export function hasPoints({ hidden, seats }: View, round: number): boolean {
  return !hidden && round <= at(seats, 0).rounds.length;
}
