import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Play } from '../../games/game';
import type { Step } from '../../match/timeline';
import { Pane } from '../../table/pane';
import { Button } from '../../ui/button';
import type { LoadedMatch } from './loaded-match';
import { LogLine, logRows, LogSheet } from './log-sheet';

/** Enough to fill a tall pane. The rest is a tap away, so a long match costs no more than a short one. */
const LATEST = 16;

function latestSteps(last: Step): Step[] {
  const steps: Step[] = [];
  for (let step: Step | undefined = last; step && steps.length < LATEST; step = step.previous) steps.push(step);
  return steps;
}

/** The latest steps, newest first. They are worded after a tap has been painted, so the table never waits for them. */
export function LogPane({ loaded, play }: { loaded: LoadedMatch; play: Play }): JSX.Element {
  const { last } = loaded.match.timeline.value;
  const [shown, show] = useState(last);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => show(last), [last]);

  // Views are cached between taps. Their wording isn't, as what is still secret depends on the latest state.
  const views = useRef(new Map<unknown, unknown>());
  const lines = useMemo(() => {
    const { rules } = loaded.match;
    const [known, used] = [views.current, new Map<unknown, unknown>()];
    views.current = used;
    function view(state: unknown): unknown {
      if (!used.has(state)) used.set(state, known.get(state) ?? rules.view(state));
      return used.get(state);
    }
    const steps = latestSteps(shown);
    return logRows(loaded, steps, { ...rules, view }).map((row, index, rows) => (
      <li key={steps[index]}>
        <LogLine row={row} headed={row.phase !== rows[index - 1]?.phase} />
      </li>
    ));
  }, [loaded, shown]);

  return (
    <>
      <Pane
        title="Match log"
        class="[grid-area:log]"
        action={
          <Button look="quiet" class="text-tint!" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            Every step
          </Button>
        }
      >
        <ol class="-mt-3 [&_time]:hidden">{lines}</ol>
      </Pane>
      {isOpen && <LogSheet loaded={loaded} play={play} onClose={() => setOpen(false)} />}
    </>
  );
}
