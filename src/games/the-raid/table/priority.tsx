import type { JSX } from 'preact';
import { Key, KeyRow } from '../../../table/keys';
import { Question } from '../../../table/question';
import { Die } from '../../../ui/die';
import { SeatMark } from '../../../ui/seat-mark';
import { PRIORITY_QUESTION } from '../wording/prompts';
import { gangName, roleName } from '../wording/names';
import { sideHue } from './look';
import type { PlayProps } from './props';

export function Priority({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const seats = [view.attacker, view.defender];
  return (
    <Question
      text={PRIORITY_QUESTION}
      detail={view.rollOffTied ? 'That is a tie. Both roll again.' : 'Roll, or tap the gang.'}
    >
      {seats.map((seat) => (
        <div key={seat} class="w-full" style={sideHue(view, seat)}>
          <p class="eyebrow flex items-center gap-1 px-1 text-tint">
            <SeatMark seat={seat} class="size-2.5" /> {roleName(view, seat)}’s Priority roll
          </p>
          <Die
            label={`${roleName(view, seat)}’s Priority roll`}
            sides={6}
            value={view.rollOff[seat]}
            onRoll={(roll) => play.submit({ type: 'roll-off', seat, roll })}
          />
        </div>
      ))}
      <KeyRow class="mt-1">
        {seats.map((seat) => (
          <Key
            key={seat}
            look="tinted"
            caption={<span class="line-clamp-2">{gangName(view, seat)}</span>}
            style={sideHue(view, seat)}
            aria-label={`Priority: ${gangName(view, seat)}`}
            onClick={() => play.submit({ type: 'priority', seat })}
          />
        ))}
      </KeyRow>
    </Question>
  );
}
