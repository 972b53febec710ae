import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Declare, Ending } from '../../../machines/kit/events';
import { placeAmong, sidesIn, type Side, type Standing } from '../../../machines/kit/standing';
import type { Play } from '../../games/game';
import { Button } from '../../ui/button';
import { SeatMark } from '../../ui/seat-mark';
import { Sheet } from '../../ui/sheet';
import { sideName, verdict } from '../summary-words';

interface Props {
  play: Play;
  standing: Standing;
  onClose: () => void;
}

function declaration(sides: readonly Side[], result: Declare['result']): Declare {
  return { type: 'declare', winners: sides.flatMap(({ seats }) => seats).toSorted((a, b) => a - b), result };
}

/** The headline that a declared result would have. */
function wordsFor({ seats }: Standing, declared: Declare): string {
  return verdict({
    status: 'finished',
    seats: seats.map((seat, place) => ({ ...seat, ...placeAmong(declared, place) })),
  });
}

function Marks({ side }: { side: Side }): JSX.Element {
  return (
    <span class="flex flex-none gap-1">
      {side.seats.slice(0, 4).map((seat) => (
        <SeatMark key={seat} seat={seat} />
      ))}
    </span>
  );
}

/** Picks the sides that share first place, where there are more than two. */
function SharedSheet({ standing, end, onClose }: Omit<Props, 'play'> & { end: (ending: Ending) => void }): JSX.Element {
  const [picked, setPicked] = useState<readonly number[]>([]);
  const sides = sidesIn(standing);
  const chosen = sides.filter((_, side) => picked.includes(side));
  const finish = (result: Declare['result']): Parameters<typeof Button>[0] => ({
    large: true,
    class: 'flex-auto',
    disabled: chosen.length < 2,
    onClick: () => end(declaration(chosen, result)),
  });
  return (
    <Sheet
      title="Who shares first place?"
      onClose={onClose}
      footer={
        <div class="flex flex-wrap gap-2">
          <Button look="primary" {...finish('win')}>
            They win
          </Button>
          <Button {...finish('draw')}>They draw</Button>
        </div>
      }
    >
      <p class="text-muted">Pick two or more. The others lose.</p>
      {sides.map((side, index) => {
        const isPicked = picked.includes(index);
        return (
          <Button
            key={index}
            look={isPicked ? 'primary' : 'tinted'}
            large
            class="snug py-1"
            aria-pressed={isPicked}
            onClick={() => setPicked(isPicked ? picked.filter((each) => each !== index) : [...picked, index])}
          >
            <Marks side={side} /> <span class="min-w-0 flex-1 text-left">{sideName(side)}</span>
            <Check class={isPicked ? '' : 'invisible'} />
          </Button>
        );
      })}
    </Sheet>
  );
}

/** Ends the match with a result that the players choose, or with none. */
export function DeclareSheet({ play, standing, onClose }: Props): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  const sides = sidesIn(standing);
  const nobody = declaration([], 'win');

  function end(ending: Ending): void {
    if (play.submit(ending).ok) onClose();
  }

  const picker = isPicking && <SharedSheet standing={standing} end={end} onClose={() => setPicking(false)} />;
  return (
    picker || (
      <Sheet title="Declare the result" onClose={onClose}>
        <p class="text-muted">For a concession, or a card that overrules the rules. Undo takes it back.</p>
        {sides.map((side, index) => {
          const declared = declaration([side], 'win');
          return (
            <Button key={index} look="tinted" large class="snug py-1" onClick={() => end(declared)}>
              <Marks side={side} /> <span class="min-w-0">{wordsFor(standing, declared)}</span>
            </Button>
          );
        })}
        <div class="flex flex-wrap gap-2 *:flex-auto">
          {sides.length > 1 && (
            <Button large onClick={() => (sides.length > 2 ? setPicking(true) : end(declaration(sides, 'win')))}>
              Shared win
            </Button>
          )}
          <Button large onClick={() => end(declaration(sides, 'draw'))}>
            Draw
          </Button>
          <Button large class="snug py-1" onClick={() => end(nobody)}>
            <span class="min-w-0">{wordsFor(standing, nobody)}</span>
          </Button>
        </div>
        {standing.status === 'unfinished' && (
          <Button look="danger" onClick={() => end({ type: 'abandon' })}>
            Abandon, with no result
          </Button>
        )}
      </Sheet>
    )
  );
}
