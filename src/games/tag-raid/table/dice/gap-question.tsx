import type { JSX } from 'preact';
import { at, range } from '../../../../../machines/kit/lists';
import type { Gap } from '../../../../../machines/tag-raid/dice/exchange';
import type { Combatant } from '../../../../../machines/tag-raid/dice/lineup';
import { MAX_BURST, type Tool } from '../../../../../machines/tag-raid/tools';
import { Button } from '../../../../ui/button';
import { signed } from '../../../../ui/words';
import { ToolKeys } from '../../library/tool-list';
import { gapWords } from '../../wording/dice';
import { partyHue, type CardEditor } from './parties';

interface Props {
  gap: Gap;
  combatants: readonly Combatant[];
  tools: ReadonlyMap<string, Tool>;
  editor: CardEditor;
  onWeapon: (combatant: Combatant, id: string) => void;
  onNewWeapon: (combatant: Combatant) => void;
  /** Opens the card, for a figure that has no key here. */
  onCard: (combatant: Combatant, ofWeapon: boolean) => void;
}

/** Asks for the one figure that the roll lacks, in the keypad's place. The answer goes on its card, for good. */
export function GapQuestion({ gap, combatants, tools, editor, onWeapon, onNewWeapon, onCard }: Props): JSX.Element {
  const text = gapWords(gap, combatants);
  if (!('who' in gap)) return <p class="m-auto p-2 text-center text-lg text-muted">{text}</p>;
  const combatant = at(combatants, gap.who);
  const { party, stance, weaponId = '', weapon } = combatant;
  const ofWeapon = gap.code === 'damage' || gap.code === 'weapon-burst' || gap.code === 'range-mod';

  function answer(value: number | undefined): void {
    if (gap.code === 'range-mod') editor.setTool(weaponId, { mods: { ...weapon.mods, [gap.range]: value } });
    else if (ofWeapon) editor.setTool(weaponId, { [gap.code === 'damage' ? 'damage' : 'burst']: value });
    else editor.setFigures(party, { [gap.code === 'threat' ? stance.facing : gap.code]: value });
  }

  const isMod = gap.code === 'range-mod';
  const values = isMod
    ? range(-6, 6)
    : gap.code === 'weapon-burst'
      ? range(1, MAX_BURST)
      : gap.code === 'armor'
        ? range(0, 19)
        : range(1, 20);
  return (
    <div
      role="group"
      aria-label={text}
      data-question
      class="flex flex-auto flex-col justify-end gap-1"
      style={partyHue(party)}
    >
      <p class="px-1 leading-tight text-muted">
        <b class="text-xl leading-tight text-tint">{text}</b> {gap.code !== 'weapon' && 'It is asked only once.'}
      </p>
      {gap.code === 'weapon' ? (
        <ToolKeys
          tools={new Map([...tools].filter(([, { unarmed }]) => !unarmed))}
          onPick={(id) => onWeapon(combatant, id)}
          onNew={() => onNewWeapon(combatant)}
        />
      ) : (
        <div class="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-0.5">
          {values.map((value) => (
            <Button key={value} look="tinted" class="px-0! text-xl!" onClick={() => answer(value)}>
              {isMod && value ? signed(value) : value}
            </Button>
          ))}
          <Button class="px-0! text-sm!" onClick={() => onCard(combatant, ofWeapon)}>
            Other
          </Button>
          {isMod && (
            <Button class="col-span-full" onClick={() => answer(undefined)}>
              It can’t fire that far
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
