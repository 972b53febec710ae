import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { REPEATS } from '../../../ui/taps';

/** Holding a key moves a track by `HELD_STEP`, repeating at this interval in milliseconds. */
const [HELD_STEP, HELD_TIME] = [10, 550];

interface Press {
  timer?: ReturnType<typeof setInterval>;
  hasMoved?: boolean;
}

/** Whether a second finger has come down since the first. Browsers then send no click for either. */
let isCrowded = false;

interface Props {
  label: string;
  sign: 1 | -1;
  class: string;
  onMove: (by: number) => void;
  children?: ComponentChildren;
}

/** A tap moves a track by 1. Holding it, or Shift with a key, moves it by 10. */
export function MoveKey({ label, sign, class: look, onMove, children }: Props): JSX.Element {
  const hold = useRef<Press>({});
  const latest = useRef(onMove);
  latest.current = onMove;
  function release(): void {
    clearInterval(hold.current.timer);
    hold.current.timer = undefined;
  }
  useEffect(() => release, []);

  function press({ button, isPrimary }: PointerEvent): void {
    if (button !== 0) return;
    isCrowded = !isPrimary;
    release();
    const timer = setInterval(() => {
      hold.current.hasMoved = true;
      latest.current(sign * HELD_STEP);
    }, HELD_TIME);
    hold.current = { timer };
  }

  function lift(): void {
    if (isCrowded && hold.current.timer && !hold.current.hasMoved) {
      hold.current.hasMoved = true;
      onMove(sign);
    }
    release();
  }

  return (
    <button
      type="button"
      aria-label={label}
      class={`cursor-pointer -outline-offset-4 [-webkit-touch-callout:none] ${look}`}
      {...REPEATS}
      onPointerDown={press}
      onPointerUp={lift}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ shiftKey, detail }) =>
        (detail === 0 || !hold.current.hasMoved) && onMove(shiftKey ? sign * HELD_STEP : sign)
      }
    >
      {children}
    </button>
  );
}
