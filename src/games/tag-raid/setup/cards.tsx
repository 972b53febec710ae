import { Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import {
  BEAST_HUE,
  beastName,
  Corporation,
  CORPORATIONS,
  equipmentOf,
  figuresOf,
  savedTag,
  type SavedBeast,
} from '../../../../machines/tag-raid';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { count, listed } from '../../../ui/words';
import { PlayerField, type PlayerNames } from '../../player-names';
import { BeastFields, DiceFigures, TagFace } from '../library/card-fields';
import { deleteCard, savedBeasts } from '../library/records';
import { Disclosure } from '../library/tool-fields';
import { Equipment } from '../library/tools';
import type { Library } from '../library/use-library';
import { swapped, type SetupForm } from './use-setup';

interface TagProps {
  name: string;
  library: Library;
  corporation: Corporation;
  /** Those that players on other phones have chosen. */
  taken: readonly Corporation[];
  onChoose: (corporation: Corporation) => void;
  /** What stands over the TAG, and under it. */
  player: ComponentChildren;
  children?: ComponentChildren;
}

/** A player's choice of corporation, and its TAG's card from this phone's library. */
export function TagCard({ name, library, corporation, taken, onChoose, player, children }: TagProps): JSX.Element {
  const card = savedTag(library, corporation);
  const { tag, hue: degrees } = CORPORATIONS[corporation];
  const record = { kind: 'tag', id: corporation } as const;
  const equipment = listed(equipmentOf(library, card).map((tool) => tool.name));
  return (
    <section aria-label={name} class="plate pb-0" style={hue(degrees)}>
      {player}
      <TagFace key={corporation} library={library} id={corporation} />
      {children}
      <div role="group" aria-label="Corporation" class="flex flex-wrap gap-1">
        {Corporation.options.map((id) => (
          <Button
            key={id}
            look={id === corporation ? 'primary' : 'tinted'}
            class="min-w-min! flex-1 px-0.5! text-sm!"
            style={hue(CORPORATIONS[id].hue)}
            aria-pressed={id === corporation}
            disabled={id !== corporation && taken.includes(id)}
            onClick={() => onChoose(id)}
          >
            {CORPORATIONS[id].name}
          </Button>
        ))}
      </div>
      <Disclosure title={equipment ? `Attributes, and ${equipment}` : 'Attributes and Tools (optional)'}>
        <DiceFigures
          key={corporation}
          owner={tag}
          figures={figuresOf(card)}
          onChange={(figures) => library.setFigures(record, figures)}
        />
        <Equipment library={library} card={record} />
      </Disclosure>
    </section>
  );
}

interface Props {
  setup: SetupForm;
  names: PlayerNames;
  seat: number;
  /** The seats whose TAGs come from this phone. */
  local: readonly number[];
  taken: readonly Corporation[];
}

export function PlayerCard({ setup: { choices, library, change }, names, seat, local, taken }: Props): JSX.Element {
  const corporation = at(choices.corporations, seat);
  const woundsOf = (each: number): number | null => savedTag(library, at(choices.corporations, each)).wounds;
  const wounds = woundsOf(seat);

  function shareWounds(): void {
    for (const id of Corporation.options) {
      library.editCard({ kind: 'tag', id }, (other) => ({ ...other, wounds: other.wounds || wounds }));
    }
  }

  return (
    <TagCard
      name={names.shown(seat)}
      library={library}
      corporation={corporation}
      taken={taken}
      onChoose={(id) => change({ corporations: swapped(choices.corporations, corporation, id) })}
      player={<PlayerField names={names} seat={seat} />}
    >
      {local.find(woundsOf) === seat && !local.every(woundsOf) && (
        <Button look="primary" onClick={shareWounds}>
          Give the other TAGs {count(wounds ?? 0, 'Wound')} too
        </Button>
      )}
    </TagCard>
  );
}

export function BeastCard({ setup: { choices, library, change } }: { setup: SetupForm }): JSX.Element {
  const { hasBeast, beastId: id } = choices;
  const stored = library.beasts.get(id);
  const others = [...library.beasts.keys()].filter((other) => other !== id);

  function remove(old: SavedBeast): void {
    deleteCard(savedBeasts, id, old, beastName(old));
    change({ beastId: others[0] });
  }

  return (
    <section aria-label="MegaBeast" class="plate" style={hue(BEAST_HUE)}>
      <Chip label="Play with a MegaBeast" checked={hasBeast} onChange={(on) => change({ hasBeast: on })} />
      {hasBeast && others.length > 0 && (
        <Choice
          label="Saved MegaBeasts"
          options={[...library.beasts].map(([value, card]) => ({ value, label: beastName(card) }))}
          value={id}
          onChange={(beastId) => change({ beastId })}
        />
      )}
      {hasBeast && <BeastFields key={id} library={library} id={id} />}
      {hasBeast && stored && (
        <div class="flex flex-wrap gap-2">
          <Button look="tinted" class="flex-auto" onClick={() => change({ beastId: newId() })}>
            <Plus size={18} /> New MegaBeast
          </Button>
          {others.length > 0 && (
            <Button look="danger" aria-label={`Delete ${beastName(stored)}`} onClick={() => remove(stored)}>
              Delete
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
