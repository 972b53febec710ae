import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { SEATS } from '../../../../machines/the-raid/fighters';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { gangName } from '../wording/names';
import { Frame, type StepProps } from './frame';
import { DieCard, GangFigure } from './tiles';

export function Roles(props: StepProps): JSX.Element {
  const { view } = props.play;
  const [dice, setDice] = useState<(number | undefined)[]>([undefined, undefined]);
  const [chosen, setChosen] = useState<number>();
  const [first, second] = dice;
  const rolls: [number, number] | undefined = first && second && first !== second ? [first, second] : undefined;
  const winner = rolls && rolls.indexOf(Math.max(...rolls));
  const defender = chosen ?? view.dueDefender ?? (winner === undefined ? undefined : 1 - winner);

  function lead(): string {
    if (view.dueDefender !== null)
      return `${gangName(view, view.dueDefender)} has more fighters in Recovery, so it defends.`;
    if (winner !== undefined) return `${gangName(view, winner)} wins the roll-off and picks a role.`;
    return first && second ? 'That is a tie. Both of you roll again.' : 'Roll off, and the winner picks a role.';
  }

  return (
    <Frame
      {...props}
      lead={lead()}
      next={defender === undefined ? 'Roll: winner attacks' : 'Confirm the roles'}
      command={defender === undefined ? undefined : { type: 'roles', defender, rolls }}
    >
      {view.inRecovery.some((fighters) => fighters > 0) && (
        <div class="flex flex-wrap gap-2">
          {SEATS.map((seat) => (
            <GangFigure key={seat} view={view} seat={seat} figure={at(view.inRecovery, seat)}>
              in Recovery
            </GangFigure>
          ))}
        </div>
      )}
      {view.dueDefender === null &&
        SEATS.map((seat) => (
          <DieCard
            key={seat}
            label={`${gangName(view, seat)} rolls`}
            sides={6}
            value={dice[seat]}
            onRoll={(face) => setDice(dice.with(seat, face))}
          />
        ))}
      <Card>
        <Choice
          label="The defender"
          options={SEATS.map((value) => ({ value, label: gangName(view, value) }))}
          value={defender}
          onChange={setChosen}
        />
      </Card>
    </Frame>
  );
}
