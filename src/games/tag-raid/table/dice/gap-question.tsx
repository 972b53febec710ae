import type { JSX } from 'preact';
import { at } from '../../../../../machines/kit/lists';
import type { Combatant, Gap, Stance } from '../../../../../machines/tag-raid';
import { Button } from '../../../../ui/button';
import { signed } from '../../../../ui/words';
import { ToolKeys } from '../../library/tools';
import { gapWords } from '../../wording/dice';
import { FigureKeys } from './figure-keys';
import { partyHue, type CardEditor, type WeaponChoice } from './parties';
import type { Roll } from './use-roll';

interface Props extends WeaponChoice {
  gap: Gap;
  combatants: readonly Combatant[];
  roll: Roll;
  editor: CardEditor;
  onAnswered: (words: string) => void;
  /** Opens the card, for a figure that has no key here. */
  onCard: (combatant: Combatant, ofWeapon: boolean) => void;
}

/** Asks for the one figure that the roll lacks, in the keypad's place. The answer goes on its card, for good. */
export function GapQuestion(props: Props): JSX.Element {
  const { gap, combatants, roll, editor, weaponsOf, onAnswered, onWeapon, onNewWeapon, onCard } = props;
  const text = gapWords(gap, combatants);
  if (!('who' in gap)) return <p class="m-auto p-2 text-center text-lg text-muted">{text}</p>;
  const combatant = at(combatants, gap.who);
  const { party, stance, weaponId = '', weapon } = combatant;
  const ofWeapon = gap.code === 'damage' || gap.code === 'weapon-burst' || gap.code === 'range-mod';

  const act = (action: Stance['action']): void => roll.send({ type: 'declare', party: party.id, change: { action } });
  const isTag = party.card.kind === 'tag';
  const isMod = gap.code === 'range-mod';
  const figure = (value: number): string => (isMod && value ? signed(value) : String(value));

  function answer(value: number | undefined): void {
    onAnswered(
      `${text.slice(0, -1)}: ${value === undefined ? 'none' : figure(value)}. Tap ${party.name}’s tile to change it.`,
    );
    if (gap.code === 'range-mod') editor.setTool(weaponId, { mods: { ...weapon.mods, [gap.range]: value } });
    else if (ofWeapon) editor.setTool(weaponId, { [gap.code === 'damage' ? 'damage' : 'burst']: value });
    else editor.setFigures(party, { [gap.code === 'threat' ? stance.facing : gap.code]: value });
  }

  return (
    <div
      role="group"
      aria-label={text}
      data-question
      class="flex flex-auto flex-col justify-end gap-1"
      style={partyHue(party)}
    >
      <p class="px-1 leading-tight text-muted">
        <b class="text-xl leading-tight text-tint">{text}</b>{' '}
        {gap.code !== 'weapon' && <span class="inline-block text-sm">Asked only once</span>}
      </p>
      {gap.code === 'weapon' ? (
        <ToolKeys
          tools={weaponsOf(combatant)}
          isAttack={!isTag}
          onPick={(id) => onWeapon(combatant, id)}
          onNew={() => onNewWeapon(combatant)}
        >
          {isTag && <Button onClick={() => act('evade')}>It Evades</Button>}
          <Button onClick={() => act('idle')}>{isTag ? 'It does neither' : 'No Attack'}</Button>
        </ToolKeys>
      ) : (
        <FigureKeys figure={isMod ? gap.range : gap.code === 'weapon-burst' ? 'burst' : gap.code} onPick={answer}>
          <Button class="px-0! text-sm!" onClick={() => onCard(combatant, ofWeapon)}>
            Other
          </Button>
          {isMod && (
            <Button class="col-span-full" onClick={() => answer(undefined)}>
              It can’t fire that far
            </Button>
          )}
        </FigureKeys>
      )}
    </div>
  );
}
