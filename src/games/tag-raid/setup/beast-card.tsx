import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { BEAST_HUE, beastName, type SavedBeast } from '../../../../machines/tag-raid';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { notify } from '../../../ui/notices';
import { BeastFields } from '../library/beast-fields';
import { savedBeasts } from '../library/records';
import type { SetupForm } from './use-setup';

export function BeastCard({ setup: { choices, library, change } }: { setup: SetupForm }): JSX.Element {
  const { hasBeast, beastId: id } = choices;
  const stored = library.beasts.get(id);
  const others = [...library.beasts.keys()].filter((other) => other !== id);

  function remove(old: SavedBeast): void {
    savedBeasts.remove(id);
    change({ beastId: others[0] });
    notify(`${beastName(old)} is deleted.`, { label: 'Undo', run: () => savedBeasts.put(id, old) });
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
