import { Dices, Flag, ListChecks, PackageOpen, ScrollText, Swords, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { cleanName } from '../../../../machines/kit/names';
import { ok } from '../../../../machines/kit/result';
import { GAME_ID, type Command, type TheRaid } from '../../../../machines/the-raid';
import { seatPlayers } from '../../../players/seating';
import { SubmitButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { TextField } from '../../../ui/text-field';
import { listed } from '../../../ui/words';
import type { SetupScreens } from '../../game';
import { SeriesChoice } from '../../series-choice';
import { PendingRewards } from '../library/pending-rewards';
import { useTellKind } from './brought';
import { CampaignCard } from './campaign-card';
import { Guest } from './guest';
import { RULINGS } from './rulings';
import { SideCard } from './side-card';
import { rematch, rememberPlayer, rolledSetup, startCommand } from './start';
import { useGangSheets } from './use-gang-sheets';
import { startFor, useSides, type Sides } from './use-sides';

const option = (value: boolean, Icon: LucideIcon, name: string): { value: boolean; label: JSX.Element } => ({
  value,
  label: (
    <>
      <Icon /> {name}
    </>
  ),
});
const KINDS = [option(false, Flag, 'One-off battle'), option(true, ScrollText, 'Campaign battle')];
const SCENARIOS = [option(false, PackageOpen, 'The Raid'), option(true, Swords, 'Another scenario')];
const UNNAMED = 'Free battle';

interface Props {
  begin: (commands: readonly Command[]) => Promise<string | undefined>;
}

/** Starts the match, or says why it can't start. A seat with no player's name goes by its gang's. */
async function start(
  { sides, campaign, free, scenario, stake, entrants, finish }: Sides,
  rolled: boolean,
  { begin }: Props,
): Promise<string | undefined> {
  const [first, second] = sides.map(({ roster }) => roster);
  if (!first || !second) return 'A campaign battle needs two saved gangs. Paste, import or make them.';
  const typed = sides.map(({ player }) => player);
  const players = entrants
    ? ok([...entrants.players])
    : await seatPlayers(GAME_ID, typed, (seat) => at([first, second], seat).name);
  if (!players.ok) return players.error;
  const command = await startCommand(
    players.value,
    [first, second],
    campaign,
    free ? cleanName(scenario) || UNNAMED : undefined,
    stake,
  );
  const refusal = await begin(rolled ? rolledSetup(command) : [command]);
  if (refusal) return refusal;
  sides.forEach(({ saved }, seat) => rememberPlayer(saved, players.value[seat]));
  finish();
  return undefined;
}

function Setup(props: Props): JSX.Element {
  const setup = useSides();
  const [problem, setProblem] = useState<string>();
  const sheets = useGangSheets(setup, () => setProblem(undefined));
  useTellKind(setup?.entrants?.phones, setup?.campaign);
  if (!setup) return <></>;

  const missing = setup.sides.filter(({ isElsewhere, roster }) => isElsewhere && !roster).map(({ player }) => player);
  const footer = (
    <>
      <Problem>{problem}</Problem>
      {missing.length > 0 && (
        <p role="status" class="text-center text-lg leading-tight">
          Waiting for {listed(missing)} to bring a gang.
        </p>
      )}
      <div class="grid grid-cols-1 gap-2 sm:grid-cols-2">
        <SubmitButton
          look="tinted"
          disabled={missing.length > 0}
          onClick={() => void start(setup, true, props).then(setProblem)}
        >
          <Dices size={20} /> {setup.free ? 'Go to round 1 with whole crews' : 'Roll the setup and go to round 1'}
        </SubmitButton>
        <SubmitButton
          large
          disabled={missing.length > 0}
          onClick={() => void start(setup, false, props).then(setProblem)}
        >
          <ListChecks /> {setup.free ? 'Choose the crews' : 'Set up step by step'}
        </SubmitButton>
      </div>
    </>
  );

  return (
    <Page back={setup.entrants?.back} title="The Raid" wide footer={footer}>
      <div class="split gap-y-1.5">
        <div class="picks stack gap-1.5">
          <Choice
            label="Scenario"
            hideLabel
            options={SCENARIOS}
            value={setup.free}
            onChange={(free) => setup.setKind({ free })}
          />
          {setup.free && (
            <TextField
              label="Name of the scenario"
              placeholder={UNNAMED}
              value={setup.scenario}
              onInput={(scenario) => setup.setKind({ scenario })}
            />
          )}
        </div>
        <div class="picks stack gap-1.5">
          <Choice
            label="Kind of battle"
            hideLabel
            options={KINDS}
            value={setup.campaign}
            onChange={(kind) => {
              setup.setKind({ campaign: kind });
              setProblem(undefined);
            }}
          />
          <p class="px-1 text-muted">
            {setup.campaign
              ? 'Saved gangs keep their loot, XP and injuries.'
              : 'No rosters: name fighters as you play.'}
          </p>
        </div>
      </div>
      <PendingRewards />
      <CampaignCard setup={setup} />
      <div class="split portrait:grid-cols-1">
        {setup.sides.map((_, seat) => (
          <SideCard key={seat} setup={setup} seat={seat} onOpen={(sheet) => sheets.open(sheet, seat)} />
        ))}
      </div>
      <SeriesChoice game={GAME_ID} />
      {sheets.element}
    </Page>
  );
}

export const screens: SetupScreens<TheRaid> = { Setup, Guest, rematch, startFor, rulings: RULINGS };
