import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { D20_FACES, type TagRaid } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { shuffled } from '../../../ui/chance';
import { PhaseBar } from '../../../table/phase-bar';
import { WithLog } from '../../../table/with-log';
import type { Play } from '../../game';
import { ArrivalDie, ArrivalTile } from './arrival';

const HELP = {
  text: 'In Timeline order, each player rolls a d20 and sets their TAG against the Access Point with that number. If an enemy already touches it, roll again.',
  section: 'Initial Deployment',
};

export function Deployment({ play }: { play: Play<TagRaid> }): JSX.Element {
  const { view } = play;
  const [picked, setPicked] = useState<number>();
  const waiting = view.timeline.filter((seat) => !at(view.miners, seat).arrival);
  const rolling = picked ?? waiting[0];

  function rollRest(): void {
    play.submit({ type: 'deploy-rest', rolls: view.miners.map(() => shuffled(D20_FACES)) });
    setPicked(undefined);
  }

  return (
    <>
      <WithLog play={play}>
        <div class="mx-auto grid w-full max-w-2xl flex-1 grid-cols-1 content-start gap-1.5 p-2 tablet:max-w-none">
          <h2 class="px-1 pt-1 text-3xl leading-none font-bold">Where each TAG arrives</h2>
          <p class="px-1 leading-tight text-muted">
            Turns follow this order. If a point is occupied, tap the player and roll again.
          </p>
          <Button look="tinted" disabled={waiting.length === 0} onClick={rollRest}>
            <Dices size={20} /> Roll for {waiting.length < view.timeline.length ? 'the rest' : 'everyone'}
          </Button>
          {view.timeline.map((seat) => {
            const { arrival } = at(view.miners, seat);
            return (
              <div key={seat} class="grid grid-cols-1 gap-1.5 tall:**:[button]:min-h-17">
                <ArrivalTile
                  view={view}
                  seat={seat}
                  arrival={arrival}
                  aria-expanded={seat === rolling}
                  onClick={() => setPicked(seat === picked ? undefined : seat)}
                />
                {seat === rolling && (
                  <ArrivalDie
                    play={play}
                    seat={seat}
                    purpose="deployment"
                    value={arrival?.roll}
                    onRolled={() => setPicked(undefined)}
                  />
                )}
              </div>
            );
          })}
        </div>
      </WithLog>
      <PhaseBar
        reminder="The rolls are optional"
        help={HELP}
        next={{ label: 'Start Round 1', run: () => play.submit({ type: 'next' }) }}
      />
    </>
  );
}
