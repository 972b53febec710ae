import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Range, type Tool } from '../../../../machines/tag-raid';
import { Choice } from '../../../ui/choice';
import { Stepper } from '../../../ui/stepper';
import { signed } from '../../../ui/words';
import { RANGES } from '../wording/dice';

type Mod = Tool['mods'][Range];

/** Not entered, out of reach, and some MODs to start from. The stepper reaches the others. */
const OFFERED: readonly Mod[] = [null, undefined, -6, -3, 0, 3];

function modWords(mod: Mod): string {
  if (mod === undefined) return 'Can’t';
  return mod ? signed(mod) : mod === null ? 'Blank' : '0';
}

/** A Weapon's ranges side by side, and the keys that set the MOD of the chosen one. */
export function RangeMods({
  mods,
  onChange,
}: Pick<Tool, 'mods'> & { onChange: (mods: Tool['mods']) => void }): JSX.Element {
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
