import type { JSX } from 'preact';
import type { Campaign, Gang } from '../../../../../machines/the-raid';
import { LinkButton } from '../../../../ui/button';
import { notify } from '../../../../ui/notices';
import { Card } from '../../../../ui/page';
import { Select } from '../../../../ui/select';
import { useByName } from '../../../../ui/use-records';
import { listed } from '../../../../ui/words';
import { LOST_CAMPAIGN } from '../../wording/campaigns';
import { changeGang } from '../saved-gangs';
import { campaignOf, CAMPAIGNS_PAGE, savedCampaigns } from './saved-campaigns';

/** Puts a gang in a campaign, or in none. `from` is the one that it leaves. */
export function moveGang(gang: Gang, from: Campaign | undefined, campaignId: string | undefined): void {
  changeGang(gang, () => ({ campaignId }));
  if (!from) return;
  const left = `${gang.name} has left ${from.name}.`;
  notify(gang.turf.length > 0 ? `${left} It no longer holds ${listed(gang.turf)} there.` : left, {
    label: 'Undo',
    run: () => changeGang(gang, () => ({ campaignId: from.id })),
  });
}

/** On a gang's page, the campaign that it is in. */
export function Membership({ gang }: { gang: Gang }): JSX.Element | null {
  const campaigns = useByName(savedCampaigns);
  if (!campaigns) return null;
  const own = campaignOf(gang, campaigns);
  const options = gang.campaignId && !own ? [...campaigns, { id: gang.campaignId, name: LOST_CAMPAIGN }] : campaigns;
  return (
    <Card title="Campaign">
      {options.length > 0 && (
        <Select
          label="Campaign"
          none="No campaign"
          options={options}
          value={gang.campaignId}
          onChange={(id) => moveGang(gang, own, id || undefined)}
        />
      )}
      {own && <LinkButton href={`${CAMPAIGNS_PAGE}/${own.id}`}>See the campaign</LinkButton>}
      {campaigns.length === 0 && <LinkButton href={CAMPAIGNS_PAGE}>Start a campaign</LinkButton>}
    </Card>
  );
}
