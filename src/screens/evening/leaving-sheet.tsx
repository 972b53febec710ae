import type { JSX } from 'preact';
import type { Progress } from '../../evening/progress';
import { changeEvening, withLeaver } from '../../evening/record';
import { Chip } from '../../ui/chip';
import { Sheet } from '../../ui/sheet';
import { entrantName } from './words';

export function LeavingSheet({ progress, onClose }: { progress: Progress; onClose: () => void }): JSX.Element {
  const { id, evening, entrants } = progress;
  return (
    <Sheet title="Who has left?" onClose={onClose}>
      <p class="text-lg leading-tight">
        Their results stand, and whoever has yet to play them wins by a walkover. Tap a name again if they come back.
      </p>
      <div class="chips">
        {[...entrants.keys()].map((entrant) => (
          <Chip
            key={entrant}
            label={entrantName(progress, entrant)}
            checked={entrant in evening.left}
            onChange={(hasLeft) => changeEvening(id, (now) => withLeaver(now, entrant, hasLeft))}
          />
        ))}
      </div>
    </Sheet>
  );
}
