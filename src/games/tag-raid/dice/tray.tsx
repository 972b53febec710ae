import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../machines/kit/lists';
import { roll } from '../../../ui/chance';
import { Die } from '../../../ui/die';
import { hue } from '../../../ui/hue';
import type { Party } from './lineup';

/** The dice entered so far, by `<row's id>.<place>`. */
export type Entered = Readonly<Record<string, number>>;

/** One party's handful of dice. Rows with the same id are the same dice: an Evade against several attackers. */
export interface Row {
  readonly id: string;
  readonly party: Party;
  readonly title: string;
  readonly size: number;
  /** What came of each die, once that is known. */
  readonly marks?: readonly ({ readonly good: boolean; readonly words: string } | undefined)[] | undefined;
  readonly result?: string | undefined;
}

export function slotsOf({ id, size }: Pick<Row, 'id' | 'size'>): string[] {
  return range(1, size).map((place) => `${id}.${place}`);
}

export function diceOf(entered: Entered, id: string, size: number): number[] {
  return slotsOf({ id, size }).flatMap((slot) => entered[slot] ?? []);
}

export function emptySlots(rows: readonly Row[], entered: Entered): string[] {
  return rows.flatMap(slotsOf).filter((slot) => !entered[slot]);
}

export function rollTheRest(rows: readonly Row[], entered: Entered): Entered {
  return { ...entered, ...Object.fromEntries(emptySlots(rows, entered).map((slot) => [slot, roll(20)])) };
}

interface Props {
  rows: readonly Row[];
  entered: Entered;
  onChange: (entered: Entered) => void;
}

/** Dice to fill in, one after another, from a single keypad. Tapping a die enters it again. */
export function Tray({ rows, entered, onChange }: Props): JSX.Element {
  const [chosen, choose] = useState<string>();
  const current = chosen ?? emptySlots(rows, entered)[0];
  const roller = rows.find((row) => current && slotsOf(row).includes(current));
  return (
    <>
      {rows.map((row, index) => (
        <div key={index} class="grid grid-cols-1 gap-1.5 rounded-2xl bg-wash p-2.5" style={hue(row.party.hue)}>
          <p>
            <b class="text-lg text-tint">{row.party.name}</b> {row.title}
          </p>
          <div class="flex flex-wrap gap-1 empty:hidden">
            {slotsOf(row).map((slot, place) => {
              const mark = row.marks?.[place];
              const look = mark?.good ? 'tile' : mark ? 'bg-surface text-muted line-through' : 'bg-surface';
              return (
                <button
                  key={slot}
                  type="button"
                  class="press flex w-15 flex-col items-center gap-0.5 rounded-xl text-xs leading-none"
                  aria-label={`${row.party.name}’s die ${place + 1}: ${entered[slot] ?? 'empty'}${mark ? `, ${mark.words}` : ''}`}
                  aria-pressed={slot === current}
                  onClick={() => choose(slot)}
                >
                  <b
                    class={`grid size-12 place-items-center rounded-xl text-2xl ${look} ${slot === current ? 'ring-3 ring-tint' : ''}`}
                  >
                    {entered[slot]}
                  </b>
                  {mark?.words}
                </button>
              );
            })}
          </div>
          {row.result && <p class="text-lg leading-tight font-bold">{row.result}</p>}
        </div>
      ))}
      {current && roller && (
        <div
          class="sticky bottom-0 max-h-[40dvh] overflow-y-auto rounded-xl bg-surface p-1 low:static low:order-first low:max-h-none"
          style={hue(roller.party.hue)}
        >
          <p class="truncate pb-1 text-tint">
            <b>
              Die {slotsOf(roller).indexOf(current) + 1} of {roller.size}:
            </b>{' '}
            {roller.party.name} {roller.title}
          </p>
          <Die
            label={`${roller.party.name}’s roll`}
            sides={20}
            value={entered[current]}
            onRoll={(die) => {
              onChange({ ...entered, [current]: die });
              choose(undefined);
            }}
          />
        </div>
      )}
    </>
  );
}
