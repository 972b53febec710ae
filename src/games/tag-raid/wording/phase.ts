import type { StepName, View } from '../../../../machines/tag-raid';
import type { Help } from '../../../table/phase-bar';
import { count, listed } from '../../../ui/words';
import { nameOf, namesOf, shortName } from './names';

const STEPS: Record<Exclude<StepName, 'turn'>, string> = {
  setup: 'Setup',
  deployment: 'Deployment',
  event: 'Event',
  beastEvent: 'MegaBeast Event',
  endOfRound: 'End of the Round',
  beastKilled: 'MegaBeast killed',
  targetReached: 'Target reached',
  lastEvent: 'No Events left',
  declared: 'Result declared',
  abandoned: 'Abandoned',
};

export function phase(view: View): string {
  const { step, round, active } = view;
  // A long name would squeeze out the line beside the phase.
  const name = active === null ? '' : shortName(nameOf(view, active));
  const where = step === 'turn' ? `${name}’s Turn` : STEPS[step];
  return round > 0 ? `Round ${round} · ${where}` : where;
}

/** Why the match would end with this Round, or nothing. */
export function endingWords(view: View): string {
  return listed(
    view.ending.map((reason) => {
      if (reason.why !== 'target-reached')
        return reason.why === 'last-event' ? 'the last Event is drawn' : 'the MegaBeast is dead';
      return `${namesOf(view, reason.seats)} ${reason.seats.length > 1 ? 'have' : 'has'} reached ${count(view.target, 'Unit')}`;
    }),
  );
}

export function nextStep({ step, round, ending }: View): string {
  if (step === 'turn') return 'End Turn';
  if (step === 'endOfRound') return ending.length > 0 ? 'See the result' : `Start Round ${round + 1}`;
  return step === 'event' ? 'Event done' : 'On to the Turns';
}

export function reminder(view: View): string {
  if (view.active !== null) return `Turn ${view.acted.length} of ${view.miners.length}`;
  if (view.step === 'event') return 'Draw an Event card';
  if (view.step === 'beastEvent') return 'Draw its Event card';
  return view.ending.length > 0 ? 'The match is over' : 'Turn your Orders face up';
}

export function help({ step, target }: View): Help {
  if (step === 'turn') {
    return {
      section: 'Orders and AROs; Death; Tool Containers and Loot',
      text: 'Tap Hit beside whoever the active TAG wounds, or Hits back beside whoever wounds it, then the number of Wounds. Or tap Roll, and the dice work them out. All the hits of an Order land at once, so tap Next Order before another begins. Tap a Loot pile to pick it up, or a player for anything else. To put an earlier entry right, change it in the match log.',
    };
  }
  if (step === 'event') {
    return {
      section: 'Game Round, Events Phase',
      text: 'Draw an Event and do as it says; it is already counted. Deploy the MegaBeast when a card first shows its symbol. Each extra Event shortens the match. Wounds from an Event pay nobody.',
    };
  }
  if (step === 'beastEvent') {
    return {
      section: 'MegaBeast Events and MegaBeast’s Behavior',
      text: 'Draw a MegaBeast Event and carry it out. The card also sets how it reacts this Round. If it has a part in killing a TAG, the Units that would have been Loot are destroyed.',
    };
  }
  return {
    section: 'Victory Conditions',
    text: `The match ends now if the last Event has been drawn, the MegaBeast is dead, or someone holds ${count(target, 'Unit')} or more. Otherwise everyone gets their Orders back for a new Round.`,
  };
}
