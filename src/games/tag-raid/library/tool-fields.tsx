import type { JSX } from 'preact';
import { ATTRIBUTES } from '../../../../machines/tag-raid/cards';
import { Ammunition } from '../../../../machines/tag-raid/dice/damage';
import { MAX_BURST, Range, type Boosts, type Tool } from '../../../../machines/tag-raid/tools';
import { Choice } from '../../../ui/choice';
import { FigureField } from '../../../ui/figure-field';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { signed } from '../../../ui/words';
import { range } from '../../../../machines/kit/lists';
import { RANGES } from '../wording/dice';
import { FIGURES } from '../wording/names';
import { Disclosure } from './card-fields';

const USES = [
  { value: 'ranged', label: 'Ranged' },
  { value: 'melee', label: 'Close Combat' },
  { value: 'unarmed', label: 'Other Tool' },
] as const;

interface RangeProps {
  name: string;
  mod: number | null | undefined;
  onChange: (mod: number | null | undefined) => void;
}

function RangeField({ name, mod, onChange }: RangeProps): JSX.Element {
  const mods = [...new Set([...range(-12, 12), mod ?? 0])].toSorted((a, b) => b - a);
  return (
    <label class="grid min-w-0 gap-1 text-center">
      <span class="text-muted">{name}</span>
      <select
        class="field w-full px-1! text-center font-bold"
        aria-label={`MOD at ${name} Range`}
        value={mod === undefined ? 'none' : (mod ?? '')}
        onChange={({ currentTarget: { value } }) =>
          onChange(value === 'none' ? undefined : value ? Number(value) : null)
        }
      >
        <option value="">–</option>
        <option value="none">Can’t</option>
        {mods.map((each) => (
          <option key={each} value={each}>
            {each ? signed(each) : 0}
          </option>
        ))}
      </select>
    </label>
  );
}

export function BoostFields({
  boosts = {},
  onChange,
}: {
  boosts: Boosts | undefined;
  onChange: (boosts: Boosts) => void;
}): JSX.Element {
  return (
    <>
      {ATTRIBUTES.map((name) => (
        <Stepper
          key={name}
          label={`${FIGURES[name]} MOD`}
          min={-20}
          max={20}
          value={boosts[name] ?? 0}
          onChange={(mod) => onChange({ ...boosts, [name]: mod })}
        />
      ))}
    </>
  );
}

interface Props {
  tool: Tool;
  /** A MegaBeast rolls no dice and holds no cards, so its Attack has fewer figures. */
  isAttack?: boolean | undefined;
  onChange: (change: Partial<Tool>) => void;
}

/** All of a Tool card but its name. Any figure may stay blank until a roll asks for it. */
export function ToolFields({ tool, isAttack, onChange }: Props): JSX.Element {
  const { unarmed, melee, mods } = tool;
  const flag = (field: 'ignoresArmor' | 'slows' | 'hardToHit', label: string, hint: string): JSX.Element => (
    <Toggle label={label} hint={hint} checked={tool[field] ?? false} onChange={(on) => onChange({ [field]: on })} />
  );
  return (
    <>
      <Choice
        label="Kind of Tool"
        hideLabel
        options={isAttack ? USES.slice(0, 2) : USES}
        value={unarmed ? 'unarmed' : melee ? 'melee' : 'ranged'}
        onChange={(use) => onChange({ unarmed: use === 'unarmed', melee: use === 'melee' })}
      />
      {!unarmed && (
        <>
          <div class="grid grid-cols-2 gap-2">
            <FigureField
              label="Damage"
              value={tool.damage || null}
              max={99}
              onChange={(damage) => onChange({ damage: damage ?? 0 })}
            />
            {!isAttack && (
              <FigureField
                label="Burst"
                value={tool.burst || null}
                max={MAX_BURST}
                onChange={(burst) => onChange({ burst: burst ?? 0 })}
              />
            )}
          </div>
          {!melee && !isAttack && (
            <div class="grid grid-cols-[repeat(auto-fit,minmax(4rem,1fr))] gap-2">
              {Range.options.map((each) => (
                <RangeField
                  key={each}
                  name={RANGES[each]}
                  mod={mods[each]}
                  onChange={(mod) => onChange({ mods: { ...mods, [each]: mod } })}
                />
              ))}
            </div>
          )}
          <Choice
            label="Ammunition"
            options={Ammunition.options.map((value) => ({ value, label: value }))}
            value={tool.ammunition}
            onChange={(ammunition) => onChange({ ammunition })}
          />
          {flag('ignoresArmor', 'Armor = 0', 'The target’s Armor doesn’t count')}
          {flag('slows', 'Slowed', 'A hit Slows the target, even if it saves')}
        </>
      )}
      {!isAttack && flag('hardToHit', 'Ranged Attack −3', 'Its holder is harder to shoot')}
      <Disclosure title={isAttack ? 'A note' : 'MODs to its holder, and a note'}>
        {!isAttack && <BoostFields boosts={tool.boosts} onChange={(boosts) => onChange({ boosts })} />}
        <TextField label="Note" maxLength={200} value={tool.note ?? ''} onInput={(note) => onChange({ note })} />
      </Disclosure>
    </>
  );
}
