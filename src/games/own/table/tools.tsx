import { Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { sum } from '../../../../machines/kit/lists';
import type { Own } from '../../../../machines/own';
import { Key } from '../../../table/keys';
import { Button } from '../../../ui/button';
import { roll } from '../../../ui/chance';
import { Choice } from '../../../ui/choice';
import { announce } from '../../../ui/notices';
import { Sheet } from '../../../ui/sheet';
import { useForm, type Form } from '../../../ui/use-form';
import type { Play } from '../../game';

/** `seconds` is 0 for a timer that counts up. It has run `since` the start of `turn`. */
const Timer = v.object({ seconds: v.number(), since: v.number(), turn: v.string() });

function useTimer({ key }: Play<Own>): Form<v.InferOutput<typeof Timer>> {
  return useForm(key, 'timer', Timer);
}

/** The time of this turn. It starts again with each turn or phase, and when it is tapped. */
export function TurnTimer({ play }: { play: Play<Own> }): JSX.Element | null {
  const { value, set } = useTimer(play);
  const { round, phase, active } = play.view;
  const turn = [round, phase, active].join();
  const [, tick] = useState(0);
  const restart = (): void => value && set({ ...value, since: Date.now(), turn });
  const passed = value?.turn === turn ? Math.max(0, Math.floor((Date.now() - value.since) / 1000)) : 0;
  const shown = value?.seconds ? Math.max(0, value.seconds - passed) : passed;
  const isUp = !!value?.seconds && shown === 0;

  // At once, as a later effect would write back a length that the players have just changed.
  useLayoutEffect(() => {
    if (!value) return undefined;
    if (value.turn !== turn) restart();
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, [value, turn]);
  useEffect(() => {
    if (isUp) announce('Time is up.');
  }, [isUp]);

  if (!value) return null;
  return (
    <button type="button" class={`press key ${isUp ? 'bg-bad text-page' : 'bg-raised'}`} onClick={restart}>
      <span class="key-sign">
        {Math.floor(shown / 60)}:{String(shown % 60).padStart(2, '0')}
      </span>
      <span class="key-caption">{isUp ? 'Time is up' : 'Restart'}</span>
    </button>
  );
}

const DICE = [4, 6, 8, 10, 12, 20];
const Rolls = v.array(v.number());

const TIMERS = [
  { value: undefined, label: 'Off' },
  { value: 0, label: 'Count up' },
  { value: 30, label: '30 s' },
  ...[1, 2, 5].map((minutes) => ({ value: 60 * minutes, label: `${minutes} min` })),
];

/** Dice, the first player and the turn timer. */
export function Tools({ play }: { play: Play<Own> }): JSX.Element {
  const { seats, first } = play.view;
  const dice = useForm(play.key, 'dice', Rolls);
  const timer = useTimer(play);
  const rolls = dice.value ?? [];
  return (
    <>
      <div class="flex min-h-14 items-center gap-2">
        <p role="status" class="min-w-0 flex-1 text-lg text-muted">
          {rolls.length === 0
            ? 'Tap a die to roll it, and more to add them.'
            : rolls.length > 1 && `${rolls.join(' + ')} = `}
          {rolls.length > 0 && <b class="text-5xl leading-none text-ink">{sum(rolls)}</b>}
        </p>
        {rolls.length > 0 && <Button onClick={dice.discard}>Clear</Button>}
      </div>
      <div class="grid grid-cols-3 gap-1 *:min-h-12">
        {DICE.map((sides) => (
          <Key key={sides} look="tinted" repeats onClick={() => dice.set([...rolls, roll(sides)])}>
            D{sides}
          </Key>
        ))}
      </div>
      <Choice
        label="First player"
        options={seats.map(({ name }, value) => ({ value, label: name }))}
        value={first}
        onChange={(seat) => play.submit({ type: 'first', seat })}
      />
      <Button look="tinted" onClick={() => play.submit({ type: 'first', seat: roll(seats.length) - 1 })}>
        <Shuffle size={18} /> Pick at random
      </Button>
      <div class="**:[label]:basis-1/4">
        <Choice
          label="Turn timer"
          options={TIMERS}
          value={timer.value?.seconds}
          onChange={(seconds) => (seconds === undefined ? timer.discard() : timer.set({ seconds, since: 0, turn: '' }))}
        />
      </div>
    </>
  );
}

export function ToolsSheet({ play, onClose }: { play: Play<Own>; onClose: () => void }): JSX.Element {
  return (
    <Sheet title="Table tools" onClose={onClose}>
      <Tools play={play} />
    </Sheet>
  );
}
