import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TagRaid } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Die } from '../../../ui/die';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { ArrivalTile } from './arrival-tile';
import { rollArrival } from './arrive';

interface Props {
  play: Play<TagRaid>;
  seat: number;
  onClose: () => void;
}

export function RespawnSheet({ play, seat, onClose }: Props): JSX.Element {
  const { view } = play;
  const { name, respawning, arrival: latest } = at(view.miners, seat);
  const [occupied, setOccupied] = useState<readonly (number | null)[]>([]);
  // Until the roll, the latest arrival is the one before this death.
  const arrival = respawning ? null : latest;

  function rollAgain(point: number | null): void {
    const ruledOut = [...new Set([...occupied, point])];
    // Some point must be free, so ruling out every one was a slip, and the search starts over.
    const next = ruledOut.length < view.accessPoints.length ? ruledOut : [point];
    setOccupied(next);
    rollArrival(play, seat, next);
  }

  function placed(): void {
    if (respawning) play.submit({ type: 'placed', seat });
    onClose();
  }

  const footer = (
    <div class="flex flex-wrap gap-2">
      {arrival && view.accessPoints.length !== 1 && (
        <Button look="tinted" class="flex-auto" onClick={() => rollAgain(arrival.point)}>
          <Dices size={20} /> Occupied, roll again
        </Button>
      )}
      <Button look="primary" large class="flex-auto" onClick={placed}>
        The TAG is placed
      </Button>
    </div>
  );

  return (
    <Sheet title="Respawn" onClose={onClose} footer={footer}>
      <ArrivalTile view={view} seat={seat} arrival={arrival} />
      <Die
        label={`${name}’s Respawn roll`}
        sides={20}
        value={arrival?.roll}
        onRoll={(roll) => play.submit({ type: 'arrive', seat, roll })}
      />
      <p class="text-muted">The TAG returns at the Access Point rolled. If an enemy touches that point, roll again.</p>
    </Sheet>
  );
}
