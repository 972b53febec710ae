import { BrickWall, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  aimAt,
  duel,
  FACINGS,
  Range,
  type Combatant,
  type RollView,
  type Side,
  type Stance,
} from '../../../../../machines/tag-raid';
import { Key } from '../../../../table/keys';
import { Tile } from '../../../../table/tile';
import { Choice } from '../../../../ui/choice';
import { Figure } from '../../../../ui/figure';
import { Stepper } from '../../../../ui/stepper';
import { count } from '../../../../ui/words';
import { byName } from '../../library/tools';
import { RANGES, SIDES, sumOf } from '../../wording/dice';
import { partyHue, PartyName, type WeaponChoice } from './parties';
import type { Roll } from './use-roll';

const NEW = 'new';

/** Whether a party makes a Ranged Attack. */
function fires({ action, weapon }: Combatant): boolean {
  return action === 'attack' && !weapon.melee;
}

function SuccessValue({ combatant, side, range, onOpen }: SideProps): JSX.Element {
  const { party, threat, action, weapon } = combatant;
  const lacksMod = fires(combatant) && weapon.mods[range] === null;
  const isBeast = threat !== null;
  const known = isBeast ? threat > 0 : side.terms[0]?.[0] === 'attribute' && !lacksMod;
  const rolls = side.burst > 0 || (action === 'attack' && weapon.burst === 0);
  const name = isBeast ? 'Threat' : 'SV';
  const dice = !isBeast && side.burst > 0 && count(side.burst, 'die', 'dice');
  const sum = known && !isBeast && sumOf(side);
  const label = [`${party.name}: ${known ? `${name} ${threat ?? side.sv}` : `no ${name}`}`, dice, sum];
  return (
    <Tile
      label={label.filter(Boolean).join(', ')}
      aria-haspopup="dialog"
      class="grid flex-auto grid-cols-[minmax(0,1fr)_auto] content-center items-center gap-x-1 rounded-xl! px-2 py-1 leading-none"
      onClick={() => onOpen(combatant)}
    >
      <span class="grid grid-cols-1 gap-0.5 text-lg leading-none">
        <PartyName party={party} />
        <span class="flex items-center gap-1 text-sm leading-none">
          <SlidersHorizontal size="0.9em" /> {dice ? `${dice} on ${name}` : isBeast || rolls ? name : 'No dice'}
        </span>
      </span>
      {known ? (
        <Figure value={threat ?? side.sv} class="text-4xl" />
      ) : (
        <b class="text-4xl leading-none">{isBeast || rolls ? '?' : '–'}</b>
      )}
      <span class="col-span-2 line-clamp-2 min-h-[1.2em] text-xs leading-[1.2]">{sum}</span>
    </Tile>
  );
}

interface SideProps extends WeaponChoice {
  combatant: Combatant;
  side: Side;
  range: Range;
  roll: Roll;
  /** Undefined where Cover can't matter. */
  cover: boolean | undefined;
  onOpen: (combatant: Combatant) => void;
  onCover: (cover: boolean) => void;
}

/** One party of the duel: its Success Value, what it does and with which Weapon, and its Cover. */
function DuelSide(props: SideProps): JSX.Element {
  const { combatant, roll, cover, weaponsOf, onWeapon, onNewWeapon, onCover } = props;
  const { party, action, weaponId } = combatant;
  const weapons = byName(weaponsOf(combatant));
  const group = (label: string, held: boolean): JSX.Element | false => {
    const own = weapons.filter(([id]) => party.tools.includes(id) === held);
    return (
      own.length > 0 && (
        <optgroup label={label}>
          {own.map(([id, { name }]) => (
            <option key={id} value={`with ${id}`}>
              {name}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  const value = action === 'attack' && weaponId ? `with ${weaponId}` : action;

  function choose(select: HTMLSelectElement): void {
    const chosen = select.value;
    select.value = value;
    if (chosen === NEW) onNewWeapon(combatant);
    else if (chosen === 'evade' || chosen === 'idle' || chosen === 'attack')
      roll.send({ type: 'declare', party: party.id, change: { action: chosen } });
    else onWeapon(combatant, chosen.slice('with '.length));
  }

  return (
    <section aria-label={party.name} class="flex min-w-0 flex-[1_1_9rem] flex-col gap-1" style={partyHue(party)}>
      <SuccessValue {...props} />
      <div class="flex gap-1">
        <select
          aria-label={`${party.name}’s action`}
          class="min-h-11 w-0 flex-1 truncate rounded-xl border-r-2 border-transparent bg-wash pl-1.5 font-bold text-tint"
          value={value}
          onChange={(event) => choose(event.currentTarget)}
        >
          {!weaponId && <option value="attack">Attacks</option>}
          {group('Attacks with', true)}
          {party.card.kind === 'tag' && <option value="evade">Evades</option>}
          <option value="idle">{party.card.kind === 'tag' ? 'Does neither' : 'No Attack'}</option>
          {group(party.tools.length > 0 ? 'Other Weapons' : 'Attacks with', false)}
          <option value={NEW}>{party.card.kind === 'tag' ? 'A new Weapon…' : 'A new Attack…'}</option>
        </select>
        {cover !== undefined && (
          <Key
            class="flex-none! text-[0.9rem]"
            look={cover ? 'primary' : 'plain'}
            caption="Cover"
            aria-label={`${party.name} has Cover`}
            aria-pressed={cover}
            onClick={() => onCover(!cover)}
          >
            <BrickWall size="1em" />
          </Key>
        )}
      </div>
    </section>
  );
}

interface Props extends WeaponChoice {
  view: RollView;
  foe: Combatant;
  roll: Roll;
  onOpen: (combatant: Combatant) => void;
}

/** The active TAG against one opponent: what each does, and how the two stand. */
export function Matchup({ view, foe, roll, ...choices }: Props): JSX.Element {
  const { active, foes } = view;
  const sides = duel(active, foe);
  const declare = (change: Partial<Stance>): void => roll.send({ type: 'declare', party: foe.party.id, change });
  const isBeast = foe.threat !== null;
  const common = { ...choices, roll, range: foe.range };
  return (
    <>
      <div class="flex flex-wrap gap-1.5">
        <DuelSide
          {...common}
          combatant={active}
          side={sides.active}
          cover={fires(foe) ? foe.activeCover : undefined}
          onCover={(activeCover) => declare({ activeCover })}
        />
        <DuelSide
          {...common}
          combatant={foe}
          side={sides.reactive}
          cover={fires(active) && !isBeast ? foe.cover : undefined}
          onCover={(cover) => declare({ cover })}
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
              onChange={(range) => declare({ range })}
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
              onChange={(facing) => declare({ facing })}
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
