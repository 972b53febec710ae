import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Party, RollView, Slot } from '../../../../../machines/tag-raid';
import { Die } from '../../../../ui/die';
import { FATES, safeWords } from '../../wording/dice';
import { partyHue } from './parties';

/** One party's dice against another, or its Saving Rolls. */
interface Group {
  readonly party: Party;
  readonly caption: string;
  /** What a die is called for a screen reader. */
  readonly noun: string;
  readonly slots: readonly Slot[];
  readonly againstThreat?: boolean;
}

function groupsOf({ handfuls, strikes, active, foes, step }: RollView): Group[] {
  const dice = handfuls.map(({ from, to, side, slots }) => ({
    party: from,
    caption: foes.length > 1 && from === active.party ? `${side.attack ? 'At' : 'Evades'} ${to.name}` : from.name,
    noun: 'die',
    slots,
    againstThreat: to.card.kind === 'beast',
  }));
  const saves = strikes.map(({ to, verdict, slots }) => ({
    party: to,
    caption: `${to.name}: ${safeWords(verdict, true)}`,
    noun: 'Saving Roll',
    slots,
  }));
  return [...dice, ...(step === 'saving' ? saves : [])].filter(({ slots }) => slots.length > 0);
}

interface SlotProps {
  group: Group;
  slot: Slot;
  current: boolean;
  /** Absent once the roll is dealt. */
  onClick: (() => void) | undefined;
}

function DieSlot({ group, slot, current, onClick }: SlotProps): JSX.Element {
  const { face, fate } = slot;
  const underThreat = group.againstThreat && (fate === 'beaten' || fate === 'tied');
  const words = underThreat ? 'Not over the Threat' : fate && FATES[fate];
  const good = fate === 'hit' || fate === 'critical' || fate === 'safe';
  const look = good ? 'tile' : fate === 'wound' ? 'bg-raised text-bad' : fate ? 'bg-raised text-muted' : 'bg-wash';
  const label = `${group.party.name}’s ${group.noun} ${group.slots.indexOf(slot) + 1}: ${face ?? 'empty'}${words ? `, ${words}` : ''}`;
  return (
    <button
      type="button"
      class={`grid size-11 flex-none cursor-pointer place-content-center rounded-xl text-center ${look} ${current ? 'outlined' : ''}`}
      aria-label={label}
      title={words}
      data-figures={label}
      aria-pressed={current}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <b class="text-xl leading-none">{face}</b>
      <span class="text-[0.625rem] leading-none">
        {underThreat ? 'Too low' : words?.replace(/^Cancelled.*|^Criticals.*/, 'Beaten').replace('Over the SV', 'Miss')}
      </span>
    </button>
  );
}

interface Props {
  view: RollView;
  /** Absent once the roll is dealt. */
  onRoll?: (slot: string, face: number) => void;
}

/** Dice to fill in, one after another, from a single keypad. Tapping a die enters it again. */
export function Tray({ view, onRoll }: Props): JSX.Element {
  const [chosen, choose] = useState<string>();
  const groups = groupsOf(view);
  const has =
    (id: string | undefined) =>
    ({ slots }: Group): boolean =>
      slots.some((slot) => slot.id === id);
  const current = groups.some(has(chosen)) ? chosen : view.empty[0];
  const roller = groups.find(has(current));
  const strip = useRef<HTMLDivElement>(null);
  const isBegun = groups.some(({ slots }) => slots.some(({ face }) => face));
  useEffect(() => {
    // Before the first die, a screen that scrolls stays at the declarations.
    const die = isBegun ? strip.current?.querySelector('[aria-pressed=true]') : null;
    for (const each of [die?.closest('[data-group]'), die])
      each?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [current, isBegun]);
  const asks = onRoll && current && roller;
  return (
    <div class="flex flex-auto flex-col justify-between gap-1">
      <div ref={strip} class={`flex gap-x-3 gap-y-1 ${asks ? 'overflow-x-auto' : 'flex-wrap'}`}>
        {groups.map((group, index) => (
          <div key={index} data-group class="grid max-w-full flex-none" style={partyHue(group.party)}>
            <p class="truncate text-sm leading-tight font-bold text-tint">{group.caption}</p>
            <div class={`flex gap-0.5 ${asks ? '' : 'flex-wrap'}`}>
              {group.slots.map((slot) => (
                <DieSlot
                  key={slot.id}
                  group={group}
                  slot={slot}
                  current={slot.id === current}
                  onClick={onRoll && (() => choose(slot.id))}
                />
              ))}
            </div>
          </div>
        ))}
      </div>
      {asks && (
        <div class="dice-keys flex" style={partyHue(roller.party)}>
          <Die
            label={`${roller.party.name}’s roll`}
            sides={20}
            value={roller.slots.find(({ id }) => id === current)?.face}
            onRoll={(face) => {
              onRoll(current, face);
              choose(undefined);
            }}
          />
        </div>
      )}
    </div>
  );
}
