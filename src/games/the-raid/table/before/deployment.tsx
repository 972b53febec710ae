import type { JSX } from 'preact';
import { Card } from '../../../../ui/page';
import { gangName } from '../../wording/names';
import { sideHue } from '../look';
import { names, starters } from './crews';
import type { StepProps } from './frame';
import { Plan } from './tiles';

export function Deployment({ play }: StepProps): JSX.Element {
  const { view } = play;
  return (
    <>
      <Plan>
        <p class="min-w-0 grow basis-32 text-lg leading-tight">
          Infiltrators come last: anywhere outside the Fort that no defender can see.
        </p>
      </Plan>
      {[view.defender, view.attacker].map((seat) => (
        <div key={seat} style={sideHue(view, seat)}>
          <Card title={gangName(view, seat)}>
            <p class="text-lg leading-tight">
              <b class="block text-2xl">{seat === view.defender ? 'Inside the Fort' : 'Within 3″ of any edge'}</b>
              {names(starters(view, seat)) || 'Nobody is at home. Reinforcements come after round 2.'}
            </p>
          </Card>
        </div>
      ))}
    </>
  );
}
