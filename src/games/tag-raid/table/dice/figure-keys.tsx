import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import { range } from '../../../../../machines/kit/lists';
import { MAX_BURST, Range } from '../../../../../machines/tag-raid';
import { Button } from '../../../../ui/button';
import { signed } from '../../../../ui/words';

interface Props {
  /** A figure on a card, or a range for a Weapon's MOD there. */
  figure: string;
  onPick: (value: number) => void;
  children?: ComponentChildren;
}

function valuesOf(figure: string): number[] {
  if (v.is(Range, figure)) return range(-6, 6);
  if (figure === 'burst') return range(1, MAX_BURST);
  return figure === 'armor' ? range(0, 19) : range(1, 20);
}

/** A key for each value that a figure is likely to have. */
export function FigureKeys({ figure, onPick, children }: Props): JSX.Element {
  return (
    <div class="dice-keys grid grid-cols-[repeat(auto-fill,minmax(max(2.75rem,13%),1fr))] gap-0.5">
      {valuesOf(figure).map((value) => (
        <Button key={value} look="tinted" class="px-0! text-xl!" onClick={() => onPick(value)}>
          {value && v.is(Range, figure) ? signed(value) : value}
        </Button>
      ))}
      {children}
    </div>
  );
}
