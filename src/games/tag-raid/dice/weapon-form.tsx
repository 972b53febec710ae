import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Ammunition } from '../../../../machines/tag-raid/dice/damage';
import { MAX_BURST, Range, type Weapon } from '../../../../machines/tag-raid/dice/exchange';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { notify } from '../../../ui/notices';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { useLoaded } from '../../../ui/loading';
import { savedWeapons } from './lineup';
import { RANGES } from './wording';

interface Props {
  owner: string;
  weapon: Weapon;
  /** The MegaBeast rolls no dice, so its Attack has no Burst or range. */
  beast: boolean;
  onChange: (weapon: Weapon) => void;
}

export function WeaponForm({ owner, weapon, beast, onChange }: Props): JSX.Element {
  // Following every write to storage would redraw the form, and wipe a number as it is being typed.
  const [writes, setWrites] = useState(0);
  const saved = useLoaded(() => savedWeapons.all(), [writes]);
  const [open, setOpen] = useState(weapon.damage === 0);
  const set = (change: Partial<Weapon>): void => onChange({ ...weapon, ...change });
  const name = weapon.name.trim();
  const stored = saved?.get(name);

  function store(card: Weapon | null): void {
    if (card) savedWeapons.put(name, card);
    else savedWeapons.remove(name);
    setWrites((before) => before + 1);
  }

  function save(): void {
    if (!name) return notify('Name the Weapon to save it.');
    store({ ...weapon, name });
    setOpen(false);
  }

  function forget(old: Weapon): void {
    store(null);
    notify(`${name} is forgotten.`, { label: 'Undo', run: () => store(old) });
  }

  function reach(range: Range, mod: number | undefined): void {
    set({ mods: { ...weapon.mods, [range]: mod } });
  }

  return (
    <>
      {!!saved?.size && (
        <Choice
          label="Saved Weapons"
          options={[...saved.values()].map((value) => ({ value, label: value.name }))}
          value={stored}
          onChange={(chosen) => {
            onChange(chosen);
            setOpen(false);
          }}
        />
      )}
      <Stepper owner={owner} label="Damage" value={weapon.damage} onChange={(damage) => set({ damage })} />
      <Button look="tinted" class="flex-wrap" aria-expanded={open} onClick={() => setOpen(!open)}>
        {name || 'Weapon'}: {beast || `Burst ${weapon.burst}, `}
        {weapon.ammunition}
        <span class="ml-auto underline">{open ? 'Hide' : 'Edit'}</span>
      </Button>
      {open && (
        <div class="grid grid-cols-1 gap-2 border-l-2 border-accent pl-3">
          {beast || (
            <Stepper
              owner={owner}
              label="Burst"
              min={1}
              max={MAX_BURST}
              value={weapon.burst}
              onChange={(burst) => set({ burst })}
            />
          )}
          <Choice
            label="Ammunition"
            options={Ammunition.options.map((value) => ({ value, label: value }))}
            value={weapon.ammunition}
            onChange={(ammunition) => set({ ammunition })}
          />
          <Toggle label="Armor = 0" checked={weapon.ignoresArmor} onChange={(ignoresArmor) => set({ ignoresArmor })} />
          <Toggle label="Close Combat Weapon" checked={weapon.melee} onChange={(melee) => set({ melee })} />
          {beast ||
            weapon.melee ||
            Range.options.map((range) => {
              const mod = weapon.mods[range];
              const label = range === 'out' ? 'Out of Range' : `${RANGES[range]} Range`;
              return (
                <div key={range} class="flex flex-wrap items-center justify-between gap-2">
                  <Button
                    look={mod === undefined ? 'plain' : 'primary'}
                    aria-label={`Can fire at ${label}`}
                    aria-pressed={mod !== undefined}
                    onClick={() => reach(range, mod === undefined ? 0 : undefined)}
                  >
                    {label}
                  </Button>
                  {mod === undefined ? (
                    <span class="text-muted">Can’t fire</span>
                  ) : (
                    <div class="[&_label]:sr-only">
                      <Stepper label={`${label} MOD`} min={-99} value={mod} onChange={(next) => reach(range, next)} />
                    </div>
                  )}
                </div>
              );
            })}
          <div class="flex flex-wrap items-end gap-1.5">
            <TextField label="Weapon’s name" value={weapon.name} onInput={(text) => set({ name: text })} />
            <Button onClick={save}>Save</Button>
            {stored && (
              <Button look="danger" onClick={() => forget(stored)}>
                Forget
              </Button>
            )}
          </div>
        </div>
      )}
    </>
  );
}
