import type { JSX } from 'preact';
import { beastName, figuresOf, withFigures, type SavedBeast } from '../../../../machines/tag-raid/cards';
import { savedBeast } from '../../../../machines/tag-raid/setup';
import { FigureField } from '../../../ui/figure-field';
import { TextField } from '../../../ui/text-field';
import { DiceFigures, Disclosure, FuryPlaces } from './card-fields';
import { Equipment } from './tool-list';
import type { Library } from './use-library';

/** A MegaBeast's card, written straight to its record. */
export function BeastFields({ library, id, open }: { library: Library; id: string; open?: boolean }): JSX.Element {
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
      <Disclosure title="Fury, Threat Levels and Attacks (optional)" open={open}>
        <FuryPlaces wounds={beast.wounds ?? 0} fury={beast.fury} onChange={(fury) => edit({ fury })} />
        <DiceFigures
          owner={beastName(beast)}
          figures={figuresOf(beast)}
          onChange={(figures) => library.editCard(record, (saved) => withFigures(saved, figures))}
        />
        <Equipment library={library} card={record} />
      </Disclosure>
    </>
  );
}
