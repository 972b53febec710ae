import { Dices } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { TheRaid } from '../../../../machines/the-raid';
import type { Command } from '../../../../machines/the-raid/events';
import { BEFORE } from '../../../../machines/the-raid/steps';
import { Button } from '../../../ui/button';
import type { Play } from '../../game';
import { gangName } from '../wording/names';
import { STEPS, type BeforeStep } from './help';

/** The large button: its words, and what the players have entered. Without a command, the phone decides the step. */
export interface Next {
  readonly label: string;
  readonly command?: Command | undefined;
}

export interface StepProps {
  play: Play<TheRaid>;
  step: BeforeStep;
  /** Has the phone take every step from here to round 1. */
  onRollRest: () => void;
  onNext: (next: Next) => void;
}

interface Props extends StepProps {
  /** What to do, in a sentence. */
  lead: string;
  next: Next['label'];
  command?: Next['command'];
  children: ComponentChildren;
}

/** What every step shares: progress, a heading and the offer to roll the rest. */
export function Frame({ play, step, onRollRest, onNext, lead, next, command, children }: Props): JSX.Element {
  const { view } = play;
  const place = BEFORE.indexOf(step);
  const { title } = STEPS[step];
  useLayoutEffect(() => onNext({ label: next, command }), [next, JSON.stringify(command)]);
  return (
    <div
      tabIndex={0}
      role="group"
      aria-label={title}
      class="relative min-h-32 flex-1 overflow-y-auto -outline-offset-4"
    >
      <div class="mx-auto grid min-h-full max-w-2xl grid-cols-1 grid-rows-[auto_1fr] gap-2 p-2 low:max-w-none low:grid-cols-[2fr_3fr] low:*:min-w-0">
        <div class="grid grid-cols-1 gap-1.5 p-1.5">
          <div class="mb-1 flex gap-1" aria-hidden="true">
            {BEFORE.map((each, index) => (
              <span key={each} class={`h-1.5 flex-1 rounded-full ${index <= place ? 'bg-accent' : 'bg-line'}`} />
            ))}
          </div>
          <p class="eyebrow truncate text-tint">
            Step {place + 1} of {BEFORE.length}
            {view.hasRoles && ` · Defender: ${gangName(view, view.defender)}`}
          </p>
          <h2 class="text-3xl leading-none font-bold">{title}</h2>
          <p class="text-lg leading-tight text-muted">{lead}</p>
        </div>
        <div class="grid grid-cols-1 content-start gap-2 low:row-span-2">{children}</div>
        {step !== 'deployment' && (
          <Button
            look="tinted"
            class="self-start"
            onClick={() => (!command || play.submit(command).ok) && onRollRest()}
          >
            <Dices size={20} /> Roll the rest for me
          </Button>
        )}
      </div>
    </div>
  );
}
