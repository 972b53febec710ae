import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';

/** A card's Wounds as a bar, with any Fury tokens marked. The field beside it says the same in words. */
export function WoundsBar({ wounds, fury = [] }: { wounds: number | null; fury?: readonly number[] }): JSX.Element {
  return (
    <span class={`flex h-2.5 gap-px overflow-hidden rounded-full ${wounds ? '' : 'bg-raised'}`}>
      {range(1, wounds ?? 0).map((place) => (
        <span key={place} class={`flex-1 ${fury.includes(place) ? 'bg-[#ffd76a]' : 'bg-white'}`} />
      ))}
    </span>
  );
}
