import type { JSX } from 'preact';
import type { Outcome, View } from '../../../../machines/the-raid';
import { Card } from '../../../ui/page';
import { SeatMark } from '../../../ui/seat-mark';
import { sideHue } from '../table/look';
import { outcomeLine } from '../wording/outcomes';

interface Props {
  title: string;
  view: View;
  outcomes: readonly Outcome[];
}

/** What some of the sequence's entries came to. */
export function Outcomes({ title, view, outcomes }: Props): JSX.Element {
  return (
    <Card title={title}>
      {outcomes.map((outcome, place) => {
        const line = outcomeLine(outcome, view);
        return (
          <p key={place} class="leading-tight text-muted" style={sideHue(view, outcome.seat)} data-figures={line.title}>
            <b class="flex items-baseline gap-1.5 text-lg leading-tight text-tint">
              <SeatMark seat={outcome.seat} class="size-2.5" /> <span class="min-w-0">{line.title}</span>
            </b>{' '}
            {line.details?.join(' ')}
          </p>
        );
      })}
    </Card>
  );
}
