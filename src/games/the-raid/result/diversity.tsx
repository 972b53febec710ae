import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Choice as Entry, Taken } from '../../../../machines/the-raid';
import { Choice } from '../../../ui/choice';
import { Die } from '../../../ui/die';
import { Stepper } from '../../../ui/stepper';
import type { SeatProps } from '../table/props';

const REWARDS = [
  { value: 'reputation', label: 'D3 Reputation' },
  { value: 'xp', label: 'D3+1 XP' },
] as const;

export interface GangProps extends SeatProps {
  rewards: Taken;
}

/** The Diversity Incentive: chosen, then rolled, then shared out if it is XP. Each can be entered again. */
export function Diversity({ play, rewards, seat }: GangProps): JSX.Element {
  const { diversity, xpToShare, fighters } = rewards;
  const { name } = at(play.view.gangs, seat);
  const enter = (choice: Entry): void => void play.submit({ type: 'choose', choice });
  const rolled = diversity?.roll ?? null;

  return (
    <div class="grid grid-cols-1 gap-2 rounded-2xl border border-line p-3">
      <Choice
        label={
          play.view.campaign
            ? 'Diversity Incentive, for a first meeting'
            : 'Diversity Incentive, if the gangs have never met'
        }
        options={REWARDS}
        value={diversity?.reward}
        onChange={(reward) => enter({ kind: 'diversity', seat, reward })}
      />
      {diversity && (
        <Die
          label={`${name}’s Diversity roll`}
          sides={3}
          value={rolled}
          onRoll={(roll) => roll !== rolled && enter({ kind: 'diversity-roll', seat, roll })}
        />
      )}
      {diversity?.reward === 'xp' && rolled !== null && (
        <p class={`text-lg ${xpToShare < 0 ? 'text-warn' : ''}`}>
          {xpToShare < 0
            ? `That is ${-xpToShare} XP too many. Take it off below.`
            : `${xpToShare} XP left to share out.`}
        </p>
      )}
      {diversity?.reward === 'xp' &&
        rolled !== null &&
        fighters
          .filter(({ tookPart }) => tookPart)
          .map(({ index, name: fighter, share }) => (
            <Stepper
              key={index}
              label={fighter}
              owner="Diversity XP"
              value={share}
              max={share + Math.max(0, xpToShare)}
              onChange={(amount) => enter({ kind: 'share', index, amount })}
            />
          ))}
    </div>
  );
}
