import { ScrollText, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { blankCampaign, GAME_ID, membersOf, Rulings, type Campaign, type Gang } from '../../../../../machines/the-raid';
import { loadRulings } from '../../../../records/rulings';
import { newId } from '../../../../storage/rows';
import { Button } from '../../../../ui/button';
import { Empty } from '../../../../ui/empty';
import { navigate, route } from '../../../../ui/navigation';
import { notifyDeleted } from '../../../deletion-notice';
import { OpenQuestions } from '../../../../ui/open-questions';
import { Page } from '../../../../ui/page';
import { listed } from '../../../../ui/words';
import { raidQuestionWords } from '../../wording/questions';
import { GANGS_PAGE } from '../saved-gangs';
import { CampaignPage } from './campaign-page';
import { CAMPAIGNS_PAGE, savedCampaigns } from './saved-campaigns';

/** A campaign begins with this phone's rulings, and is then the same on every phone. */
async function add(): Promise<void> {
  const id = newId();
  const rulings = v.parse(v.fallback(Rulings, v.getDefaults(Rulings)), await loadRulings(GAME_ID));
  savedCampaigns.put(id, blankCampaign(id, 'New campaign', rulings));
  navigate(`${CAMPAIGNS_PAGE}/${id}`);
}

function remove(campaign: Campaign): void {
  savedCampaigns.remove(campaign.id);
  notifyDeleted(`Deleted ${campaign.name}. Its gangs keep all that they have.`, {
    label: 'Undo',
    run: () => savedCampaigns.put(campaign.id, campaign),
  });
}

/** The campaigns, or the page of the one that the address names. */
export function CampaignsPage({
  campaigns,
  gangs,
}: {
  campaigns: readonly Campaign[];
  gangs: readonly Gang[];
}): JSX.Element {
  const open = campaigns.find(({ id }) => route.value === `${CAMPAIGNS_PAGE}/${id}`);
  if (open) return <CampaignPage key={open.id} campaign={open} campaigns={campaigns} gangs={gangs} />;
  const footer = (
    <Button large look="primary" onClick={() => void add()}>
      New campaign
    </Button>
  );
  return (
    <Page title="Campaigns" back={GANGS_PAGE} footer={footer}>
      <OpenQuestions records={savedCampaigns} reword={raidQuestionWords} />
      {campaigns.length === 0 && (
        <Empty icon={<ScrollText />}>
          <h2 class="text-2xl font-bold">No campaigns yet</h2>
          <p>
            A campaign gives its gangs a league, rulings and Turf of their own, and shows who has yet to play whom.
            Saved gangs can fight without one too.
          </p>
        </Empty>
      )}
      {campaigns.map((campaign) => (
        <div key={campaign.id} class="plate flex items-center p-0 pr-2">
          <a href={`${CAMPAIGNS_PAGE}/${campaign.id}`} class="min-w-0 flex-1 rounded-3xl p-4">
            <span class="block text-2xl leading-tight font-bold">{campaign.name}</span>
            <span class="text-muted">
              {listed(membersOf(campaign, gangs).map(({ name }) => name)) || 'No gangs yet'}
            </span>
          </a>
          <Button look="quiet" aria-label={`Delete ${campaign.name}`} onClick={() => remove(campaign)}>
            <Trash2 size={20} />
          </Button>
        </div>
      ))}
    </Page>
  );
}
