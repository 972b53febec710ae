import type { JSX } from 'preact';
import { beastName, figuresOf, savedBeast, withFigures, type SavedBeast } from '../../../../machines/tag-raid';
import { FigureStepper } from '../../../ui/figure-stepper';
import { TextField } from '../../../ui/text-field';
import { DiceFigures, Disclosure, FuryPlaces } from './card-fields';
import { Equipment } from './tool-list';
import type { Library } from './use-library';
import { WoundsBar } from './wounds-bar';

/** A MegaBeast's card, written straight to its record. */
export function BeastFields({ library, id, open }: { library: Library; id: string; open?: boolean }): JSX.Element {
  const beast = savedBeast(library, id);
  const record = { kind: 'beast', id } as const;
  const edit = (part: Partial<SavedBeast>): void => library.editCard(record, (saved) => ({ ...saved, ...part }));
  return (
    <>
      <div role="group" aria-label="MegaBeast" class="flex flex-wrap gap-2 *:first:basis-32 *:last:w-38">
        <TextField
          label="Name"
          placeholder="MegaBeast"
          suggestions={['Stoorworm']}
          value={beast.name}
          onInput={(name) => edit({ name })}
        />
        <FigureStepper label="Wounds" value={beast.wounds} max={99} onChange={(wounds) => edit({ wounds })} />
      </div>
      <WoundsBar wounds={beast.wounds} fury={beast.fury} />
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
