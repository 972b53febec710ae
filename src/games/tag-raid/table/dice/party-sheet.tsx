import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_BURST, type Combatant, type Lineup, type Scene, type Stance } from '../../../../../machines/tag-raid';
import { Button, SubmitButton } from '../../../../ui/button';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import { Toggle } from '../../../../ui/toggle';
import { DiceFigures, TraitToggle } from '../../library/card-fields';
import { toolWords } from '../../wording/tools';
import { Odds } from './odds';
import { partyHue, type CardEditor } from './parties';

interface Props {
  combatant: Combatant;
  lineup: Lineup;
  scene: Scene;
  editor: CardEditor;
  onDeclare: (change: Partial<Stance>) => void;
  onEditWeapon: (id: string) => void;
  onClose: () => void;
}

/** One party's MODs, which end with the roll, and its card and Weapon, which are remembered. */
export function PartySheet({ combatant, lineup, scene, editor, onDeclare, onEditWeapon, onClose }: Props): JSX.Element {
  const { party, stance, wounds, hardToHit, screen, weaponId } = combatant;
  const weapon = scene.tools.get(weaponId ?? '');
  const isTag = party.card.kind === 'tag';
  const mod = (key: Extract<keyof Stance, `${string}Mod`>, label: string, most = 99): JSX.Element => (
    <Stepper
      owner={party.name}
      label={label}
      min={-most}
      max={most}
      value={stance[key]}
      onChange={(value) => onDeclare({ [key]: value })}
    />
  );
  const toggle = (key: 'outnumbered' | 'blind', label: string, hint: string): JSX.Element => (
    <Toggle label={label} hint={hint} checked={stance[key]} onChange={(on) => onDeclare({ [key]: on })} />
  );
  return (
    <div class="contents" style={partyHue(party)}>
      <Sheet title={party.name} onClose={onClose} footer={<SubmitButton onClick={onClose}>Done</SubmitButton>}>
        <div class="min-h-13">
          <Odds lineup={lineup} of={[combatant]} both rulings={scene.rulings} />
        </div>
        <h3 class="eyebrow text-tint">For this roll only</h3>
        {isTag && mod('attackMod', 'Attack MOD')}
        {isTag && mod('evadeMod', 'Evade MOD')}
        {mod('damageMod', 'Damage MOD')}
        {isTag && mod('burstMod', 'Burst MOD', MAX_BURST - 1)}
        {isTag && toggle('outnumbered', 'Touching several enemy TAGs', '−3 to Close Combat and Evade')}
        {isTag && toggle('blind', 'Can’t see the attacker', '−3 to Evade')}
        {!party.inMatch && (
          <Stepper
            owner={party.name}
            label="Wounds left"
            value={wounds}
            onChange={(left) => onDeclare({ wounds: left })}
          />
        )}
        <h3 class="eyebrow pt-2 text-tint">Its card</h3>
        <p class="leading-tight text-muted">{editor.where}</p>
        <DiceFigures
          owner={party.name}
          figures={party.figures}
          onChange={(figures) => editor.setFigures(party, figures)}
        />
        {editor.result}
        {weaponId && weapon && editor.canEdit(weaponId) && (
          <Button look="tinted" class="justify-start! py-1 text-left!" onClick={() => onEditWeapon(weaponId)}>
            <Pencil size={16} class="flex-none" />
            <span class="min-w-0">
              Edit {weapon.name} <span class="block text-sm font-medium">{toolWords(weapon)}</span>
            </span>
          </Button>
        )}
        {isTag && !screen && <TraitToggle checked={hardToHit} onChange={(on) => editor.setTrait(party, on)} />}
      </Sheet>
    </div>
  );
}
