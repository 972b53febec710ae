import { BrickWall, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Combatant, Side, Stance, Tool } from '../../../../../machines/tag-raid';
import { Key } from '../../../../table/keys';
import { Tile } from '../../../../table/tile';
import { Figure } from '../../../../ui/figure';
import { count } from '../../../../ui/words';
import { byName } from '../../library/tool-list';
import { sumOf } from '../../wording/dice';
import { partyHue, PartyName } from './parties';

const NEW = 'new';

function SuccessValue({
  combatant: { party, threat, action, weapon },
  side,
  lacksMod,
  onOpen,
}: Pick<Props, 'combatant' | 'side' | 'lacksMod' | 'onOpen'>): JSX.Element {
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
      onClick={onOpen}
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
      <span class="col-span-2 line-clamp-2 min-h-[1.15em] text-xs leading-[1.15]">{sum}</span>
    </Tile>
  );
}

interface Props {
  combatant: Combatant;
  side: Side;
  /** Whether the Weapon's MOD at this range has yet to be entered. */
  lacksMod: boolean;
  /** The Weapons to offer. */
  tools: ReadonlyMap<string, Tool>;
  /** Undefined where Cover can't matter. */
  cover: boolean | undefined;
  onOpen: () => void;
  onAction: (action: Stance['action']) => void;
  onWeapon: (id: string) => void;
  onNewWeapon: () => void;
  onCover: (cover: boolean) => void;
}

/** One party of the duel: its Success Value, what it does and with which Weapon, and its Cover. */
export function DuelSide(props: Props): JSX.Element {
  const { combatant, tools, cover, onAction, onWeapon, onNewWeapon, onCover } = props;
  const { party, action, weaponId } = combatant;
  const weapons = byName(tools);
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
    if (chosen === NEW) onNewWeapon();
    else if (chosen === 'evade' || chosen === 'idle' || chosen === 'attack') onAction(chosen);
    else onWeapon(chosen.slice('with '.length));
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
