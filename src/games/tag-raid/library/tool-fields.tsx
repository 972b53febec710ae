import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Ammunition, ATTRIBUTES, MAX_BURST, Range, type Boosts, type Tool } from '../../../../machines/tag-raid';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { FigureStepper } from '../../../ui/figure-stepper';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { signed } from '../../../ui/words';
import { RANGES } from '../wording/dice';
import { FIGURES } from '../wording/names';
import { toolWords } from '../wording/tools';

const USES = [
  { value: 'ranged', label: 'Ranged' },
  { value: 'melee', label: 'Close Combat' },
  { value: 'unarmed', label: 'Other Tool' },
] as const;

/** Optional fields, folded away. */
export function Disclosure({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details open={open}>
      <summary class="cursor-pointer py-3 font-bold text-tint">{title}</summary>
      <div class="grid grid-cols-1 gap-3 pb-3">{children}</div>
    </details>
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

type Mod = Tool['mods'][Range];

/** Not entered, out of reach, and some MODs to start from. The stepper reaches the others. */
const OFFERED: readonly Mod[] = [null, undefined, -6, -3, 0, 3];

function modWords(mod: Mod): string {
  if (mod === undefined) return 'Can’t';
  return mod ? signed(mod) : mod === null ? 'Blank' : '0';
}

/** A Weapon's ranges side by side, and the keys that set the MOD of the chosen one. */
function RangeMods({ mods, onChange }: Pick<Tool, 'mods'> & { onChange: (mods: Tool['mods']) => void }): JSX.Element {
  const [range, setRange] = useState<Range>('short');
  const mod = mods[range];
  const set = (next: Mod): void => onChange({ ...mods, [range]: next });
  const label = `MOD at ${RANGES[range]} Range`;
  const ranges = Range.options.map((value) => ({
    value,
    label: (
      <span class="py-1">
        {RANGES[value]} <span class="block text-xl">{mods[value] === null ? '–' : modWords(mods[value])}</span>
      </span>
    ),
  }));
  return (
    <div class="stack gap-1.5 [&_label]:px-1">
      <Choice label="Range" hideLabel options={ranges} value={range} onChange={setRange} />
      <Choice
        label={label}
        hideLabel
        options={OFFERED.map((value) => ({ value, label: modWords(value) }))}
        value={mod}
        onChange={set}
      />
      {typeof mod === 'number' && <Stepper key={range} label={label} min={-12} max={12} value={mod} onChange={set} />}
    </div>
  );
}

interface Props {
  tool: Tool;
  /** A MegaBeast rolls no dice and holds no cards, so its Attack has fewer figures. */
  isAttack?: boolean | undefined;
  onChange: (change: Partial<Tool>) => void;
  /** The field for its name. */
  children: ComponentChildren;
}

/** A Tool's card, and the keys that fill it in. Any figure may stay blank until a roll asks for it. */
export function ToolFields({ tool, isAttack, onChange, children }: Props): JSX.Element {
  const { unarmed, melee } = tool;
  const flag = (field: 'ignoresArmor' | 'slows' | 'hardToHit', label: string, hint: string): JSX.Element => (
    <Chip label={label} hint={hint} checked={tool[field] ?? false} onChange={(on) => onChange({ [field]: on })} />
  );
  const figure = (field: 'damage' | 'burst', label: string, max: number): JSX.Element => (
    <FigureStepper
      label={label}
      value={tool[field]}
      max={max}
      onChange={(value) => onChange({ [field]: value || null })}
    />
  );
  return (
    <div class="split">
      <div class="plate pinned">
        <div class="plate-name stack gap-1">{children}</div>
        {!unarmed && (
          <div class="flex flex-wrap gap-x-3 gap-y-2 *:flex-[1_8.5rem]">
            {figure('damage', 'Damage', 99)}
            {!isAttack && figure('burst', 'Burst', MAX_BURST)}
          </div>
        )}
        <p class="line-clamp-2 min-h-[2lh] leading-tight font-bold">{toolWords(tool)}</p>
      </div>
      <div class="stack">
        <Choice
          label="Kind of Tool"
          hideLabel
          options={isAttack ? USES.slice(0, 2) : USES}
          value={unarmed ? 'unarmed' : melee ? 'melee' : 'ranged'}
          onChange={(use) => onChange({ unarmed: use === 'unarmed', melee: use === 'melee' })}
        />
        {!unarmed && (
          <>
            {!melee && !isAttack && <RangeMods mods={tool.mods} onChange={(mods) => onChange({ mods })} />}
            <Choice
              label="Ammunition"
              options={Ammunition.options.map((value) => ({ value, label: value }))}
              value={tool.ammunition}
              onChange={(ammunition) => onChange({ ammunition })}
            />
          </>
        )}
        <div class="chips">
          {!unarmed && flag('ignoresArmor', 'Armor = 0', 'The target’s Armor doesn’t count')}
          {!unarmed && flag('slows', 'Slowed', 'A hit Slows the target, even if it saves')}
          {!isAttack && flag('hardToHit', 'Ranged Attack −3', 'Its holder is harder to shoot')}
        </div>
        <Disclosure title={isAttack ? 'A note' : 'MODs to its holder, and a note'}>
          {!isAttack && <BoostFields boosts={tool.boosts} onChange={(boosts) => onChange({ boosts })} />}
          <TextField label="Note" maxLength={200} value={tool.note ?? ''} onInput={(note) => onChange({ note })} />
        </Disclosure>
      </div>
    </div>
  );
}
