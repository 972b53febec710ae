import type { JSX } from 'preact';
import { attributeOf, MAX_BURST, type Fighter, type Foe } from '../../../../machines/tag-raid/dice/exchange';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import type { Party } from './lineup';
import { WeaponForm } from './weapon-form';
import { FIGURES } from './wording';

interface Props {
  party: Party;
  fighter: Fighter;
  /** An opponent's; the active TAG has its Weapon's. */
  aroBurst: number | undefined;
  onChange: (change: Partial<Foe>) => void;
}

/** One party's figures, Weapon and MODs. */
export function FighterForm({ party, fighter, aroBurst, onChange }: Props): JSX.Element {
  const beast = Boolean(party.threats);
  const figure = (key: keyof Party['card']): JSX.Element => (
    <Stepper
      key={key}
      owner={party.name}
      label={FIGURES[key]}
      hint={fighter[key] || party.card[key] === 0 ? '' : 'Enter it from the card'}
      value={fighter[key]}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  const mod = (key: 'attackMod' | 'evadeMod', label: string): JSX.Element => (
    <Stepper owner={party.name} label={label} min={-99} value={fighter[key]} onChange={(n) => onChange({ [key]: n })} />
  );
  const toggle = (key: 'hardToHit' | 'outnumbered' | 'blind', label: string, hint: string): JSX.Element => (
    <Toggle label={label} hint={hint} checked={fighter[key]} onChange={(on) => onChange({ [key]: on })} />
  );
  return (
    <>
      {beast || figure(attributeOf({ ...fighter, action: 'attack' }))}
      <WeaponForm
        owner={party.name}
        weapon={fighter.weapon}
        beast={beast}
        onChange={(weapon) => onChange({ weapon })}
      />
      {figure('wounds')}
      {beast || (
        <>
          {figure('armor')}
          {figure('evade')}
          {mod('attackMod', 'Other Attack MODs')}
          {mod('evadeMod', 'Other Evade MODs')}
          {aroBurst && (
            <Stepper
              owner={party.name}
              label="ARO Burst"
              hint="1, unless a card adds to it"
              min={1}
              max={MAX_BURST}
              value={aroBurst}
              onChange={(next) => onChange({ aroBurst: next })}
            />
          )}
          {toggle('hardToHit', 'Ranged Attack −3', 'A Tool’s Trait: harder to shoot')}
          {toggle('outnumbered', 'Touching several enemy TAGs', '−3 to Close Combat and Evade')}
          {toggle('blind', 'Can’t see the attacker', '−3 to Evade')}
        </>
      )}
    </>
  );
}
