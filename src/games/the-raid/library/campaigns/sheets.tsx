import type { JSX } from 'preact';
import { membershipSlot } from '../../../../club/choices';
import type { Campaign, Gang } from '../../../../../machines/the-raid';
import { LinkButton } from '../../../../ui/button';
import { Chip } from '../../../../ui/chip';
import { Choice } from '../../../../ui/choice';
import { Sheet } from '../../../../ui/sheet';
import { RULINGS } from '../../setup/rulings';
import { GANGS_PAGE } from '../saved-gangs';
import { moveGang } from './membership';
import { campaignOf, rememberRulingFor } from './saved-campaigns';

interface Props {
  campaign: Campaign;
  onClose: () => void;
}

export function MembersSheet({
  campaign,
  campaigns,
  gangs,
  onClose,
}: Props & { campaigns: readonly Campaign[]; gangs: readonly Gang[] }): JSX.Element {
  return (
    <Sheet title="Choose the gangs" onClose={onClose}>
      <p class="text-muted">
        {gangs.length > 0 ? 'A gang is in one campaign at a time.' : 'There are no saved gangs yet.'}{' '}
        {membershipSlot.value.value !== undefined && 'If the campaign is in the club, its gangs go in too.'}
      </p>
      <div class="chips">
        {gangs.map((gang) => {
          const own = campaignOf(gang, campaigns);
          return (
            <Chip
              key={gang.id}
              label={gang.name}
              hint={own && own !== campaign ? `In ${own.name}` : undefined}
              checked={own === campaign}
              onChange={(isIn) => moveGang(gang, own, isIn ? campaign.id : undefined)}
            />
          );
        })}
      </div>
      <LinkButton href={GANGS_PAGE}>Make or import a gang</LinkButton>
    </Sheet>
  );
}

export function CampaignRulings({ campaign, onClose }: Props): JSX.Element {
  return (
    <Sheet title="Rulings" onClose={onClose}>
      <p class="text-muted">These hold for battles between this campaign’s gangs, from the next one that begins.</p>
      {RULINGS.map(({ id, question, options }) => (
        <Choice
          key={id}
          label={question}
          stacked
          options={options}
          value={campaign.rulings[id] ?? options[0]?.value}
          onChange={(value) => void rememberRulingFor(campaign.id, id, value)}
        />
      ))}
    </Sheet>
  );
}
