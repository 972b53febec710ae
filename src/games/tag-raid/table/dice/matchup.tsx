import type { JSX } from 'preact';
import {
  aimAt,
  duel,
  FACINGS,
  Range,
  type Combatant,
  type RollView,
  type Stance,
  type Tool,
} from '../../../../../machines/tag-raid';
import { Choice } from '../../../../ui/choice';
import { Stepper } from '../../../../ui/stepper';
import { RANGES } from '../../wording/dice';
import { partyHue } from './parties';
import { DuelSide } from './side';
import type { Roll } from './use-roll';

const SIDES = { front: 'Front', side: 'Side', rear: 'Rear' };

interface Props {
  view: RollView;
  foe: Combatant;
  weaponsOf: (combatant: Combatant) => ReadonlyMap<string, Tool>;
  roll: Roll;
  onOpen: (combatant: Combatant) => void;
  onWeapon: (combatant: Combatant, id: string) => void;
  onNewWeapon: (combatant: Combatant) => void;
}

/** The active TAG against one opponent: what each does, and how the two stand. */
export function Matchup({ view, foe, roll, weaponsOf, onOpen, onWeapon, onNewWeapon }: Props): JSX.Element {
  const { active, foes } = view;
  const sides = duel(active, foe);
  const declare = ({ party }: Combatant, change: Partial<Stance>): void =>
    roll.send({ type: 'declare', party: party.id, change });
  const isBeast = foe.threat !== null;
  const fires = ({ action, weapon }: Combatant): boolean => action === 'attack' && !weapon.melee;
  const common = (combatant: Combatant): Omit<Parameters<typeof DuelSide>[0], 'side' | 'cover' | 'onCover'> => ({
    combatant,
    tools: weaponsOf(combatant),
    lacksMod: fires(combatant) && combatant.weapon.mods[foe.range] === null,
    onOpen: () => onOpen(combatant),
    onAction: (action) => declare(combatant, { action }),
    onWeapon: (id) => onWeapon(combatant, id),
    onNewWeapon: () => onNewWeapon(combatant),
  });
  return (
    <>
      <div class="flex flex-wrap gap-1.5">
        <DuelSide
          {...common(active)}
          side={sides.active}
          cover={fires(foe) ? foe.activeCover : undefined}
          onCover={(activeCover) => declare(foe, { activeCover })}
        />
        <DuelSide
          {...common(foe)}
          side={sides.reactive}
          cover={fires(active) && !isBeast ? foe.cover : undefined}
          onCover={(cover) => declare(foe, { cover })}
        />
      </div>
      <div
        class="flex flex-wrap gap-x-2 gap-y-1 *:flex-auto **:[label]:px-0.5 [&_div]:gap-0.5"
        style={partyHue(foe.party)}
      >
        {(fires(active) || (fires(foe) && !isBeast)) && (
          <div class={isBeast ? 'text-[0.8rem]' : ''}>
            <Choice
              label="Range"
              hideLabel
              options={Range.options.map((value) => ({ value, label: RANGES[value] }))}
              value={foe.range}
              onChange={(range) => declare(foe, { range })}
            />
          </div>
        )}
        {isBeast && (
          <div class="text-[0.8rem]">
            <Choice
              label="Facing"
              hideLabel
              options={FACINGS.map((value) => ({ value, label: SIDES[value] }))}
              value={foe.stance.facing}
              onChange={(facing) => declare(foe, { facing })}
            />
          </div>
        )}
      </div>
      {active.action === 'attack' && foes.length > 1 && (
        <Stepper
          label={`Dice at ${foe.party.name}`}
          max={active.weapon.burst}
          value={foe.shots}
          onChange={(shots) => roll.send(aimAt(view, foes.indexOf(foe), shots))}
        />
      )}
    </>
  );
}
