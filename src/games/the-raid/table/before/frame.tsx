import type { ComponentChildren, JSX } from 'preact';
import type { TheRaid } from '../../../../../machines/the-raid';
import { BEFORE } from '../../../../../machines/the-raid/steps';
import type { View } from '../../../../../machines/the-raid/view';
import type { Play } from '../../../game';
import { STEPS, type BeforeStep } from '../../wording/before';
import { gangName } from '../../wording/names';
import type { TableSheets } from '../use-table-sheets';

export interface StepProps {
  play: Play<TheRaid>;
  sheets: TableSheets;
}

interface Props {
  view: View;
  step: BeforeStep;
  /** What to do, in a sentence. */
  lead: string;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** In landscape the heading and the footer stand beside the step. */
const BESIDE = 'low:max-w-none low:grid-cols-[2fr_3fr] low:*:min-w-0';

/** What every step shares: progress and a heading. */
export function Frame({ view, step, lead, footer, children }: Props): JSX.Element {
  const place = BEFORE.indexOf(step);
  const { title } = STEPS[step];
  return (
    <div
      tabIndex={0}
      role="group"
      aria-label={title}
      class="relative min-h-32 flex-1 overflow-y-auto -outline-offset-4"
    >
      <div class={`mx-auto grid min-h-full max-w-2xl grid-cols-1 grid-rows-[auto_1fr] gap-2 p-2 ${BESIDE}`}>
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
        {footer}
      </div>
    </div>
  );
}
