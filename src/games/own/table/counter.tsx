import { Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { SUM_LIMIT, valueOfSum, withKey, type Own } from '../../../../machines/own';
import { Key } from '../../../table/keys';
import { notify } from '../../../ui/notices';
import { SeatMark } from '../../../ui/seat-mark';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { figure } from '../wording/table';
import { seatHue } from './seating';

/** The cell that is being typed in, and its sum as typed. The log has what the sum comes to. */
const Cursor = v.object({ seat: v.number(), line: v.number(), byPlayer: v.boolean(), text: v.string() });
const FIRST: v.InferOutput<typeof Cursor> = { seat: 0, line: 0, byPlayer: false, text: '' };

const SIGNS: Record<string, string> = { '+': 'Plus', '-': 'Minus', Backspace: 'Delete' };

interface Props {
  play: Play<Own>;
  /** 0 for the figures that are counted at the end. */
  round: number;
}

/** The figures of one round or of the end, typed on a keypad that moves on by line or by player. */
export function Counter({ play, round }: Props): JSX.Element {
  const { definition, seats, hidden } = play.view;
  const lines = definition.fields.flatMap(({ name, when }, field) =>
    (when === 'end') === (round === 0) ? { name, field } : [],
  );
  const form = useForm(play.key, `count ${round}`, Cursor);
  const cursor =
    form.value ?? (typeof play.seat === 'number' ? { ...FIRST, seat: play.seat, byPlayer: lines.length > 1 } : FIRST);
  const { byPlayer } = cursor;
  const valueAt = (seat: number, line: number): number | undefined =>
    at(at(seats, seat).fields, at(lines, line).field)[round];
  // After an Undo the typed sum no longer matches the figure, so typing starts again.
  const text =
    valueOfSum(cursor.text) === (valueAt(cursor.seat, cursor.line) ?? 0) || cursor.text === '-' ? cursor.text : '';
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [cursor.seat, cursor.line]);

  function type(key: string): void {
    const held = valueAt(cursor.seat, cursor.line);
    // A digit replaces a figure that is there already. A sign or Delete goes on from it.
    const typed = withKey(text || (/\d/.test(key) || !held ? '' : String(held)), key);
    if (typed.length > SUM_LIMIT) return notify('That sum is too long. Tap the row to go on from what it comes to.');
    const command = {
      type: 'enter',
      seat: cursor.seat,
      field: at(lines, cursor.line).field,
      round,
      value: valueOfSum(typed),
    } as const;
    if (command.value === held || play.submit(command).ok) form.set({ ...cursor, text: typed });
  }

  function moveBy(by: number): void {
    const across = byPlayer ? lines.length : seats.length;
    const cells = seats.length * lines.length;
    const place =
      ((byPlayer ? cursor.seat * across + cursor.line : cursor.line * across + cursor.seat) + by + cells) % cells;
    const [outer, inner] = [Math.floor(place / across), place % across];
    form.set({ byPlayer, text: '', seat: byPlayer ? outer : inner, line: byPlayer ? inner : outer });
  }

  const rows = byPlayer
    ? lines.map((_, line) => ({ seat: cursor.seat, line }))
    : seats.map((_, seat) => ({ seat, line: cursor.line }));
  const key = (sign: string): JSX.Element => (
    <Key key={sign} repeats aria-label={SIGNS[sign] ?? sign} onClick={() => type(sign)}>
      {sign === 'Backspace' ? <Delete size="1em" /> : sign.replace('-', '−')}
    </Key>
  );
  return (
    <div
      class="snug grid flex-1 grid-cols-1 grid-rows-[auto_minmax(96px,1fr)_auto] gap-1 landscape:grid-cols-2 landscape:grid-rows-[auto_minmax(96px,1fr)]"
      onKeyDown={(event) =>
        /^([\d+-]|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey && type(event.key)
      }
    >
      <div class="flex flex-wrap items-center gap-1 text-[min(1rem,6vw)] [&>button]:min-h-11">
        <h2 class="min-w-24 flex-1 px-1 text-[1.5em] leading-none font-bold">
          {byPlayer ? at(seats, cursor.seat).name : at(lines, cursor.line).name}
        </h2>
        {lines.length > 1 && (
          <Key
            class="flex-none! px-2"
            caption={byPlayer ? 'Go by line' : 'Go by player'}
            onClick={() => form.set({ ...cursor, byPlayer: !byPlayer })}
          />
        )}
        {play.view.step !== 'finished' && (
          <Key
            class="flex-none! px-2"
            caption={hidden ? 'Show totals' : 'Hide totals'}
            onClick={() => play.submit({ type: 'hide-totals', hidden: !hidden })}
          />
        )}
      </div>
      <ul
        ref={list}
        data-scrolls
        class="grid auto-rows-[minmax(min-content,5.5rem)] grid-cols-1 content-start gap-1 overflow-y-auto [contain:size] landscape:row-start-2"
      >
        {rows.map(({ seat, line }) => {
          const isCurrent = seat === cursor.seat && line === cursor.line;
          const { name, total } = at(seats, seat);
          const value = valueAt(seat, line);
          const totalWords =
            !hidden && definition.scores.length > 0 && (!byPlayer || isCurrent) && `Total ${figure(total)}`;
          const label = `${name}, ${at(lines, line).name}: ${[value ?? 'blank', totalWords].filter((part) => part !== false).join(', ')}`;
          return (
            <li key={`${seat} ${line}`} style={seatHue(seat)}>
              <button
                type="button"
                aria-label={label}
                data-figures={label}
                aria-pressed={isCurrent}
                class={`press flex size-full min-h-12 items-center gap-2 rounded-xl px-3 text-left ${isCurrent ? 'tile' : 'bg-wash text-tint'}`}
                onClick={() => form.set({ ...cursor, seat, line, text: '' })}
              >
                <SeatMark seat={seat} />
                <span class="min-w-0 flex-1 text-sm leading-none">
                  <b class="block truncate text-lg leading-tight">{byPlayer ? at(lines, line).name : name}</b>{' '}
                  {totalWords}
                </span>
                {isCurrent && /[+-]$|\d[+-]/.test(text) && (
                  <span class="max-w-[45%] text-right leading-none break-all">{text.replaceAll('-', '−')}</span>
                )}
                <b class="text-3xl">{value === undefined ? '·' : figure(value)}</b>
              </button>
            </li>
          );
        })}
      </ul>
      <div
        role="group"
        aria-label="Keypad"
        class="grid grid-cols-4 gap-1 text-lg tablet:text-2xl *:min-h-13 *:min-w-11 landscape:row-span-2 low:*:min-h-11 tall:*:min-h-16"
      >
        {['7', '8', '9', 'Backspace', '4', '5', '6', '-', '1', '2', '3', '+'].map(key)}
        <Key caption="Back" aria-label="Previous figure" repeats onClick={() => moveBy(-1)} />
        {key('0')}
        <Key look="tinted" class="col-span-2" caption="Next figure" repeats onClick={() => moveBy(1)} />
      </div>
    </div>
  );
}
