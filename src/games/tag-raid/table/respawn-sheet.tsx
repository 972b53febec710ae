import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { D20_FACES, type TagRaid } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { shuffled } from '../../../ui/chance';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { ArrivalDie, ArrivalTile } from './arrival';

interface Props {
  play: Play<TagRaid>;
  seat: number;
  onClose: () => void;
}

export function RespawnSheet({ play, seat, onClose }: Props): JSX.Element {
  const { view } = play;
  const { respawning, arrival: latest } = at(view.miners, seat);
  // Until the roll, the latest arrival is the one before this death.
  const arrival = respawning ? null : latest;

  function placed(): void {
    if (respawning) play.submit({ type: 'placed', seat });
    onClose();
  }

  const footer = (
    <div class="flex flex-wrap gap-2">
      {arrival && view.accessPoints.length !== 1 && (
        <Button
          look="tinted"
          class="flex-auto"
          onClick={() => play.submit({ type: 'roll-again', seat, rolls: shuffled(D20_FACES) })}
        >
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
      <ArrivalDie play={play} seat={seat} purpose="Respawn" value={arrival?.roll} />
      <p class="text-muted">The TAG returns at the Access Point rolled. If an enemy touches that point, roll again.</p>
    </Sheet>
  );
}
