import type { JSX } from 'preact';
import { Card } from '../../../ui/page';
import { Select } from '../../../ui/select';
import { campaignOf } from '../library/campaigns/saved-campaigns';
import type { Sides } from './use-sides';

/** The named campaign that the battle will count in, and the Turf that it is for. */
export function CampaignCard({ setup }: { setup: Sides }): JSX.Element | null {
  const { sides, campaigns, sharedCampaign, stakes, stake } = setup;
  const rosters = sides.flatMap(({ roster }) => roster ?? []);
  if (!sharedCampaign) {
    if (rosters.length < 2 || !rosters.some((roster) => campaignOf(roster, campaigns))) return null;
    return (
      <p role="status" class="px-2 leading-tight text-warn">
        These gangs aren’t in the same campaign. They keep their rewards, but the battle isn’t in a campaign’s league
        and moves no Turf.
      </p>
    );
  }
  const options = stakes.map(({ id, name, holder, rivals }) => {
    const gang = rosters.find((roster) => roster.id === holder);
    const held = gang ? `For ${name}, which ${gang.name} holds` : `For ${name}, which nobody holds`;
    return { id, name: rivals.length > 0 ? `For ${name}, which several gangs claim` : held };
  });
  return (
    <Card title={sharedCampaign.name}>
      {options.length > 0 && (
        <Select
          label="Turf at stake"
          none="No Turf at stake"
          options={options}
          value={stake?.id}
          onChange={(stakeId) => setup.setKind({ stakeId })}
        />
      )}
      <p class="leading-tight text-muted">
        {stake
          ? `The winner holds ${stake.name}, and a draw leaves it as it is.`
          : 'The battle counts in this campaign’s league, and uses its rulings.'}
      </p>
    </Card>
  );
}
