import { ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { Button } from '../../../ui/button';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { nameOf } from '../wording/names';
import type { SheetProps } from './amounts';
import { hueOf } from './tiles';

export function TimelineSheet({ play, onClose }: SheetProps): JSX.Element {
  const { view } = play;
  const { timeline } = view;
  const figures = [
    ['round', 'Round', 1],
    ['eventsLeft', 'Events left', 0],
    ['target', 'Target in Units', 1],
  ] as const;
  return (
    <Sheet title="Timeline, Round and target" onClose={onClose}>
      <ol class="grid grid-cols-1 gap-1">
        {timeline.map((seat, place) => (
          <li
            key={seat}
            class="tile flex items-center gap-2 rounded-2xl p-1 pl-3 text-lg font-bold"
            style={hueOf(view, seat)}
          >
            {place + 1}
            <SeatMark seat={seat} />
            <span class="flex-1 truncate">{nameOf(view, seat)}</span>
            <Button
              aria-label={`${nameOf(view, seat)}: earlier`}
              disabled={place === 0}
              onClick={() =>
                play.submit({
                  type: 'timeline',
                  timeline: timeline.toSpliced(place - 1, 2, seat, at(timeline, place - 1)),
                })
              }
            >
              <ArrowUp size={20} />
            </Button>
          </li>
        ))}
      </ol>
      <p class="text-muted">However it changes, each player gets one Turn a Round.</p>
      {figures.map(([figure, label, min]) => {
        const now = view[figure];
        return (
          now !== null && (
            <Stepper
              key={figure}
              label={label}
              min={min}
              value={now}
              onChange={(value) => play.submit({ type: 'set', figure, value })}
            />
          )
        );
      })}
    </Sheet>
  );
}
