import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Party } from '../../../../../machines/tag-raid/dice/parties';
import type { Slot } from '../../../../../machines/tag-raid/dice/view';
import { Die } from '../../../../ui/die';
import { FATES, type DiceWords } from '../../wording/dice';
import { partyHue } from './duel-card';

/** One party's dice. */
export interface Row extends DiceWords {
  readonly party: Party;
  readonly slots: readonly Slot[];
  readonly againstThreat?: boolean;
}

interface SlotProps {
  row: Row;
  slot: Slot;
  current: boolean;
  onClick: () => void;
}

function DieSlot({ row, slot, current, onClick }: SlotProps): JSX.Element {
  const { face, fate } = slot;
  const underThreat = row.againstThreat && (fate === 'beaten' || fate === 'tied');
  const words = underThreat ? 'Not over the Threat' : fate && FATES[fate];
  const good = fate === 'hit' || fate === 'critical' || fate === 'safe';
  const look = good ? 'tile' : fate ? 'bg-surface text-muted line-through' : 'bg-surface';
  const label = `${row.party.name}’s die ${row.slots.indexOf(slot) + 1}: ${face ?? 'empty'}${words ? `, ${words}` : ''}`;
  return (
    <button
      type="button"
      class="press flex w-15 flex-col items-center gap-0.5 rounded-xl text-xs leading-none"
      aria-label={label}
      data-figures={label}
      aria-pressed={current}
      onClick={onClick}
    >
      <b class={`grid size-12 place-items-center rounded-xl text-2xl ${look} ${current ? 'ring-3 ring-tint' : ''}`}>
        {face}
      </b>
      {words}
    </button>
  );
}

/** Stays in view under the dice, or goes above them on a phone on its side. */
const KEYPAD = 'sticky bottom-0 max-h-[40dvh] overflow-y-auto low:static low:order-first low:max-h-none';

interface Props {
  rows: readonly Row[];
  /** The id of the first empty slot. */
  next: string | undefined;
  onRoll: (slot: string, face: number) => void;
}

/** Dice to fill in, one after another, from a single keypad. Tapping a die enters it again. */
export function Tray({ rows, next, onRoll }: Props): JSX.Element {
  const [chosen, choose] = useState<string>();
  const current = chosen ?? next;
  const roller = rows.find(({ slots }) => slots.some(({ id }) => id === current));
  const place = roller?.slots.findIndex(({ id }) => id === current) ?? 0;
  return (
    <>
      {rows.map((row, index) => (
        <div key={index} class="grid grid-cols-1 gap-1.5 rounded-2xl bg-wash p-2.5" style={partyHue(row.party)}>
          <p>
            <b class="text-lg text-tint">{row.party.name}</b> {row.title}
          </p>
          <div class="flex flex-wrap gap-1 empty:hidden">
            {row.slots.map((slot) => (
              <DieSlot
                key={slot.id}
                row={row}
                slot={slot}
                current={slot.id === current}
                onClick={() => choose(slot.id)}
              />
            ))}
          </div>
          {row.result && <p class="text-lg leading-tight font-bold">{row.result}</p>}
        </div>
      ))}
      {current && roller && (
        <div class={`${KEYPAD} rounded-xl bg-surface p-1`} style={partyHue(roller.party)}>
          <p class="truncate pb-1 text-tint">
            <b>
              Die {place + 1} of {roller.slots.length}:
            </b>{' '}
            {roller.party.name} {roller.title}
          </p>
          <Die
            label={`${roller.party.name}’s roll`}
            sides={20}
            value={roller.slots[place]?.face}
            onRoll={(face) => {
              onRoll(current, face);
              choose(undefined);
            }}
          />
        </div>
      )}
    </>
  );
}
