import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TheRaid } from '../../../../machines/the-raid';
import { nextCommand } from '../../../../machines/the-raid/next-command';
import { BEFORE } from '../../../../machines/the-raid/steps';
import { roll } from '../../../ui/chance';
import { PhaseBar } from '../../../table/phase-bar';
import type { Play } from '../../game';
import { Battlefield, Terrain } from './battlefield';
import { Boxes, Manifest } from './boxes';
import { Attackers, Defenders } from './crews';
import { Deployment } from './deployment';
import type { Next, StepProps } from './frame';
import { STEPS, type BeforeStep } from './help';
import { Ratings } from './ratings';
import { Roles } from './roles';
import { Tactics } from './tactics';

const SCREENS: Record<BeforeStep, ComponentType<StepProps>> = {
  roles: Roles,
  boxes: Boxes,
  manifest: Manifest,
  battlefield: Battlefield,
  terrain: Terrain,
  attackers: Attackers,
  defenders: Defenders,
  underdog: Ratings,
  tactics: Tactics,
  deployment: Deployment,
};

/** The steps from Attacker and Defender to Deployment. */
export function Before({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { view } = play;
  const [rolling, setRolling] = useState(false);
  // One phase bar serves every step, so that its buttons keep the keyboard's focus.
  const [{ label, command }, setNext] = useState<Next>({ label: '' });
  // Each command is decided from the view that the last one left, so rolling the rest takes a render a step.
  useLayoutEffect(() => {
    if (rolling && (view.stage !== 'before' || !play.submit(nextCommand(view, roll)).ok)) setRolling(false);
  }, [rolling, view]);

  const step = BEFORE.find((each) => each === view.step) ?? 'roles';
  const Screen = SCREENS[step];
  return (
    <>
      <Screen play={play} step={step} onRollRest={() => setRolling(true)} onNext={setNext} />
      <PhaseBar help={STEPS[step]} next={{ label, run: () => play.submit(command ?? nextCommand(view, roll)) }} />
    </>
  );
}
