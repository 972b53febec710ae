import { Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Figures } from '../../../../../machines/tag-raid/cards';
import type { Stance } from '../../../../../machines/tag-raid/dice/events';
import { MAX_BURST, type Weapon } from '../../../../../machines/tag-raid/dice/exchange';
import type { Combatant } from '../../../../../machines/tag-raid/dice/lineup';
import type { Party } from '../../../../../machines/tag-raid/dice/parties';
import { Button } from '../../../../ui/button';
import { Choice } from '../../../../ui/choice';
import { Stepper } from '../../../../ui/stepper';
import { Toggle } from '../../../../ui/toggle';
import { DiceFigures } from '../../library/card-fields';
import { useWeaponEdits } from '../../library/weapon-editor';
import type { Roll } from './use-roll';

/** Writes what outlives a roll to its own home, which differs in and out of a match. */
export interface CardEditor {
  setFigures(this: void, party: Party, figures: Figures): void;
  setWeapon(this: void, party: Party, id: string): void;
  setTrait(this: void, party: Party, hardToHit: boolean): void;
}

interface WeaponProps {
  combatant: Combatant;
  weapons: ReadonlyMap<string, Weapon>;
  onWeapon: (id: string) => void;
  /** Null for a new one. */
  onEditWeapon: (id: string | null) => void;
}

function WeaponChoice({ combatant: { party, weaponId }, weapons, onWeapon, onEditWeapon }: WeaponProps): JSX.Element {
  const unsaved = useWeaponEdits(weaponId, party).value;
  const held = weapons.get(weaponId ?? '');
  const options = [...weapons].map(([value, { name }]) => ({ value, label: name }));
  return (
    <>
      {weapons.size > 0 && (
        <Choice
          label="Weapon"
          options={options.toSorted((a, b) => a.label.localeCompare(b.label))}
          value={weaponId}
          onChange={onWeapon}
        />
      )}
      <div class="flex flex-wrap gap-1.5">
        {weaponId && held && (
          <Button look="tinted" class="flex-auto" onClick={() => onEditWeapon(weaponId)}>
            <Pencil size={16} /> <span class="sr-only">Edit {held.name}: </span>
            Damage {held.damage}, {party.card.kind === 'tag' && `Burst ${held.burst}, `}
            {held.ammunition}
          </Button>
        )}
        <Button look="tinted" class="flex-auto" aria-label="New Weapon" onClick={() => onEditWeapon(null)}>
          <Plus size={18} /> {held ? 'New' : 'New Weapon'}
        </Button>
      </div>
      {unsaved && (
        <p class="text-warn">Changes to {held?.name ?? 'a new Weapon'} aren’t saved, so they don’t count yet.</p>
      )}
    </>
  );
}

/** One party's card and Weapon, which are remembered, and its MODs, which end with the roll. */
export function PartyForm({ roll, editor, ...choice }: WeaponProps & { roll: Roll; editor: CardEditor }): JSX.Element {
  const { party, stance, wounds, hardToHit } = choice.combatant;
  const declare = (change: Partial<Stance>): void => roll.send({ type: 'declare', party: party.id, change });
  const mod = (key: Extract<keyof Stance, `${string}Mod`>, label: string, most = 99): JSX.Element => (
    <Stepper
      owner={party.name}
      label={label}
      min={-most}
      max={most}
      value={stance[key]}
      onChange={(value) => declare({ [key]: value })}
    />
  );
  const toggle = (key: 'outnumbered' | 'blind', label: string, hint: string): JSX.Element => (
    <Toggle label={label} hint={hint} checked={stance[key]} onChange={(on) => declare({ [key]: on })} />
  );

  function setFigures(figures: Figures): void {
    // If a blank has brought the roll back here, the first digit typed mustn't send it on again.
    if (roll.begun) roll.send({ type: 'revise' });
    editor.setFigures(party, figures);
  }

  const isTag = party.card.kind === 'tag';
  return (
    <>
      <DiceFigures owner={party.name} figures={party.figures} onChange={setFigures} />
      <WeaponChoice {...choice} />
      {isTag && (
        <Toggle
          label="Ranged Attack −3"
          hint="A Tool’s Trait: harder to shoot"
          checked={hardToHit}
          onChange={(on) => editor.setTrait(party, on)}
        />
      )}
      <h3 class="eyebrow pt-2 text-tint">For this roll only</h3>
      {!party.inMatch && (
        <Stepper owner={party.name} label="Wounds left" value={wounds} onChange={(left) => declare({ wounds: left })} />
      )}
      {mod('damageMod', 'Damage MOD')}
      {isTag && (
        <>
          {mod('burstMod', 'Burst MOD', MAX_BURST - 1)}
          {mod('attackMod', 'Other Attack MODs')}
          {mod('evadeMod', 'Other Evade MODs')}
          {toggle('outnumbered', 'Touching several enemy TAGs', '−3 to Close Combat and Evade')}
          {toggle('blind', 'Can’t see the attacker', '−3 to Evade')}
        </>
      )}
    </>
  );
}
