import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { cleanName } from '../../../../machines/kit/names';
import { GAME_ID } from '../../../../machines/tag-raid/cards';
import { Ammunition } from '../../../../machines/tag-raid/dice/damage';
import { BLANK_WEAPON, MAX_BURST, Range, Weapon } from '../../../../machines/tag-raid/dice/exchange';
import type { Party } from '../../../../machines/tag-raid/dice/parties';
import { newId } from '../../../storage/rows';
import { Button, SubmitButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { useForm, type Form } from '../../../ui/use-form';
import { RANGES } from '../wording/dice';
import { savedWeapons } from './records';

const Edits = v.partial(Weapon);

/** The fields changed and not yet saved: of the Weapon with this id, or of a new one for the party. */
export function useWeaponEdits(id: string | undefined, party: Party): Form<Partial<Weapon>> {
  return useForm(id ?? party.card.id, `${GAME_ID} ${id ? 'weapon' : 'new weapon'}`, Edits);
}

interface RangeProps {
  range: Range;
  mod: number | undefined;
  onChange: (mod: number | undefined) => void;
}

function RangeField({ range, mod, onChange }: RangeProps): JSX.Element {
  const label = range === 'out' ? 'Out of Range' : `${RANGES[range]} Range`;
  const reaches = mod !== undefined;
  return (
    <div class="flex flex-wrap items-center justify-between gap-2">
      <Button
        look={reaches ? 'primary' : 'plain'}
        aria-label={`Can fire at ${label}`}
        aria-pressed={reaches}
        onClick={() => onChange(reaches ? undefined : 0)}
      >
        {label}
      </Button>
      {reaches ? (
        <div class="[&_label]:sr-only">
          <Stepper label={`${label} MOD`} min={-99} value={mod} onChange={onChange} />
        </div>
      ) : (
        <span class="text-muted">Can’t fire</span>
      )}
    </div>
  );
}

interface Props {
  /** Undefined for a new Weapon. */
  id: string | undefined;
  /** Who is to use it. The MegaBeast rolls no dice, so its Attack has no Burst or range. */
  party: Party;
  weapons: ReadonlyMap<string, Weapon>;
  onSaved: (id: string) => void;
  onClose: () => void;
}

export function WeaponEditor({ id, party, weapons, onSaved, onClose }: Props): JSX.Element {
  const edits = useWeaponEdits(id, party);
  const [problem, setProblem] = useState<string>();
  const stored = id === undefined ? undefined : weapons.get(id);
  const weapon = { ...(stored ?? BLANK_WEAPON), ...edits.value };
  const rolls = party.card.kind === 'tag';
  const unnamed = `${party.name}’s ${rolls ? 'Weapon' : 'Attack'}`;

  function set(change: Partial<Weapon>): void {
    edits.set({ ...edits.value, ...change });
    setProblem(undefined);
  }

  function leave(): void {
    edits.discard();
    onClose();
  }

  function save(): void {
    const name = cleanName(weapon.name) || unnamed;
    if (weapon.damage === 0) return setProblem('Enter its Damage, which the card shows.');
    if (name !== stored?.name && [...weapons.values()].some((other) => other.name === name)) {
      return setProblem(`Another Weapon is called “${name}”. Give this one a name of its own.`);
    }
    const key = id ?? newId();
    savedWeapons.put(key, { ...weapon, name });
    onSaved(key);
    leave();
  }

  function forget(key: string, old: Weapon): void {
    savedWeapons.remove(key);
    leave();
    notify(`${old.name} is forgotten.`, { label: 'Undo', run: () => savedWeapons.put(key, old) });
  }

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <div class="flex flex-wrap gap-2">
        <Button large onClick={leave}>
          Discard
        </Button>
        <SubmitButton large class="flex-1" onClick={save}>
          Save the Weapon
        </SubmitButton>
      </div>
    </>
  );

  return (
    <Sheet title={stored ? stored.name : `New Weapon for ${party.name}`} onClose={onClose} footer={footer}>
      <TextField label="Weapon’s name" placeholder={unnamed} value={weapon.name} onInput={(name) => set({ name })} />
      <Stepper label="Damage" value={weapon.damage} onChange={(damage) => set({ damage })} />
      {rolls && (
        <Stepper label="Burst" min={1} max={MAX_BURST} value={weapon.burst} onChange={(burst) => set({ burst })} />
      )}
      <Choice
        label="Ammunition"
        options={Ammunition.options.map((value) => ({ value, label: value }))}
        value={weapon.ammunition}
        onChange={(ammunition) => set({ ammunition })}
      />
      <Toggle label="Armor = 0" checked={weapon.ignoresArmor} onChange={(ignoresArmor) => set({ ignoresArmor })} />
      <Toggle label="Close Combat Weapon" checked={weapon.melee} onChange={(melee) => set({ melee })} />
      {rolls &&
        !weapon.melee &&
        Range.options.map((range) => (
          <RangeField
            key={range}
            range={range}
            mod={weapon.mods[range]}
            onChange={(mod) => set({ mods: { ...weapon.mods, [range]: mod } })}
          />
        ))}
      {id && stored && (
        <Button look="danger" onClick={() => forget(id, stored)}>
          Forget this Weapon
        </Button>
      )}
    </Sheet>
  );
}
