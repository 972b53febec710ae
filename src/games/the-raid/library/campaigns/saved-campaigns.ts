import { CAMPAIGN, GAME_ID, type Campaign, type Gang } from '../../../../../machines/the-raid';
import { loadRulings, rememberRuling, type Chosen } from '../../../../records/rulings';
import { records } from '../../../../records/store';

export const CAMPAIGNS_PAGE = `#/tools/${GAME_ID}/gangs/campaigns`;

export const savedCampaigns = records(GAME_ID, 'campaign', CAMPAIGN);

/** Changes one part of a campaign as it is stored. One that has been deleted meanwhile stays deleted. */
export function changeCampaign(id: string, part: (now: Campaign) => Partial<Campaign>): void {
  savedCampaigns.update(id, (now) => now && { ...now, ...part(now) });
}

/** Undefined too if the gang's campaign is deleted, or hasn't reached this phone. */
export function campaignOf(gang: Pick<Gang, 'campaignId'>, campaigns: readonly Campaign[]): Campaign | undefined {
  return campaigns.find(({ id }) => id === gang.campaignId);
}

/** The campaign's rulings, or outside one those of Settings. */
export async function rulingsFor(campaignId: string | undefined): Promise<Chosen> {
  const campaign = campaignId ? await savedCampaigns.get(campaignId) : undefined;
  return campaign?.rulings ?? loadRulings(GAME_ID);
}

export async function rememberRulingFor(campaignId: string | undefined, id: string, value: string): Promise<void> {
  if (!campaignId || !(await savedCampaigns.get(campaignId))) return rememberRuling(GAME_ID, id, value);
  changeCampaign(campaignId, ({ rulings }) => ({ rulings: { ...rulings, [id]: value } }));
}
