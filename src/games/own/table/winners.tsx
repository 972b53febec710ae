import { Flag, Hash, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import type { Own } from '../../../../machines/own';
import { Key } from '../../../table/keys';
import { PhaseBar } from '../../../table/phase-bar';
import { Question } from '../../../table/question';
import { Choice } from '../../../ui/choice';
import { SeatMark } from '../../../ui/seat-mark';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { sideWords } from '../wording/questions';
import { figure } from '../wording/table';
import { usePlayers } from './players';
import { sideHue } from './seating';

/** `seats` has the first seat of each side that is picked, and is empty if the players have picked nobody. */
const Picked = v.object({ seats: v.nullable(v.array(v.number())), result: v.picklist(['win', 'draw']) });

const SHARING = [
  { value: 'win', label: 'Shared win' },
  { value: 'draw', label: 'Draw' },
] as const;

const COLUMN = 'mx-auto flex w-full max-w-2xl flex-1 flex-col gap-2 p-2';

/** One side has played against the game. One tap says how that went. */
function AgainstTheGame({ play }: { play: Play<Own> }): JSX.Element {
  const { seats } = play.view;
  const { total, isScored } = at(seats, 0);
  const players = usePlayers(play);
  const [we, everyone] = [seats.length > 1 ? 'We' : 'I', [...seats.keys()]];
  const declare = (winners: number[], result: 'win' | 'draw') => (): void =>
    void play.submit({ type: 'declare', winners, result });
  return (
    <>
      <div class={COLUMN}>
        <Question
          text="Did you win?"
          detail={isScored && !play.view.hidden && `The total is ${figure(total)}.`}
          class="flex-1 text-xl *:last:flex-col low:*:last:flex-row [&_.key]:text-3xl"
        >
          <Key look="good" caption={`${we} won`} onClick={declare(everyone, 'win')}>
            <Trophy size="1em" />
          </Key>
          <Key look="bad" caption={`${we} lost`} onClick={declare([], 'win')}>
            <Flag size="1em" />
          </Key>
          {seats.length === 1 && isScored && (
            <Key caption="Just a score" onClick={declare(everyone, 'draw')}>
              <Hash size="1em" />
            </Key>
          )}
        </Question>
      </div>
      <PhaseBar menu={[players.item]} />
      {players.element}
    </>
  );
}

function AmongSides({ play }: { play: Play<Own> }): JSX.Element {
  const { view } = play;
  const form = useForm(play.key, 'winners', Picked);
  const players = usePlayers(play);
  const { seats, result } = form.value ?? { seats: null, result: 'win' };
  const picked = view.sides.filter((side) => seats?.includes(at(side, 0)));
  const isNobody = seats?.length === 0;

  function toggle(seat: number): void {
    const next = seats?.includes(seat) ? seats.filter((each) => each !== seat) : [...(seats ?? []), seat];
    form.set({ seats: next.length > 0 ? next : null, result });
  }

  function record(): void {
    play.submit({ type: 'declare', winners: picked.flat(), result: picked.length > 1 ? result : 'win' });
  }

  return (
    <>
      <div class={COLUMN}>
        <Question text="Who won?" detail="Tap several for a shared win or a draw." class="flex-1 text-xl">
          {view.sides.map((side) => (
            <Key
              key={at(side, 0)}
              look={picked.includes(side) ? 'primary' : 'tinted'}
              class={`basis-2/5! wrap-anywhere low:basis-1/5! ${view.sides.length > 6 ? 'text-xl' : 'text-3xl'}`}
              caption={sideWords(view, at(side, 0))}
              aria-pressed={picked.includes(side)}
              style={sideHue(view, at(side, 0))}
              onClick={() => toggle(at(side, 0))}
            >
              {side.map((seat) => (
                <SeatMark key={seat} seat={seat} class="size-[0.65em]" />
              ))}
            </Key>
          ))}
        </Question>
        {picked.length > 1 ? (
          <Choice
            label="They get"
            hideLabel
            options={SHARING}
            value={result}
            onChange={(value) => form.set({ seats, result: value })}
          />
        ) : (
          <Key
            look={isNobody ? 'primary' : 'plain'}
            class="flex-none!"
            caption="Nobody won"
            aria-pressed={isNobody}
            onClick={() => form.set({ seats: isNobody ? null : [], result })}
          />
        )}
      </div>
      <PhaseBar
        menu={[players.item]}
        next={{ label: 'Record the result', disabled: picked.length === 0 && !isNobody, run: record }}
      />
      {players.element}
    </>
  );
}

/** The step that asks for the result of a match whose figures can't give it. */
export function Winners({ play }: { play: Play<Own> }): JSX.Element {
  return play.view.sides.length === 1 ? <AgainstTheGame play={play} /> : <AmongSides play={play} />;
}
