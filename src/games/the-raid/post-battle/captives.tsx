import type { JSX } from 'preact';
import { Whole } from '../../../../machines/kit/events';
import { at } from '../../../../machines/kit/lists';
import {
  captivePrice,
  isAbout,
  MOST_CREDITS,
  openAsks,
  opponentsOf,
  type Fighter,
} from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { Stepper } from '../../../ui/stepper';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import { savedGangs } from '../library/saved-gangs';
import { Owned } from '../table/own-phone';
import { ransomForm } from './drafts';
import type { SideProps } from './sequence';

function Captive({ play, gangs, seat, enter, fighter }: SideProps & { fighter: Fighter }): JSX.Element {
  const { id, name } = fighter;
  const form = useForm(play.key, ransomForm(seat, id), Whole);
  const ransom = form.value ?? 0;
  const deals = [
    ['released', ransom > 0 ? `Trade back for ${ransom}` : 'Trade back'],
    ['sold', `Sell for ${captivePrice(fighter, 'sold')}`],
    ['bounty', `Claim a bounty of ${captivePrice(fighter, 'bounty')}`],
    ['executed', 'Kill'],
  ] as const;
  return (
    <Card title={`Held by ${at(gangs, 1 - seat).name}`}>
      <h3 class="-mt-2 text-2xl leading-none font-bold">{name}</h3>
      <Stepper label="Ransom" owner={name} max={MOST_CREDITS} step={5} value={ransom} onChange={form.set} />
      <div role="group" aria-label={name} class="flex flex-wrap gap-1.5 *:flex-auto">
        {deals.map(([deal, label]) => (
          <Button
            key={deal}
            look={deal === 'released' ? 'tinted' : 'plain'}
            onClick={() => enter({ type: 'deal', seat, id, deal, ransom }) && form.discard()}
          >
            {label}
          </Button>
        ))}
      </div>
      <p class="text-sm text-muted">
        Do nothing to keep them. The last three wait for a Rescue Mission to fail or be declined.
      </p>
    </Card>
  );
}

/** A gang's fighters whom the other holds, once they have had their chance to escape. */
export function Captives(props: SideProps): JSX.Element {
  const { play, gangs, gang, seat } = props;
  const asks = openAsks(play.view, 'captives', gangs);
  const held = gang.fighters.filter(({ id, captured, dead }) => captured && !dead && !asks.some(isAbout({ seat, id })));
  const names = opponentsOf(gang, useByName(savedGangs) ?? []);
  return (
    <>
      {held.map((fighter) => {
        const { id, name, captor } = fighter;
        if (captor === at(gangs, 1 - seat).id)
          return (
            <Owned key={id} play={play} seat={1 - seat}>
              <Captive {...props} fighter={fighter} />
            </Owned>
          );
        return (
          <p key={id} class="px-2 text-muted">
            {captor
              ? `${name} is held by ${names.get(captor) ?? 'another gang'}, which isn’t in this battle.`
              : `${name}’s card doesn’t say who holds them, so no deal is on offer.`}
          </p>
        );
      })}
    </>
  );
}
