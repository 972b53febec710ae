import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stepsOf } from '../../match/timeline';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { lineOf } from './lines';
import type { Sitting } from './sitting';

const PAGE = 60;

/** The steps that stand, newest first, under the phase in which each was taken. */
export function LogSheet({ sitting, onClose }: { sitting: Sitting; onClose: () => void }): JSX.Element {
  const { rules, timeline } = sitting.kept.match;
  const [shown, setShown] = useState(PAGE);
  const steps = stepsOf(timeline.value);
  const now = rules.view(timeline.value.last.state);
  const rows = steps
    .slice(-shown)
    .toReversed()
    .map((step) => ({
      ...lineOf(rules, sitting.table, step, now),
      phase: step.previous ? sitting.table.phase(rules.view(step.previous.state)) : 'Setup',
      time: new Date(step.at).toLocaleTimeString([], { timeStyle: 'short' }),
    }));

  return (
    <Sheet title="Match log" onClose={onClose}>
      <ol>
        {rows.map(({ title, details, phase, time }, index) => (
          <li key={index}>
            {phase !== rows[index - 1]?.phase && (
              <h3 class="eyebrow flex justify-between gap-2 pt-3 pb-1 text-tint">
                {phase} <span class="flex-none font-medium text-muted">{time}</span>
              </h3>
            )}
            <div class="border-l-2 border-line py-1 pl-3">
              <p class="text-lg leading-tight font-bold">{title}</p>
              {details?.map((detail, line) => (
                <p key={line} class="text-muted">
                  {detail}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {steps.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Earlier steps</Button>}
    </Sheet>
  );
}
