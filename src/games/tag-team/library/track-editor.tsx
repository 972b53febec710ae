import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import type { Board, Track } from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { ListEditor } from '../../../ui/list-editor';
import { Stepper } from '../../../ui/stepper';
import { IconsEditor } from './icons-editor';

interface Props {
  title: string;
  board: Board;
  track: Track;
  onChange: (track: Track) => void;
}

export function TrackEditor({ title, board, track, onChange }: Props): JSX.Element {
  const { max, floor, stops } = track;
  const change = (part: Partial<Track>): void => onChange({ ...track, ...part });
  const toggleStop = (space: number): void =>
    change({ stops: stops.includes(space) ? stops.filter((stop) => stop !== space) : [...stops, space] });
  // A Stop that a lower maximum has left off the track stays in view, to be removed or brought back.
  const spaces = [...range(1, max), ...stops.filter((stop) => stop > max)];

  return (
    <section aria-label={title} class="grid grid-cols-1 gap-2">
      <h3 class="eyebrow pt-2 text-tint">{title}</h3>
      <Stepper label="Maximum HP" min={1} value={max} onChange={(top) => change({ max: top })} />
      <p class="text-muted">Tap a space to put a Stop on it.</p>
      <div class="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1">
        {spaces.map((space) => (
          <Button
            key={space}
            look={stops.includes(space) ? 'primary' : 'plain'}
            aria-label={`Stop on ${space}`}
            aria-pressed={stops.includes(space)}
            onClick={() => toggleStop(space)}
          >
            {space}
          </Button>
        ))}
      </div>
      <IconsEditor
        noun="track icon"
        board={board}
        icons={track.icons}
        min={floor}
        max={max}
        onChange={(icons) => change({ icons })}
      />
      <ListEditor
        noun="Temporary Power"
        items={track.temporaryPower}
        blank={() => ({ low: 1, high: 1, amount: 1 })}
        onChange={(temporaryPower) => change({ temporaryPower })}
      >
        {(band, edit) => (
          <>
            <Stepper label="Temporary Power" min={1} value={band.amount} onChange={(amount) => edit({ amount })} />
            <Stepper label="From space" min={1} max={max} value={band.high} onChange={(high) => edit({ high })} />
            <Stepper label="Down to space" min={1} max={max} value={band.low} onChange={(low) => edit({ low })} />
          </>
        )}
      </ListEditor>
    </section>
  );
}
