import type { JSX } from 'preact';
import * as v from 'valibot';
import type { Own } from '../../../../machines/own';
import { Key } from '../../../table/keys';
import { PhaseBar } from '../../../table/phase-bar';
import { Question } from '../../../table/question';
import { SeatMark } from '../../../ui/seat-mark';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { seatHue } from './seating';

const Seats = v.array(v.number());

/** The result of a game that has nothing to rank its players by. */
export function Winners({ play }: { play: Play<Own> }): JSX.Element {
  const form = useForm(play.key, 'winners', Seats);
  const winners = form.value ?? [];
  const toggle = (seat: number): void =>
    form.set(winners.includes(seat) ? winners.filter((each) => each !== seat) : [...winners, seat]);
  return (
    <>
      <Question
        text="Who won?"
        detail="Tap several for a shared win."
        class="mx-auto w-full max-w-2xl flex-1 p-2 text-xl"
      >
        {play.view.seats.map(({ name }, seat) => (
          <Key
            key={seat}
            look={winners.includes(seat) ? 'primary' : 'tinted'}
            class="basis-2/5! text-3xl"
            caption={name}
            aria-pressed={winners.includes(seat)}
            style={seatHue(seat)}
            onClick={() => toggle(seat)}
          >
            <SeatMark seat={seat} class="size-6" />
          </Key>
        ))}
      </Question>
      <PhaseBar
        next={{
          label: 'Record the result',
          disabled: winners.length === 0,
          run: () => play.submit({ type: 'declare', winners }),
        }}
      />
    </>
  );
}
