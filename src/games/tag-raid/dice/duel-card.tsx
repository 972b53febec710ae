import type { JSX } from 'preact';
import { duel, Range, type Fighter, type Foe, type Side } from '../../../../machines/tag-raid/dice/exchange';
import { Choice } from '../../../ui/choice';
import { Figure } from '../../../ui/figure';
import { hue } from '../../../ui/hue';
import { SeatMark } from '../../../ui/seat-mark';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { count } from '../../../ui/words';
import type { Opponent, Party } from './lineup';
import { RANGES, sumOf } from './wording';

export function PartyName({ party }: { party: Party }): JSX.Element {
  return (
    <span class="flex min-w-0 items-center gap-1.5 font-bold">
      {party.seat !== undefined && <SeatMark seat={party.seat} />}
      <span class="truncate">{party.name}</span>
    </span>
  );
}

function Tile({ party, side, threat }: { party: Party; side: Side; threat?: number | null }): JSX.Element {
  const beast = typeof threat === 'number';
  const known = beast ? threat > 0 : side.terms[0]?.[0] === 'attribute';
  return (
    <div class="tile min-w-32 flex-1 rounded-2xl px-3 py-2" style={hue(party.hue)}>
      <PartyName party={party} />
      <p class="flex flex-wrap items-baseline gap-x-1.5">
        {beast ? 'Threat' : 'SV'}{' '}
        {known ? (
          <Figure value={threat ?? side.sv} class="text-4xl" />
        ) : (
          <b class="text-4xl leading-none">{beast || side.burst ? '?' : '–'}</b>
        )}{' '}
        {beast || <span class="ml-auto">{count(side.burst, 'die', 'dice')}</span>}
      </p>
      {known && <p class="text-sm">{sumOf(side)}</p>}
    </div>
  );
}

export function ActionChoice(props: {
  party: Party;
  value: Fighter['action'];
  onChange: (action: Fighter['action']) => void;
}): JSX.Element {
  const { party, ...choice } = props;
  const options = [
    { value: 'attack', label: 'Attacks' },
    { value: 'evade', label: 'Evades' },
    { value: 'idle', label: 'Neither' },
  ] as const;
  return (
    <div
      class="flex flex-wrap items-center gap-1 text-tint [&_label]:px-2 [&_fieldset]:text-ink"
      style={hue(party.hue)}
    >
      <div class="min-w-11 flex-1">
        <PartyName party={party} />
      </div>
      <Choice
        label={`${party.name}’s action`}
        hideLabel
        options={party.threats ? [options[0], { value: 'idle', label: 'No Attack' }] : options}
        {...choice}
      />
    </div>
  );
}

interface Props {
  party: Party;
  active: Fighter;
  foe: Opponent;
  split: boolean;
  onChange: (change: Partial<Foe>) => void;
  onAim: (shots: number) => void;
}

/** The active TAG against one opponent: both SVs, and how the two stand. */
export function DuelCard({ party, active, foe, split, onChange, onAim }: Props): JSX.Element {
  const sides = duel(active, foe);
  const { name, threats } = foe.party;
  const shoots = sides.active.attack && !active.weapon.melee;
  const shot = sides.reactive.attack && !foe.weapon.melee;
  const levels = Object.entries(threats ?? {}).flatMap(([facing, value]) =>
    value ? [{ value, label: `${value} ${facing}` }] : [],
  );
  const setThreat = (threat: number): void => onChange({ threat });
  return (
    <section aria-label={`Against ${name}`} class="grid grid-cols-1 gap-2" style={hue(foe.party.hue)}>
      <div class="flex flex-wrap gap-1.5">
        <Tile party={party} side={sides.active} />
        <Tile party={foe.party} side={sides.reactive} threat={foe.threat} />
      </div>
      {Math.max(sides.active.sv, sides.reactive.sv) > 20 && (
        <p class="text-warn">
          The rulebook is silent on an SV over 20, so this is borrowed from Infinity N4: the excess is added to the die,
          and 20 or more is a Critical.
        </p>
      )}
      <ActionChoice party={foe.party} value={foe.action} onChange={(action) => onChange({ action })} />
      {split && <Stepper label={`Dice at ${name}`} max={active.weapon.burst} value={foe.shots} onChange={onAim} />}
      {levels.length > 0 && (
        <Choice
          label="Facing"
          hideLabel
          options={levels.filter(({ value }, index) => levels.findIndex((level) => level.value === value) === index)}
          value={foe.threat ?? 0}
          onChange={setThreat}
        />
      )}
      {threats && <Stepper label="Threat Level" value={foe.threat ?? 0} onChange={setThreat} />}
      {(shoots || (shot && !threats)) && (
        <Choice
          label="Range"
          hideLabel
          options={Range.options.map((value) => ({ value, label: RANGES[value] }))}
          value={foe.range}
          onChange={(range) => onChange({ range })}
        />
      )}
      {shoots && !threats && (
        <Toggle label={`${name} has Cover`} checked={foe.cover} onChange={(cover) => onChange({ cover })} />
      )}
      {shot && (
        <Toggle
          label={`${party.name} has Cover`}
          checked={foe.activeCover}
          onChange={(activeCover) => onChange({ activeCover })}
        />
      )}
    </section>
  );
}
