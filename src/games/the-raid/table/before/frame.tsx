import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../../../../machines/kit/lists';
import type { PlayProps } from '../props';
import type { TableSheets } from '../use-table-sheets';

export interface StepProps extends PlayProps {
  sheets: TableSheets;
}

interface Props {
  /** How many steps there are, and this one's place among them. */
  steps: number;
  place: number;
  title: string;
  /** Stands beside the step's number. */
  note: string | false;
  /** What to do, in a sentence. */
  lead: string;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** In landscape the heading and the footer stand beside the step. */
const BESIDE = 'low:max-w-none low:grid-cols-[2fr_3fr] low:*:min-w-0';

/** What every step before or after a battle shares: progress and a heading. */
export function Frame({ steps, place, title, note, lead, footer, children }: Props): JSX.Element {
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
            {range(0, steps - 1).map((index) => (
              <span key={index} class={`h-1.5 flex-1 rounded-full ${index <= place ? 'bg-accent' : 'bg-line'}`} />
            ))}
          </div>
          <p class="eyebrow text-tint">
            Step {place + 1} of {steps}
            {note && ` · ${note}`}
          </p>
          <h2 class="text-[length:min(1.875rem,14vw)] leading-none font-bold">{title}</h2>
          <p class="text-lg leading-tight text-muted">{lead}</p>
        </div>
        <div class="grid grid-cols-1 content-start gap-2 low:row-span-2">{children}</div>
        {footer}
      </div>
    </div>
  );
}
