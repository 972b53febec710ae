// A round on the sheet: open, with a row for each field, or folded into one row.
import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../../../machines/kit/lists';
import { playsRound, type View } from '../../../../../machines/own';
import { figure, inRound, roundName, valueWords } from '../../wording/table';
import { cellsOf, fieldOf, fieldsOf, valueAt, type Cell } from './cells';
import { CellKey, FieldRows, hasPoints, MARK, Worked, type RowProps } from './field-rows';
import { bySide, commonValues, valueRows } from './rows';

/** An earlier round has room for this many figures beside its points. */
const FIGURES_SHOWN = 3;

export function Band({ view, children }: { view: View; children: ComponentChildren }): JSX.Element {
  return (
    <tr>
      <th scope="rowgroup" colSpan={view.seats.length + 1} class="sheet-band">
        <span>{children}</span>
      </th>
    </tr>
  );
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

export function OpenRound(props: RowProps): JSX.Element {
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
export function FoldedRound(props: RowProps): JSX.Element {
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
