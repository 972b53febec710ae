import { Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import {
  ATTRIBUTES,
  beastName,
  CORPORATIONS,
  FACINGS,
  figuresOf,
  savedBeast,
  savedTag,
  type Corporation,
  type Figures,
  type SavedBeast,
} from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { FigureField } from '../../../ui/figure-field';
import { FigureStepper } from '../../../ui/figure-stepper';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { FIGURES } from '../wording/names';
import { Disclosure } from './tool-fields';
import { Equipment } from './tools';
import type { Library } from './use-library';

interface FieldsProps {
  /** Whose card it is. */
  owner: string;
  figures: Figures;
  onChange: (figures: Figures) => void;
}

/** The figures that the dice need: a TAG's Attributes and Tool Slots, or the MegaBeast's Threat Levels. */
export function DiceFigures({ owner, figures, onChange }: FieldsProps): JSX.Element {
  const isBeast = 'front' in figures;
  return (
    <div
      role="group"
      aria-label={`${owner}’s card`}
      class="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] items-end gap-2 leading-tight"
    >
      {(isBeast ? FACINGS : [...ATTRIBUTES, 'slots' as const]).map((figure) => (
        <FigureField
          key={figure}
          label={FIGURES[figure]}
          value={figures[figure] ?? null}
          max={isBeast ? 20 : 99}
          onChange={(value) => onChange({ [figure]: value })}
        />
      ))}
    </div>
  );
}

export function TraitToggle(state: { checked: boolean; onChange: (checked: boolean) => void }): JSX.Element {
  return (
    <Toggle label="Ranged Attack −3" hint="From a Tool that isn’t tracked. It isn’t saved on the card" {...state} />
  );
}

interface FuryProps {
  wounds: number;
  fury: readonly number[];
  onChange: (fury: number[]) => void;
}

export function FuryPlaces({ wounds, fury, onChange }: FuryProps): JSX.Element {
  return (
    <>
      <p class="text-muted">
        {wounds
          ? 'Tap each place in the Wounds bar that holds a Fury token. Place 1 is the last to go.'
          : 'Enter its Wounds to place Fury tokens.'}
      </p>
      <div class="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-0.5">
        {range(1, wounds).map((place) => {
          const marked = fury.includes(place);
          return (
            <Button
              key={place}
              look={marked ? 'primary' : 'plain'}
              class="gap-0! px-0!"
              aria-label={`Fury token in place ${place}`}
              aria-pressed={marked}
              onClick={() => onChange(marked ? fury.filter((other) => other !== place) : [...fury, place])}
            >
              {marked && <Flame size={16} />}
              {place}
            </Button>
          );
        })}
      </div>
    </>
  );
}

/** A card's Wounds as a bar, with any Fury tokens marked. The field beside it says the same in words. */
function WoundsBar({ wounds, fury = [] }: { wounds: number | null; fury?: readonly number[] }): JSX.Element {
  return (
    <span class={`flex h-2.5 gap-px overflow-hidden rounded-full ${wounds ? '' : 'bg-raised'}`}>
      {range(1, wounds ?? 0).map((place) => (
        <span key={place} class={`flex-1 ${fury.includes(place) ? 'bg-[#ffd76a]' : 'bg-white'}`} />
      ))}
    </span>
  );
}

/** The top of a TAG's card: whose it is, and its Wounds, which are written straight to its record. */
export function TagFace({ library, id }: { library: Library; id: Corporation }): JSX.Element {
  const { name, tag } = CORPORATIONS[id];
  const { wounds } = savedTag(library, id);
  return (
    <>
      <div class="flex flex-wrap items-end gap-2 *:last:w-38">
        <p class="min-w-0 flex-auto">
          <b class="block text-[min(1.5rem,12vw)] leading-none max-[22rem]:text-xl">{tag}</b> {name}
        </p>
        <FigureStepper
          label="Wounds"
          value={wounds}
          max={99}
          onChange={(value) => library.editCard({ kind: 'tag', id }, (saved) => ({ ...saved, wounds: value }))}
        />
      </div>
      <WoundsBar wounds={wounds} />
    </>
  );
}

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
          onChange={(figures) => library.setFigures(record, figures)}
        />
        <Equipment library={library} card={record} />
      </Disclosure>
    </>
  );
}
