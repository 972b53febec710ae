import {
  CAMPAIGN,
  canFightFor,
  GAME_ID,
  turfOf,
  type Campaign,
  type Gang,
  type Turf,
} from '../../../../../machines/the-raid';
import { rememberRuling } from '../../../../records/rulings';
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

/** The Turf of a campaign that these gangs could fight for. `saved` is every saved gang. */
export function stakesFor(
  campaign: Campaign | undefined,
  saved: Iterable<Gang>,
  gangs: readonly Pick<Gang, 'id'>[],
): Turf[] {
  const ids = gangs.map(({ id }) => id);
  return campaign ? turfOf(campaign, [...saved]).filter((turf) => canFightFor(turf, ids)) : [];
}

/** Changes a ruling of the campaign, or outside one that of Settings. */
export async function rememberRulingFor(campaignId: string | undefined, id: string, value: string): Promise<void> {
  if (!campaignId || !(await savedCampaigns.get(campaignId))) return rememberRuling(GAME_ID, id, value);
  changeCampaign(campaignId, ({ rulings }) => ({ rulings: { ...rulings, [id]: value } }));
}
