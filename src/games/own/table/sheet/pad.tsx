// The keys under the sheet. Each kind of field has its own.
import { ArrowDown, ArrowRight, Calculator, ChevronDown, Delete, Eraser } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { View } from '../../../../../machines/own';
import { Key, type KeyProps } from '../../../../table/keys';
import { pointsWords } from '../../wording/sheet';
import { inRound, figure, namesOf, ownerOf } from '../../wording/table';
import { sideHue } from '../seating';
import { cellsInOrder, cellsOf, countOf, fieldOf, isSameCell, keysFor, slotsOf, valueAt, type Cell } from './cells';
import { pointsAt } from './rows';
import type { Entry } from './use-entry';

interface Props {
  entry: Entry;
  cursor: Cell;
}

const SIGNS: Record<string, string> = { '+': 'Plus', '-': 'Minus', Backspace: 'Delete' };
/** This many keys fit across a phone. */
const ACROSS = 7;

function Keypad({ entry }: Props): JSX.Element {
  const key = (sign: string): JSX.Element => (
    <Key key={sign} repeats aria-label={SIGNS[sign] ?? sign} onClick={() => entry.press(sign)}>
      {sign === 'Backspace' ? <Delete size="1em" /> : sign.replace('-', '−')}
    </Key>
  );
  return (
    <div role="group" aria-label="Keypad" class="sheet-keys grid-cols-5!">
      {['7', '8', '9', '-', 'Backspace', '4', '5', '6', '+'].map(key)}
      <Key look="primary" class="row-span-2" caption="Next" aria-label="Next figure" repeats onClick={entry.next} />
      {['1', '2', '3', '0'].map(key)}
    </div>
  );
}

/** Keys in rows of even length. Each is at least `least` pixels wide. */
function Keys({
  most,
  least,
  children,
}: {
  most: number;
  least: number;
  children: readonly JSX.Element[];
}): JSX.Element {
  const across = Math.ceil(children.length / Math.ceil(children.length / most));
  return (
    <div role="group" aria-label="Values" class="sheet-keys" style={{ '--across': across, '--least': `${least}px` }}>
      {children}
    </div>
  );
}

/** What a value would score in a box. */
function pointsFor(view: View, cell: Cell, value: number): string | undefined {
  const points = fieldOf(view, cell).when === 'turn' ? pointsAt(view.withFigure({ ...cell, value }), cell) : undefined;
  return points === undefined ? undefined : pointsWords(points);
}

/** A key for each value. `names` are those of a choice's options, or of a tick's. */
function Values({
  entry,
  cursor,
  values,
  names,
}: Props & { values: number[]; names?: readonly string[] }): JSX.Element {
  const { view } = entry;
  const keys = values.map((value) => {
    const name = names?.[value] ?? figure(value);
    const isHeld = valueAt(view, cursor) === value;
    return (
      <Key
        key={value}
        repeats
        look={isHeld ? 'primary' : 'plain'}
        aria-label={name}
        aria-pressed={isHeld}
        caption={values.length <= ACROSS && pointsFor(view, cursor, value)}
        class={names ? 'sheet-option' : ''}
        onClick={() => entry.write(cursor, value)}
      >
        {name}
      </Key>
    );
  });
  return <Keys most={names ? 4 : ACROSS} least={names ? 72 : 44} children={keys} />;
}

function Holders({ entry, cursor }: Props): JSX.Element {
  const { view } = entry;
  const holder = cellsOf(view, cursor.field, cursor.round).find((cell) => valueAt(view, cell));
  const keys = slotsOf(view, cursor.field, cursor.round).flatMap(({ seats, cell }) =>
    cell ? (
      <Key
        key={cell.seat}
        look={isSameCell(cell, holder) ? 'primary' : 'tinted'}
        aria-pressed={isSameCell(cell, holder)}
        class="sheet-option"
        style={sideHue(view, cell.seat)}
        onClick={() => entry.write(cell, 1)}
      >
        {namesOf(view, seats)}
      </Key>
    ) : (
      []
    ),
  );
  const nobody = (
    <Key key="nobody" class="sheet-option" onClick={() => entry.write(holder ?? cursor, null)}>
      Nobody
    </Key>
  );
  return <Keys most={5} least={60} children={[...keys, nobody]} />;
}

function Tool({ children, ...rest }: KeyProps & { children: ComponentChildren }): JSX.Element {
  return <Key class="sheet-tool" children={children} {...rest} />;
}

export function Pad({ entry, cursor }: Props): JSX.Element {
  const { view, text, problem, byPlayer } = entry;
  const field = fieldOf(view, cursor);
  const values = field.kind === 'number' && !entry.wantsKeypad ? keysFor(view, cursor) : undefined;
  const isHeld = field.kind === 'held';
  const isEarlier = cursor.round > 0 && (cursor.round < view.round || view.ended === view.round);
  const asked = cellsInOrder(view, countOf(view, cursor), { byPlayer }).filter(
    (cell) => fieldOf(view, cell).kind !== 'held',
  );
  const canTurn = new Set(asked.map((cell) => cell.field)).size > 1 && view.seats.length > 1 && !isHeld;
  const isSum = text !== undefined && !/^-?\d+$/.test(text);
  const props = { entry, cursor };
  const note = problem ?? field.hint;
  return (
    // A click leaves the focus where it was, so that Enter afterwards doesn't press the same key again.
    <section
      aria-label="Pad"
      class="sheet-pad"
      style={sideHue(view, cursor.seat)}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="flex items-center gap-1">
        <p class="min-w-0 flex-1 px-1 leading-[1.1]">
          <b class={`block truncate text-[1.125em] ${isHeld ? '' : 'text-tint'}`}>
            {isHeld ? 'Who has it?' : ownerOf(view, cursor.seat, field)}
          </b>{' '}
          <span class={`text-[0.9375em] ${isSum && text ? 'block font-bold break-all' : 'line-clamp-2 text-muted'}`}>
            {isSum && text
              ? text.replaceAll('-', '−')
              : field.name + (isEarlier ? `, ${inRound(view.definition, cursor.round)}` : '')}
          </span>
        </p>
        {!isHeld && (text !== undefined || valueAt(view, cursor) !== undefined) && (
          <Tool caption="Blank" onClick={entry.clear}>
            <Eraser size="1em" />
          </Tool>
        )}
        {values && (
          <Tool caption="Other" aria-label="Other figure" onClick={entry.showKeypad}>
            <Calculator size="1em" />
          </Tool>
        )}
        {canTurn && (
          <Tool
            caption={byPlayer ? 'Down' : 'Across'}
            aria-label={byPlayer ? 'Down: go by player' : 'Across: go by line'}
            onClick={() => entry.setByPlayer(!byPlayer)}
          >
            {byPlayer ? <ArrowDown size="1em" /> : <ArrowRight size="1em" />}
          </Tool>
        )}
        <Tool caption="Done" onClick={entry.close}>
          <ChevronDown size="1em" />
        </Tool>
      </div>
      {note && (
        <p class={`order-first px-1 text-[0.875em] leading-[1.15] ${problem ? 'font-bold text-bad' : 'text-muted'}`}>
          {note}
        </p>
      )}
      {isHeld ? (
        <Holders {...props} />
      ) : field.kind === 'tick' ? (
        <Values {...props} values={[1, 0]} names={['No', 'Yes']} />
      ) : field.kind === 'choice' ? (
        <Values {...props} values={[...field.options.keys()]} names={field.options} />
      ) : values ? (
        <Values {...props} values={values} />
      ) : (
        <Keypad {...props} />
      )}
    </section>
  );
}
