import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { BestOf, SERIES_LENGTHS } from '../evening/record';
import { Choice } from '../ui/choice';
import { useForm } from '../ui/use-form';
import { GivenEntrants } from './entrants';

interface Props {
  label: string;
  value: BestOf;
  /** Whether a single match is on offer. */
  single?: boolean;
  onChange: (bestOf: BestOf) => void;
}

export function BestOfChoice({ single = true, ...choice }: Props): JSX.Element {
  const options = (single ? BestOf.options : SERIES_LENGTHS).map((value) => ({
    value,
    label: value === 1 ? 'One match' : `Best of ${value}`,
  }));
  return (
    <div class="[&_label]:px-0.5">
      <Choice hideLabel options={options} {...choice} />
    </div>
  );
}

/** Offers a series, in the setup of a match with two sides. `NewMatch` reads the form when the match begins. */
export function SeriesChoice({ game }: { game: string }): JSX.Element | null {
  const form = useForm(game, 'best-of', BestOf);
  if (useContext(GivenEntrants)) return null;
  return <BestOfChoice label="Matches to play" value={form.value ?? 1} onChange={form.set} />;
}
