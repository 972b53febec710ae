import type { JSX } from 'preact';
import type { Ending } from '../../../machines/kit/events';
import type { Standing } from '../../../machines/kit/standing';
import type { Play } from '../../games/game';
import { Button } from '../../ui/button';
import { SeatMark } from '../../ui/seat-mark';
import { Sheet } from '../../ui/sheet';

interface Props {
  play: Play;
  standing: Standing;
  onClose: () => void;
}

/** Ends the match with a result that the players choose, or with none. */
export function EndSheet({ play, standing, onClose }: Props): JSX.Element {
  function end(ending: Ending): void {
    if (play.submit(ending).ok) onClose();
  }

  return (
    <Sheet title="Declare the result" onClose={onClose}>
      <p class="text-muted">For a concession, or a card that overrules the rules. Undo takes it back.</p>
      {standing.seats.map(({ name }, seat) => (
        <Button
          key={seat}
          look="tinted"
          large
          class="snug py-1"
          onClick={() => end({ type: 'declare', winners: [seat] })}
        >
          <SeatMark seat={seat} /> <span class="min-w-0">{name} wins</span>
        </Button>
      ))}
      <Button large onClick={() => end({ type: 'declare', winners: standing.seats.map((_, seat) => seat) })}>
        Draw
      </Button>
      {standing.status === 'unfinished' && (
        <Button look="danger" onClick={() => end({ type: 'abandon' })}>
          Abandon, with no result
        </Button>
      )}
    </Sheet>
  );
}
