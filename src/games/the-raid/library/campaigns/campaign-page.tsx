import { Download, Scale, Swords, UsersRound } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  battlesOf,
  goesWithCampaign,
  membersOf,
  opponentsOf,
  pairsDue,
  resultOf,
  turfOf,
  withinCampaign,
  type Campaign,
  type Gang,
} from '../../../../../machines/the-raid';
import { ClubMark } from '../../../../screens/in-club';
import { Button } from '../../../../ui/button';
import { navigate } from '../../../../ui/navigation';
import { OpenQuestions } from '../../../../ui/open-questions';
import { Card, Page } from '../../../../ui/page';
import { Toggle } from '../../../../ui/toggle';
import { useSheets } from '../../../../ui/use-sheets';
import { count } from '../../../../ui/words';
import { presetBattle } from '../../setup/form';
import { battleWords } from '../../wording/campaigns';
import { raidQuestionWords } from '../../wording/questions';
import { exportNamed } from '../exports';
import { LeagueTable } from '../figures';
import { NameField } from '../name-field';
import { PendingRewards } from '../pending-rewards';
import { CAMPAIGNS_PAGE, changeCampaign, savedCampaigns } from './saved-campaigns';
import { CampaignRulings, MembersSheet } from './sheets';
import { TurfCard, TurfQuestions } from './turf';

function YetToPlay({ members }: { members: readonly Gang[] }): JSX.Element {
  const { pairs, met } = pairsDue(members);
  return (
    <Card title="Yet to play">
      {met > 0 && <p class="text-muted">All the gangs have met. These have fought only {count(met, 'battle')}.</p>}
      <div class="grid grid-cols-1 gap-1.5">
        {pairs.map(([first, second]) => (
          <Button
            key={first.id + second.id}
            look="tinted"
            class="justify-start! py-1.5 text-left! wrap-anywhere"
            onClick={() => navigate(presetBattle([first.id, second.id]))}
          >
            <Swords size={18} class="flex-none" /> {first.name} against {second.name}
          </Button>
        ))}
      </div>
    </Card>
  );
}

function Captives({ members, gangs }: { members: readonly Gang[]; gangs: readonly Gang[] }): JSX.Element | null {
  const captives = members.flatMap((gang) =>
    gang.fighters.flatMap((fighter) => (fighter.captured && !fighter.dead ? { gang, fighter } : [])),
  );
  if (captives.length === 0) return null;
  return (
    <Card title="Captives">
      {captives.map(({ gang, fighter: { id, name, captor } }) => {
        const holder = opponentsOf(gang, gangs).get(captor ?? '');
        return (
          <p key={gang.id + id} class="text-lg leading-tight">
            {holder ? `${holder} holds ${name} of ${gang.name}.` : `${name} of ${gang.name} is a captive.`}
          </p>
        );
      })}
    </Card>
  );
}

function Battles({ gangs }: { gangs: readonly Gang[] }): JSX.Element | null {
  const battles = battlesOf(gangs).toReversed();
  if (battles.length === 0) return null;
  return (
    <Card title="Battles">
      {battles.map(({ gang, battle }) => {
        const opponent = opponentsOf(gang, gangs).get(battle.sheet.opponent.id) ?? '';
        const { title, detail } = battleWords(battle, gang.name, opponent, resultOf(battle, gangs));
        return (
          <p key={battle.key} class="leading-tight">
            <b class="block text-lg leading-tight">{title}</b> <span class="text-muted">{detail}</span>
          </p>
        );
      })}
    </Card>
  );
}

interface Props {
  campaign: Campaign;
  campaigns: readonly Campaign[];
  /** Every saved gang. */
  gangs: readonly Gang[];
}

export function CampaignPage({ campaign, campaigns, gangs }: Props): JSX.Element {
  const { id, name, countsEarlier = false } = campaign;
  const within = withinCampaign(campaign, gangs);
  const members = membersOf(campaign, within);
  const turfs = turfOf(campaign, gangs).toSorted((a, b) => a.name.localeCompare(b.name));
  const hasEarlier = withinCampaign({ ...campaign, countsEarlier: true }, gangs).some(({ battles }) =>
    battles.some(({ sheet }) => !sheet.result?.campaignId),
  );
  const sheets = useSheets({
    members: (onClose) => <MembersSheet campaign={campaign} campaigns={campaigns} gangs={gangs} onClose={onClose} />,
    rulings: (onClose) => <CampaignRulings campaign={campaign} onClose={onClose} />,
  });
  return (
    <Page title={name} back={CAMPAIGNS_PAGE} wide>
      <ClubMark of="record" id={id} />
      <OpenQuestions records={savedCampaigns} id={id} reword={raidQuestionWords} />
      <TurfQuestions turfs={turfs} gangs={gangs} />
      <PendingRewards gangIds={members.map((gang) => gang.id)} />
      <div class="split">
        <div class="stack">
          <Card>
            <NameField
              label="Campaign name"
              value={name}
              onChange={(typed) => changeCampaign(id, () => ({ name: typed }))}
            />
            <div class="flex flex-wrap gap-2 *:flex-auto">
              <Button look={members.length < 2 ? 'primary' : 'plain'} onClick={() => sheets.open('members')}>
                <UsersRound size={18} /> Choose the gangs
              </Button>
              <Button onClick={() => sheets.open('rulings')}>
                <Scale size={18} /> Rulings
              </Button>
            </div>
          </Card>
          {members.length > 0 && (
            <LeagueTable gangs={members}>
              {hasEarlier && (
                <Toggle
                  label="Count their battles from outside any campaign"
                  checked={countsEarlier}
                  onChange={(on) => changeCampaign(id, () => ({ countsEarlier: on }))}
                />
              )}
            </LeagueTable>
          )}
          {members.length > 1 && <YetToPlay members={members} />}
        </div>
        <div class="stack">
          <TurfCard campaign={campaign} turfs={turfs} gangs={gangs} />
          <Captives members={members} gangs={gangs} />
          <Battles gangs={within} />
          <Button onClick={() => void exportNamed(name, (record) => goesWithCampaign(id, record))}>
            <Download size={20} /> Export the campaign
          </Button>
        </div>
      </div>
      {sheets.element}
    </Page>
  );
}
