import type { JSX } from 'preact';
import { at } from '../../../../../machines/kit/lists';
import { SEATS } from '../../../../../machines/the-raid';
import { Key } from '../../../../table/keys';
import { Question } from '../../../../table/question';
import { gangName } from '../../wording/names';
import type { StepProps } from './frame';
import { DieCard, GangFigure } from './tiles';

export function Roles({ play }: StepProps): JSX.Element {
  const { view } = play;
  return (
    <>
      {view.inRecovery.some((fighters) => fighters > 0) && (
        <div class="flex flex-wrap gap-2">
          {SEATS.map((seat) => (
            <GangFigure key={seat} view={view} seat={seat} figure={at(view.inRecovery, seat)}>
              in Recovery
            </GangFigure>
          ))}
        </div>
      )}
      {view.rolesRollOff &&
        SEATS.map((seat) => (
          <DieCard
            key={seat}
            label={`${gangName(view, seat)} rolls`}
            sides={6}
            value={view.rollOff[seat]}
            onRoll={(roll) => play.submit({ type: 'roll-off', seat, roll })}
          />
        ))}
      <Question text="Which gang defends?" class="rounded-2xl bg-surface p-2">
        {SEATS.map((defender) => (
          <Key
            key={defender}
            look={defender === view.dueDefender ? 'primary' : 'plain'}
            caption={gangName(view, defender)}
            class="min-h-14 basis-[8em]!"
            aria-label={`${gangName(view, defender)} defends`}
            onClick={() => play.submit({ type: 'roles', defender })}
          />
        ))}
      </Question>
    </>
  );
}
