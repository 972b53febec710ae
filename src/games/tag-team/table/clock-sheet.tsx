import type { JSX } from 'preact';
import { limits, type Hand, type TagTeam } from '../../../../machines/tag-team';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import type { Play } from '../../game';

export function ClockSheet({ play, onClose }: { play: Play<TagTeam>; onClose: () => void }): JSX.Element {
  const { clock } = play.view;
  const stepper = (hand: Hand, label: string, hint?: string): JSX.Element => (
    <Stepper
      label={label}
      hint={hint}
      value={clock[hand]}
      {...limits(clock, hand)}
      onChange={(value) => play.submit({ type: 'clock', hand, value })}
    />
  );
  return (
    <Sheet title="Round length and Turn" onClose={onClose}>
      <h3 class="eyebrow text-tint">When cards join or leave a deck</h3>
      {stepper('turns', 'Turns this Round', 'Later Rounds change with it')}
      {stepper('nextTurns', 'Turns next Round')}
      <h3 class="eyebrow mt-2 text-tint">Correct where we are</h3>
      {stepper('round', 'Round')}
      {stepper('turn', 'Turn', `${limits(clock, 'turn').max} is the Build step`)}
    </Sheet>
  );
}
