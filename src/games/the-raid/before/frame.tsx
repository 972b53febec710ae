import { Dices } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import type { Command } from '../../../../machines/the-raid/events';
import { nextCommand } from '../../../../machines/the-raid/next-command';
import { BEFORE } from '../../../../machines/the-raid/steps';
import type { View } from '../../../../machines/the-raid/view';
import { Button } from '../../../ui/button';
import { roll } from '../../../ui/chance';
import { Die } from '../../../ui/die';
import { PhaseBar } from '../../../ui/phase-bar';
import { SeatMark } from '../../../ui/seat-mark';
import type { Play } from '../../game';
import { sideHue } from '../table/look';
import { gangName } from '../wording/names';
import { STEPS, type BeforeStep } from './help';

export interface StepProps {
  play: Play<TheRaid>;
  step: BeforeStep;
  /** Has the phone take every step from here to round 1. */
  onRollRest: () => void;
}

interface Props extends StepProps {
  /** What to do, in a sentence. */
  lead: string;
  /** The large button's words. */
  next: string;
  /** What the players have entered. Without it, the phone decides the step. */
  command?: Command | undefined;
  children: ComponentChildren;
}

/** What every step shares: progress, a heading, the offer to roll the rest, and the phase bar. */
export function Frame({ play, step, onRollRest, lead, next, command, children }: Props): JSX.Element {
  const { view } = play;
  const place = BEFORE.indexOf(step);
  const { title, ...help } = STEPS[step];
  return (
    <>
      <div key={step} class="relative min-h-32 flex-1 overflow-y-auto">
        <div class="mx-auto grid max-w-2xl grid-cols-1 gap-2 p-2">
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
            <h2 class="text-4xl leading-none font-bold">{title}</h2>
            <p class="text-lg leading-tight text-muted">{lead}</p>
          </div>
          {children}
        </div>
      </div>
      <div class="mx-auto grid w-full max-w-2xl grid-cols-1 px-2 pt-1.5">
        <Button look="tinted" onClick={() => (!command || play.submit(command).ok) && onRollRest()}>
          <Dices size={20} /> Roll the rest for me
        </Button>
      </div>
      <PhaseBar help={help} next={{ label: next, run: () => play.submit(command ?? nextCommand(view, roll)) }} />
    </>
  );
}

interface TileProps {
  view: View;
  seat: number;
  figure: number | null;
  children: ComponentChildren;
}

/** A gang, one large figure, and what the figure counts. */
export function GangFigure({ view, seat, figure, children }: TileProps): JSX.Element {
  return (
    <div
      class="tile flex min-w-0 flex-1 flex-col gap-1 rounded-2xl p-3"
      style={view.hasRoles ? sideHue(view, seat) : undefined}
    >
      <p class="flex items-center gap-1.5 text-xl leading-none font-bold">
        <SeatMark seat={seat} /> <span class="min-w-0">{gangName(view, seat)}</span>
      </p>
      <p class="mt-auto text-5xl leading-none font-bold">{figure ?? '–'}</p>
      <p class="leading-tight">{children}</p>
    </div>
  );
}

/** A die under its caption. The padding leaves room for a D6 on one line of a narrow phone. */
export function DieCard({
  children,
  ...die
}: Parameters<typeof Die>[0] & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="grid grid-cols-1 gap-1.5 rounded-2xl bg-surface p-2">
      <div class="px-1 text-lg leading-tight">{children ?? die.label}</div>
      <Die {...die} />
    </div>
  );
}
