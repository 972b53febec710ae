import { Flame } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import { ATTRIBUTES, FACINGS, type Figures } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { FigureField } from '../../../ui/figure-field';
import { FIGURES } from '../wording/names';

/** Optional fields, folded away. */
export function Disclosure({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details open={open}>
      <summary class="cursor-pointer py-3 font-bold text-tint">{title}</summary>
      <div class="grid grid-cols-1 gap-3 pb-3">{children}</div>
    </details>
  );
}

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
