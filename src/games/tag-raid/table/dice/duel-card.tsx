import type { JSX } from 'preact';
import { BEAST_HUE, CORPORATIONS, FACINGS } from '../../../../../machines/tag-raid/cards';
import type { Stance } from '../../../../../machines/tag-raid/dice/events';
import { duel, Range, type Side } from '../../../../../machines/tag-raid/dice/exchange';
import type { Combatant } from '../../../../../machines/tag-raid/dice/lineup';
import type { Party } from '../../../../../machines/tag-raid/dice/parties';
import { Tile } from '../../../../table/tile';
import { Choice } from '../../../../ui/choice';
import { Figure } from '../../../../ui/figure';
import { hue } from '../../../../ui/hue';
import { SeatMark } from '../../../../ui/seat-mark';
import { Stepper } from '../../../../ui/stepper';
import { Toggle } from '../../../../ui/toggle';
import { count } from '../../../../ui/words';
import { RANGES, sumOf } from '../../wording/dice';

const TAG_ACTIONS = [
  { value: 'attack', label: 'Attacks' },
  { value: 'evade', label: 'Evades' },
  { value: 'idle', label: 'Neither' },
] as const;
const BEAST_ACTIONS = [TAG_ACTIONS[0], { value: 'idle', label: 'No Attack' }] as const;
const SIDES = { front: 'Front', side: 'Side', rear: 'Rear' };

export function partyHue({ card }: Party): Record<string, string> {
  return hue(card.kind === 'tag' ? CORPORATIONS[card.id].hue : BEAST_HUE);
}

export function PartyName({ party: { name, inMatch } }: { party: Party }): JSX.Element {
  return (
    <span class="flex min-w-0 items-center gap-1.5 font-bold">
      {typeof inMatch?.target === 'number' && <SeatMark seat={inMatch.target} />}
      <span class="truncate">{name}</span>
    </span>
  );
}

function SideTile({ combatant: { party, threat }, side }: { combatant: Combatant; side: Side }): JSX.Element {
  const isBeast = threat !== null;
  const known = isBeast ? threat > 0 : side.terms[0]?.[0] === 'attribute';
  const name = isBeast ? 'Threat' : 'SV';
  const dice = !isBeast && count(side.burst, 'die', 'dice');
  const sum = known && !isBeast && sumOf(side);
  const label = [`${party.name}: ${known ? `${name} ${threat ?? side.sv}` : `no ${name}`}`, dice, sum];
  return (
    <Tile label={label.filter(Boolean).join(', ')} class="min-w-32! flex-1 px-3 py-2" style={partyHue(party)}>
      <PartyName party={party} />
      <p class="flex flex-wrap items-baseline gap-x-1.5">
        {name}{' '}
        {known ? (
          <Figure value={threat ?? side.sv} class="text-4xl" />
        ) : (
          <b class="text-4xl leading-none">{isBeast || side.burst ? '?' : '–'}</b>
        )}{' '}
        <span class="ml-auto">{dice}</span>
      </p>
      <p class="text-sm">{sum}</p>
    </Tile>
  );
}

interface ActionProps {
  combatant: Combatant;
  onChange: (action: Stance['action']) => void;
}

export function ActionChoice({ combatant: { party, action }, onChange }: ActionProps): JSX.Element {
  return (
    <div class="flex flex-wrap items-center gap-1 [&_label]:px-2" style={partyHue(party)}>
      <div class="min-w-11 flex-1 text-tint">
        <PartyName party={party} />
      </div>
      <Choice<Stance['action']>
        label={`${party.name}’s action`}
        hideLabel
        options={party.card.kind === 'tag' ? TAG_ACTIONS : BEAST_ACTIONS}
        value={action}
        onChange={onChange}
      />
    </div>
  );
}

interface Props {
  active: Combatant;
  foe: Combatant;
  split: boolean;
  onChange: (change: Partial<Stance>) => void;
  onAim: (shots: number) => void;
}

/** The active TAG against one opponent: both SVs, and how the two stand. */
export function DuelCard({ active, foe, split, onChange, onAim }: Props): JSX.Element {
  const sides = duel(active, foe);
  const { name, figures } = foe.party;
  const isBeast = foe.threat !== null;
  const shoots = sides.active.attack && !active.weapon.melee;
  const shot = sides.reactive.attack && !foe.weapon.melee;
  return (
    <section aria-label={`Against ${name}`} class="grid grid-cols-1 gap-2" style={partyHue(foe.party)}>
      <div class="flex flex-wrap gap-1.5">
        <SideTile combatant={active} side={sides.active} />
        <SideTile combatant={foe} side={sides.reactive} />
      </div>
      {Math.max(sides.active.sv, sides.reactive.sv) > 20 && (
        <p class="text-warn">
          The rulebook is silent on an SV over 20, so this is borrowed from Infinity N4: the excess is added to the die,
          and 20 or more is a Critical.
        </p>
      )}
      <ActionChoice combatant={foe} onChange={(action) => onChange({ action })} />
      {split && <Stepper label={`Dice at ${name}`} max={active.weapon.burst} value={foe.shots} onChange={onAim} />}
      {isBeast && (
        <Choice
          label="Facing"
          hideLabel
          options={FACINGS.map((value) => ({ value, label: `${SIDES[value]} ${figures[value] ?? ''}` }))}
          value={foe.stance.facing}
          onChange={(facing) => onChange({ facing })}
        />
      )}
      {(shoots || (shot && !isBeast)) && (
        <Choice
          label="Range"
          hideLabel
          options={Range.options.map((value) => ({ value, label: RANGES[value] }))}
          value={foe.range}
          onChange={(range) => onChange({ range })}
        />
      )}
      {shoots && !isBeast && (
        <Toggle label={`${name} has Cover`} checked={foe.cover} onChange={(cover) => onChange({ cover })} />
      )}
      {shot && (
        <Toggle
          label={`${active.party.name} has Cover`}
          checked={foe.activeCover}
          onChange={(activeCover) => onChange({ activeCover })}
        />
      )}
    </section>
  );
}
