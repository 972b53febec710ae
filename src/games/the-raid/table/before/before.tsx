import { Dices, Pencil, UserPlus } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BEFORE, nextCommand, type TheRaid } from '../../../../../machines/the-raid';
import { PhaseBar, type MenuItem } from '../../../../table/phase-bar';
import { WithLog } from '../../../../table/with-log';
import { Button } from '../../../../ui/button';
import { roll } from '../../../../ui/chance';
import type { Play } from '../../../game';
import { lead, nextLabel, STEPS, type BeforeStep } from '../../wording/before';
import { gangName } from '../../wording/names';
import { useTableSheets, type TableSheets } from '../use-table-sheets';
import { Battlefield, Terrain } from './battlefield';
import { Boxes, Manifest } from './boxes';
import { Defenders, PickedCrew } from './crews';
import { Deployment } from './deployment';
import { Frame, type StepProps } from './frame';
import { Ratings, useUnderdog } from './ratings';
import { Roles } from './roles';
import { StepsPane } from './steps-pane';
import { Tactics } from './tactics';

const SCREENS: Record<BeforeStep, ComponentType<StepProps>> = {
  roles: Roles,
  boxes: Boxes,
  manifest: Manifest,
  battlefield: Battlefield,
  terrain: Terrain,
  attackers: PickedCrew,
  defenders: Defenders,
  underdog: Ratings,
  tactics: Tactics,
  deployment: Deployment,
};

export function rosterMenu(sheets: TableSheets): MenuItem[] {
  return [
    { label: 'Add a fighter', icon: <UserPlus />, onSelect: () => sheets.open('recruit') },
    { label: 'Edit a fighter', icon: <Pencil />, onSelect: () => sheets.open('corrections') },
  ];
}

/**
 * The steps from Attacker and Defender to Deployment. One phase bar serves them all, so it keeps the keyboard's focus.
 */
export function Before({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { view } = play;
  const step = BEFORE.find((each) => each === view.step) ?? 'roles';
  const Screen = SCREENS[step];
  const sheets = useTableSheets(play);
  const { underdog, bonus, discard } = useUnderdog(play);
  const [rolling, setRolling] = useState(false);

  function moveOn(): boolean {
    if (step !== 'underdog') return play.submit(nextCommand(view, roll)).ok;
    discard();
    return play.submit({ type: 'underdog', underdog, bonus }).ok;
  }

  // Each command needs the view left by the one before, so rolling the rest takes one render for each step.
  useLayoutEffect(() => {
    if (rolling && !moveOn()) setRolling(false);
  }, [rolling, view]);

  const menu = rosterMenu(sheets);
  const rollTheRest = step !== 'deployment' && (
    <Button look="tinted" class="self-start" onClick={() => setRolling(true)}>
      <Dices size={20} /> Roll the rest for me
    </Button>
  );
  return (
    <>
      <WithLog play={play} above={<StepsPane title="Before the battle" steps={BEFORE} place={BEFORE.indexOf(step)} />}>
        <Frame
          key={step}
          steps={BEFORE.length}
          place={BEFORE.indexOf(step)}
          title={STEPS[step].title}
          note={view.hasRoles && `Defender: ${gangName(view, view.defender)}`}
          lead={lead(view, step)}
          footer={rollTheRest}
        >
          <Screen play={play} sheets={sheets} />
        </Frame>
      </WithLog>
      <PhaseBar
        help={STEPS[step]}
        menu={step === 'attackers' || step === 'defenders' ? menu : menu.slice(1)}
        next={{ label: nextLabel(view, step), run: moveOn }}
      />
      {sheets.element}
    </>
  );
}
