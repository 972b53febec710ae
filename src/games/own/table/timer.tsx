import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Own } from '../../../../machines/own';
import { announce } from '../../../ui/notices';
import { useForm, type Form } from '../../../ui/use-form';
import type { Play } from '../../game';

/** `seconds` is 0 for a timer that counts up. It has run `since` the start of `turn`. */
const Timer = v.object({ seconds: v.number(), since: v.number(), turn: v.string() });

export function useTimer({ key }: Play<Own>): Form<v.InferOutput<typeof Timer>> {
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

  useEffect(() => {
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
