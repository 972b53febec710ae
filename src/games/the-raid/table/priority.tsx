import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TheRaid } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Die } from '../../../ui/die';
import { SeatMark } from '../../../ui/seat-mark';
import type { Play } from '../../game';
import { gangName, roleName } from '../wording/names';
import { sideHue } from './look';

export function Priority({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { view } = play;
  const [rolls, setRolls] = useState<(number | null)[]>([null, null]);
  const seats = [view.attacker, view.defender];

  function rolled(seat: number, roll: number): void {
    const next = rolls.with(seat, roll);
    const [first, second] = next;
    if (first && second) play.submit({ type: 'priority', rolls: [first, second] });
    setRolls(first && second ? [null, null] : next);
  }

  return (
    <>
      {seats.map((seat) => (
        <div key={seat} style={sideHue(view, seat)}>
          <p class="eyebrow flex items-center gap-1 px-1 text-tint">
            <SeatMark seat={seat} class="size-2.5" /> {roleName(view, seat)}’s Priority roll
          </p>
          <Die
            label={`${roleName(view, seat)}’s Priority roll`}
            sides={6}
            value={rolls[seat]}
            onRoll={(roll) => rolled(seat, roll)}
          />
        </div>
      ))}
      <p class="px-1 text-sm leading-none text-muted">Or just say who goes first:</p>
      <div class="grid grid-cols-2 gap-1">
        {seats.map((seat) => (
          <Button
            key={seat}
            look="tinted"
            style={sideHue(view, seat)}
            aria-label={`Priority: ${gangName(view, seat)}`}
            onClick={() => play.submit({ type: 'priority', seat })}
          >
            <span class="line-clamp-2">{gangName(view, seat)}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
