import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { beastName, figuresOf, FIRST_BEAST, withFigures, type SavedBeast } from '../../../../machines/tag-raid/cards';
import { savedBeast } from '../../../../machines/tag-raid/setup';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { FigureField } from '../../../ui/figure-field';
import { notify } from '../../../ui/notices';
import { Card } from '../../../ui/page';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { DiceFigures, Disclosure, FuryPlaces } from '../library/card-fields';
import { savedBeasts } from '../library/records';
import type { Library } from '../library/use-library';
import type { SetupForm } from './use-setup';

function BeastFields({ library, id }: { library: Library; id: string }): JSX.Element {
  const beast = savedBeast(library, id);
  const record = { kind: 'beast', id } as const;
  const edit = (part: Partial<SavedBeast>): void => library.editCard(record, (saved) => ({ ...saved, ...part }));
  return (
    <>
      <div role="group" aria-label="MegaBeast" class="grid grid-cols-[minmax(0,1fr)_min(4.5rem,45%)] gap-2">
        <TextField
          label="Name"
          placeholder="MegaBeast"
          suggestions={['Stoorworm']}
          value={beast.name}
          onInput={(name) => edit({ name })}
        />
        <FigureField label="Wounds" value={beast.wounds} max={99} onChange={(wounds) => edit({ wounds })} />
      </div>
      <Disclosure title="Fury tokens and Threat Levels (optional)">
        <FuryPlaces wounds={beast.wounds ?? 0} fury={beast.fury} onChange={(fury) => edit({ fury })} />
        <DiceFigures
          owner={beastName(beast)}
          figures={figuresOf(beast)}
          onChange={(figures) => library.editCard(record, (saved) => withFigures(saved, figures))}
        />
      </Disclosure>
    </>
  );
}

export function BeastCard({ setup: { choices, library, change } }: { setup: SetupForm }): JSX.Element {
  const { hasBeast, beastId: id = FIRST_BEAST } = choices;
  const stored = library.beasts.get(id);
  const others = [...library.beasts.keys()].filter((other) => other !== id);

  function forget(old: SavedBeast): void {
    savedBeasts.remove(id);
    change({ beastId: others[0] });
    notify(`${beastName(old)} is forgotten.`, { label: 'Undo', run: () => savedBeasts.put(id, old) });
  }

  return (
    <Card title="MegaBeast">
      <Toggle label="Play with a MegaBeast" checked={hasBeast} onChange={(on) => change({ hasBeast: on })} />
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
            <Plus size={18} /> Another MegaBeast
          </Button>
          {others.length > 0 && (
            <Button look="danger" aria-label={`Forget ${beastName(stored)}`} onClick={() => forget(stored)}>
              Forget
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
