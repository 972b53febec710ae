import { ScrollText, Trash2, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { blankGang, GAME_ID, turfOf, type Campaign, type Gang } from '../../../../machines/the-raid';
import { newId } from '../../../storage/rows';
import { Button, LinkButton } from '../../../ui/button';
import { Empty } from '../../../ui/empty';
import { navigate, route } from '../../../ui/navigation';
import { notifyDeleted } from '../../deletion-notice';
import { OpenQuestions } from '../../../ui/open-questions';
import { Page } from '../../../ui/page';
import { useByName } from '../../../ui/use-records';
import { useSheets } from '../../../ui/use-sheets';
import { ExportButton } from '../../record-file';
import { gangLine, stepWords } from '../wording/gangs';
import { raidQuestionWords } from '../wording/questions';
import { CampaignsPage } from './campaigns/campaigns-page';
import { campaignOf, CAMPAIGNS_PAGE, savedCampaigns } from './campaigns/saved-campaigns';
import { TurfQuestions } from './campaigns/turf';
import { PrintableCards } from './exports';
import { LeagueTable } from './figures';
import { GangEditor } from './gang-editor';
import { ImportSheet } from './import-sheet';
import { PendingRewards } from './pending-rewards';
import { hasRosterArrived } from './roster/reader';
import { GANGS_PAGE, savedGangs } from './saved-gangs';

function add(): void {
  const id = newId();
  savedGangs.put(id, blankGang(id, 'New gang'));
  navigate(`${GANGS_PAGE}/${id}`);
}

function remove(gang: Gang): void {
  savedGangs.remove(gang.id);
  notifyDeleted(`Deleted ${gang.name}.`, { label: 'Undo', run: () => savedGangs.put(gang.id, gang) });
}

function GangList({ gangs, campaigns }: { gangs: readonly Gang[]; campaigns: readonly Campaign[] }): JSX.Element {
  const unattached = gangs.filter((gang) => !campaignOf(gang, campaigns));
  const sheets = useSheets(
    {
      import: (onClose) => (
        <ImportSheet name="import" onSaved={(id) => navigate(`${GANGS_PAGE}/${id}`)} onClose={onClose} />
      ),
    },
    ['import'],
  );
  useLayoutEffect(() => {
    if (hasRosterArrived.peek()) sheets.open('import');
    hasRosterArrived.value = false;
  }, []);
  const toCampaigns = (
    <LinkButton href={CAMPAIGNS_PAGE} look="tinted">
      <ScrollText size={18} /> Campaigns
    </LinkButton>
  );
  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <Button large onClick={add}>
        New gang
      </Button>
      <Button large look="primary" onClick={() => sheets.open('import')}>
        Import
      </Button>
    </div>
  );
  return (
    <Page title="Gangs" wide actions={toCampaigns} footer={footer}>
      <OpenQuestions
        records={savedGangs}
        reword={raidQuestionWords}
        stepWords={(changes) => stepWords(changes, gangs)}
      />
      <TurfQuestions turfs={campaigns.flatMap((campaign) => turfOf(campaign, gangs))} gangs={gangs} />
      <PendingRewards />
      {gangs.length === 0 && (
        <Empty icon={<UserRound />}>
          <h2 class="text-2xl font-bold">No gangs yet</h2>
          <p>
            A saved gang carries its fighters, Stash and Reputation from one battle to the next. Type one in, paste a
            list, or import a spreadsheet or YakTribe file. A one-off battle needs none.
          </p>
        </Empty>
      )}
      <div class="split">
        <div class="stack">
          {gangs.map((gang) => (
            <div key={gang.id} class="plate flex items-center p-0 pr-2">
              <a href={`${GANGS_PAGE}/${gang.id}`} class="min-w-0 flex-1 rounded-3xl p-4">
                <span class="block text-2xl leading-tight font-bold">{gang.name}</span>
                <span class="text-muted">{gangLine(gang)}</span>
                <b class="block text-tint empty:hidden">{campaignOf(gang, campaigns)?.name}</b>
              </a>
              <Button look="quiet" aria-label={`Delete ${gang.name}`} onClick={() => remove(gang)}>
                <Trash2 size={20} />
              </Button>
            </div>
          ))}
        </div>
        {unattached.length > 1 && <LeagueTable gangs={unattached} />}
      </div>
      {gangs.length > 0 && (
        <ExportButton
          what="gangs"
          isWanted={({ game, kind }) => game === GAME_ID && (kind === 'gang' || kind === 'campaign')}
        />
      )}
      {sheets.element}
    </Page>
  );
}

/** The saved gangs, or whatever else the address names: the campaigns, or one gang's page or printable cards. */
export function GangsPage(): JSX.Element | null {
  const [gangs, campaigns] = [useByName(savedGangs), useByName(savedCampaigns)];
  if (!gangs || !campaigns) return null;
  if (route.value.startsWith(CAMPAIGNS_PAGE)) return <CampaignsPage campaigns={campaigns} gangs={gangs} />;
  const printed = gangs.find(({ id }) => route.value === `${GANGS_PAGE}/${id}/cards`);
  if (printed) return <PrintableCards gang={printed} />;
  const open = gangs.find(({ id }) => route.value === `${GANGS_PAGE}/${id}`);
  return open ? (
    <GangEditor key={open.id} gang={open} gangs={gangs} />
  ) : (
    <GangList gangs={gangs} campaigns={campaigns} />
  );
}
