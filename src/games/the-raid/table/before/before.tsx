import { Dices, Pencil, UserPlus } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BEFORE, nextCommand, seatsDue, unordered } from '../../../../../machines/the-raid';
import { PhaseBar } from '../../../../table/phase-bar';
import { useReady } from '../../../../table/ready';
import { WithLog } from '../../../../table/with-log';
import { Button } from '../../../../ui/button';
import { roll } from '../../../../ui/chance';
import { lead, nextLabel, STEPS, type BeforeStep } from '../../wording/before';
import { gangName } from '../../wording/names';
import { isApart, mayEnterFor, ownFirst, playerName } from '../own-phone';
import type { PlayProps } from '../props';
import { useTableSheets } from '../use-table-sheets';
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
  attackers: ({ play }) => <PickedCrew play={play} seat={play.view.attacker} />,
  defenders: Defenders,
  underdog: Ratings,
  tactics: Tactics,
  deployment: Deployment,
  crews: ({ play }) => ownFirst(play).map((seat) => <PickedCrew key={seat} play={play} seat={seat} />),
};

/** The steps before round 1. One phase bar serves them all, so it keeps the keyboard's focus. */
export function Before({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const steps: readonly BeforeStep[] = view.scenario ? ['crews'] : BEFORE;
  const step = steps.find((each) => each === view.step) ?? 'roles';
  const place = steps.indexOf(step);
  const Screen = SCREENS[step];
  const sheets = useTableSheets(play);
  const { underdog, bonus, discard } = useUnderdog(play);
  const [rolling, setRolling] = useState(false);

  function moveOn(): boolean {
    if (step === 'underdog') discard();
    const command = step === 'underdog' ? ({ type: 'underdog', underdog, bonus } as const) : nextCommand(view, roll);
    return play.submit(play.phones && command.type === 'shuffle' ? unordered(command) : command).ok;
  }

  const ready = useReady(play, {
    step,
    seats: seatsDue(view),
    next: { label: nextLabel(view, step), run: moveOn },
  });
  const awaitsRolls = step === 'defenders' && view.due.crewRolls.length > 0 && !mayEnterFor(play, view.defender);
  const waiting = { label: `${playerName(play, view.defender)} is rolling`, run: moveOn, disabled: true };

  // Each command needs the view left by the one before, so rolling the rest takes one render for each step.
  useLayoutEffect(() => {
    if (rolling && !moveOn()) setRolling(false);
  }, [rolling, view]);

  const menu = [
    { label: 'Add a fighter', icon: <UserPlus />, onSelect: () => sheets.open('recruit') },
    { label: 'Edit a fighter', icon: <Pencil />, onSelect: () => sheets.open('corrections') },
  ];
  const rollTheRest = place < steps.length - 1 && !isApart(play) && (
    <Button look="tinted" class="self-start" onClick={() => setRolling(true)}>
      <Dices size={20} /> Roll the rest for me
    </Button>
  );
  return (
    <>
      <WithLog
        play={play}
        above={!view.scenario && <StepsPane title="Before the battle" steps={steps} place={place} />}
      >
        <Frame
          key={step}
          steps={steps.length}
          place={place}
          title={STEPS[step].title}
          note={view.scenario ?? (view.hasRoles && `Defender: ${gangName(view, view.defender)}`)}
          lead={lead(view, step)}
          footer={rollTheRest}
        >
          <Screen play={play} sheets={sheets} />
        </Frame>
      </WithLog>
      <PhaseBar
        help={STEPS[step]}
        menu={['attackers', 'defenders', 'crews'].includes(step) ? menu : menu.slice(1)}
        reminder={ready.reminder}
        next={awaitsRolls ? waiting : ready.next}
      />
      {sheets.element}
      {ready.element}
    </>
  );
}
