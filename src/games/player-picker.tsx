import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { sameName } from '../../machines/kit/names';
import { Button } from '../ui/button';

interface Props {
  names: readonly string[];
  chosen: string;
  onPick: (name: string) => void;
}

/** The known players, one tap each. */
export function PlayerPicker({ names, chosen, onPick }: Props): JSX.Element {
  return (
    <div class="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-2">
      {names.map((name) => {
        const isChosen = sameName(name, chosen);
        return (
          <Button
            key={name}
            look={isChosen ? 'primary' : 'plain'}
            large
            aria-pressed={isChosen}
            onClick={() => onPick(name)}
          >
            {isChosen && <Check size={20} />} <span class="min-w-0 wrap-anywhere">{name}</span>
          </Button>
        );
      })}
    </div>
  );
}
