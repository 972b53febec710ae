import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TagRaid } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Die } from '../../../ui/die';
import { PhaseBar } from '../../../table/phase-bar';
import type { Play } from '../../game';
import { ArrivalTile } from './arrival-tile';
import { rollArrival } from './arrive';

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
    for (const seat of waiting) rollArrival(play, seat);
    setPicked(undefined);
  }

  return (
    <>
      <div class="mx-auto grid w-full max-w-2xl flex-1 grid-cols-1 content-start gap-1.5 p-2">
        <h2 class="px-1 pt-1 text-3xl leading-none font-bold">Where each TAG arrives</h2>
        <p class="px-1 leading-tight text-muted">
          Turns follow this order. If a point is occupied, tap the player and roll again.
        </p>
        <Button look="tinted" disabled={waiting.length === 0} onClick={rollRest}>
          <Dices size={20} /> Roll for {waiting.length < view.timeline.length ? 'the rest' : 'everyone'}
        </Button>
        {view.timeline.map((seat) => {
          const { name, arrival } = at(view.miners, seat);
          return (
            <div key={seat} class="grid grid-cols-1 gap-1.5">
              <button
                type="button"
                class="press rounded-2xl"
                aria-expanded={seat === rolling}
                onClick={() => setPicked(seat === picked ? undefined : seat)}
              >
                <ArrivalTile view={view} seat={seat} arrival={arrival} />
              </button>
              {seat === rolling && (
                <Die
                  label={`${name}’s deployment roll`}
                  sides={20}
                  value={arrival?.roll}
                  onRoll={(roll) => play.submit({ type: 'arrive', seat, roll }).ok && setPicked(undefined)}
                />
              )}
            </div>
          );
        })}
      </div>
      <PhaseBar
        reminder="The rolls are optional"
        help={HELP}
        next={{ label: 'Start Round 1', run: () => play.submit({ type: 'next' }) }}
      />
    </>
  );
}
