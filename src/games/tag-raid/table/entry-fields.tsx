// The fields of an entry that is being corrected.
import type { JSX } from 'preact';
import {
  diceOf,
  FACINGS,
  NO_STANCE,
  Range,
  type Adjustment,
  type EnteredRoll,
  type Hit,
  type PanelEntry,
  type Stance,
  type View,
} from '../../../../machines/tag-raid';
import { Choice } from '../../../ui/choice';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { RANGES, SIDES } from '../wording/dice';
import { KINDS, nameOf } from '../wording/names';

interface Props<T> {
  view: View;
  entry: T;
  onChange: (entry: T) => void;
}

interface WhoProps<T> {
  view: View;
  label: string;
  among: readonly T[];
  value: T;
  onChange: (who: T) => void;
}

function Who<T extends Hit['from']>({ view, among, ...choice }: WhoProps<T>): JSX.Element {
  return <Choice options={among.map((value) => ({ value, label: nameOf(view, value) }))} {...choice} />;
}

function targetsOf({ timeline, beast }: View): Hit['to'][] {
  return [...timeline, ...(beast ? ['beast' as const] : [])];
}

/** Choosing the other party for either end of a hit turns the hit round. */
function HitFields({ view, entry: hit, onChange }: Props<Hit>): JSX.Element {
  const { from, to } = hit;
  const targets = targetsOf(view);
  const another = from === 'event' ? (targets.find((each) => each !== to) ?? to) : from;
  return (
    <>
      <Who<Hit['from']>
        view={view}
        label="Dealt by"
        among={[...targets, 'event']}
        value={from}
        onChange={(who) => onChange({ ...hit, from: who, to: who === to ? another : to })}
      />
      <Who
        view={view}
        label="Dealt to"
        among={targets}
        value={to}
        onChange={(who) => onChange({ ...hit, to: who, from: who === from ? to : from })}
      />
      <Stepper label="Wounds" min={1} value={hit.wounds} onChange={(wounds) => onChange({ ...hit, wounds })} />
    </>
  );
}

function Faces({ view, entry: roll, onChange }: Props<EnteredRoll>): JSX.Element {
  const name = (id: string): string =>
    nameOf(view, view.miners.find(({ tag }) => tag.corporation === id)?.seat ?? 'beast');
  return (
    <>
      {diceOf(roll).map(({ group, slot, who, other, place, face }) => (
        <Stepper
          key={slot}
          label={`${name(who)}’s ${group === 'dice' ? 'die' : 'Saving Roll'} ${place}`}
          hint={other && `Against ${name(other)}`}
          min={1}
          max={20}
          value={face}
          onChange={(value) => onChange({ ...roll, [group]: { ...roll[group], [slot]: value } })}
        />
      ))}
      {roll.foes.map((id) => (
        <Stand key={id} roll={roll} id={id} name={name} onChange={onChange} />
      ))}
    </>
  );
}

interface StandProps {
  roll: EnteredRoll;
  id: string;
  name: (id: string) => string;
  onChange: (roll: EnteredRoll) => void;
}

/** The range, facing and Cover between the active TAG and one opponent. */
function Stand({ roll, id, name, onChange }: StandProps): JSX.Element {
  const stance = roll.stances[id] ?? NO_STANCE;
  const set = (change: Partial<Stance>): void =>
    onChange({ ...roll, stances: { ...roll.stances, [id]: { ...stance, ...change } } });
  return (
    <>
      <Choice
        label={`Range to ${name(id)}`}
        options={Range.options.map((value) => ({ value, label: RANGES[value] }))}
        value={stance.range}
        onChange={(range) => set({ range })}
      />
      {id === 'beast' ? (
        <Choice
          label="Facing"
          options={FACINGS.map((value) => ({ value, label: SIDES[value] }))}
          value={stance.facing}
          onChange={(facing) => set({ facing })}
        />
      ) : (
        <Toggle label={`${name(id)} has Cover`} checked={stance.cover} onChange={(cover) => set({ cover })} />
      )}
      <Toggle
        label={`${name(roll.active)} has Cover from ${name(id)}`}
        checked={stance.activeCover}
        onChange={(activeCover) => set({ activeCover })}
      />
    </>
  );
}

function AdjustmentFields({ view, entry, title, onChange }: Props<Adjustment> & { title: string }): JSX.Element {
  const seat = (label: string, value: number, key: string): JSX.Element => (
    <Who
      view={view}
      label={label}
      among={view.timeline}
      value={value}
      onChange={(who) => onChange({ ...entry, [key]: who })}
    />
  );
  switch (entry.kind) {
    case 'pick-up':
      return (
        <>
          {seat('Picked up by', entry.seat, 'seat')}
          {seat('Whose Loot', entry.pile, 'pile')}
        </>
      );
    case 'deposit':
    case 'card':
      return (
        <>
          {seat(entry.kind === 'card' ? 'Units from a card for' : 'Deposited by', entry.seat, 'seat')}
          {KINDS.map(([kind, name]) => (
            <Stepper
              key={kind}
              label={name}
              min={entry.kind === 'card' ? -99 : 0}
              value={entry.units[kind]}
              onChange={(amount) => onChange({ ...entry, units: { ...entry.units, [kind]: amount } })}
            />
          ))}
        </>
      );
    case 'heal':
      return (
        <>
          <Who
            view={view}
            label="Who heals"
            among={targetsOf(view)}
            value={entry.target}
            onChange={(target) => onChange({ ...entry, target })}
          />
          <Stepper label="Wounds" min={1} value={entry.wounds} onChange={(wounds) => onChange({ ...entry, wounds })} />
        </>
      );
    case 'draw':
      return seat(`${entry.tool?.card.name ?? 'A card'}, drawn by`, entry.seat, 'seat');
    default:
      return <p class="text-lg leading-tight font-bold">{title}</p>;
  }
}

/** `title` is what the log calls the step, for an entry that can only be taken out. */
export function EntryFields({ view, entry, title, onChange }: Props<PanelEntry> & { title: string }): JSX.Element {
  if (entry.type === 'next-order') return <p class="text-lg leading-tight font-bold">{title}</p>;
  if (entry.type === 'enter') {
    return (
      <AdjustmentFields
        view={view}
        entry={entry.entry}
        title={title}
        onChange={(changed) => onChange({ ...entry, entry: changed })}
      />
    );
  }
  return (
    <>
      {entry.type === 'roll' ? (
        <Faces view={view} entry={entry.roll} onChange={(roll) => onChange({ ...entry, roll })} />
      ) : (
        entry.hits.map((hit, place) => (
          <HitFields
            key={place}
            view={view}
            entry={hit}
            onChange={(changed) => onChange({ ...entry, hits: entry.hits.with(place, changed) })}
          />
        ))
      )}
      <Toggle
        label="Starts a new Order"
        hint="If an earlier one was still open"
        checked={entry.newOrder ?? false}
        onChange={(newOrder) => onChange({ ...entry, newOrder })}
      />
    </>
  );
}
