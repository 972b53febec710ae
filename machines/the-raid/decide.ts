import * as v from 'valibot';
import { decider, type Lookup } from '../kit/decide';
import { fail, ok } from '../kit/result';
import { datingDue, type Moment } from './battle/consequences';
import * as battle from './battle/decide';
import { missedTestsDue } from './battle/end-phase';
import { renumbered } from './battle/recruits';
import { battlefieldFor } from './before/crews';
import * as before from './before/decide';
import { Command, type CheckedCommand, type Event } from './events';
import { machine, type State } from './machine';
import { Correction, POST_BATTLE, PostCommand, PostStep } from './post-battle/asks';
import { goBack } from './post-battle/corrections';
import { gangsNow, passesQuestion, postBattle } from './post-battle/decide';
import type { Decision, Refusal } from './refusals';
import { apply, enterChoice, reveal } from './rewards/decide';
import { awardNamed } from './scenario';
import { stepOf, type StepName } from './steps';

function fightersNamed(command: CheckedCommand): readonly number[] {
  if (command.type === 'muster') return command.rolls.map(({ index }) => index);
  if (command.type === 'carry') return command.carriers;
  return 'index' in command && command.index !== undefined ? [command.index] : [];
}

const MOVING_ON: readonly CheckedCommand['type'][] = ['next', 'end-battle'];

function asksOfLastRound(moment: Moment): boolean {
  return datingDue(moment) !== null || moment.missedBottleTests.length > 0 || missedTestsDue(moment).length > 0;
}

/** An entry that names its step counts if play has reached that step, and the step takes such an entry. */
function postEntry(state: State, command: PostCommand, now: StepName, lookup: Lookup<Event>): Decision {
  const { context } = state;
  const { step = now } = command;
  const reached = now === 'applied' ? POST_BATTLE.length : POST_BATTLE.findIndex((each) => each === now);
  if (!v.is(PostStep, step) || POST_BATTLE.indexOf(step) > reached) return fail({ code: 'not-now' });
  const decided = postBattle(context, command, step, gangsNow(context, lookup), lookup.key);
  if (!decided.ok || !command.step) return decided;
  const isTaken = machine.resolveState({ value: { result: { postBattle: step } }, context }).can(decided.value);
  return isTaken ? ok({ ...decided.value, command }) : fail({ code: 'not-now' });
}

function workOut(state: State, given: CheckedCommand, lookup: Lookup<Event>): Decision {
  const { context } = state;
  const command = renumbered(context, given);
  const { fighters, boxes } = context;
  const step = stepOf(state);
  const postStep = v.is(PostStep, step) ? step : undefined;
  if (command.type === 'reopen-sheet') return ok(command);
  if (v.is(Correction, command)) return goBack(context, command, postStep);
  if (v.is(PostCommand, command) && (command.step || step !== 'applied'))
    return postEntry(state, command, step, lookup);
  const moment = { ...context, step };
  if (step === 'applied' || (command.type === 'declare' && state.matches({ result: 'postBattle' })))
    return fail({ code: 'already-applied' });
  if (step === 'setup' && command.type !== 'start') return fail({ code: 'not-now' });
  if (fightersNamed(command).some((index) => index >= fighters.length)) return fail({ code: 'no-such-fighter' });
  if ('box' in command && command.box >= boxes.length) return fail({ code: 'no-such-box' });
  if (MOVING_ON.includes(command.type) && state.matches({ playing: 'battle' }) && asksOfLastRound(moment))
    return fail({ code: 'date-first' });
  switch (command.type) {
    case 'start':
      return before.start(command);
    case 'roles':
      return before.roles(context, command);
    case 'manifest':
      return before.manifest(context, command);
    case 'battlefield':
      return ok('roll' in command ? { ...command, battlefield: battlefieldFor(command.roll) } : command);
    case 'pick':
      return before.pick(context, command, step === 'defenders');
    case 'muster':
      return before.musterCrew(context, command);
    case 'underdog':
      return before.fixUnderdog(context, command);
    case 'draw':
      return battle.draw(context, command);
    case 'priority':
      return battle.priority(context, command);
    case 'roll-off':
      return battle.rollOffDie(context, command, step);
    case 'credit':
      return battle.credit(context, command);
    case 'deed':
      return battle.creditDeed(context, command);
    case 'date':
      return battle.date(moment, command);
    case 'edit':
      return battle.edit(moment, command);
    case 'set-round':
      return battle.setRound(moment, command);
    case 'set-bottled':
      return battle.setBottled(moment, command);
    case 'mark':
      return battle.mark(moment, command);
    case 'recruit':
      return battle.recruit(moment, command);
    case 'hit-box':
      return battle.hitBox(moment, command, () => lookup.past());
    case 'carry':
      return battle.carry(moment, command);
    case 'bottle':
      return battle.bottle(moment, command);
    case 'bottle-die':
      return battle.bottleDie(moment, command);
    case 'test':
      return battle.fighterTest(context, command, step);
    case 'missed-test':
      return battle.missedTest(context, command);
    case 'name-card':
    case 'play-card':
    case 'return-card':
      return battle.tacticsCard(context, command);
    case 'withdraw-award':
      return awardNamed(context.awards, command) ? ok(command) : fail({ code: 'no-such-award' });
    case 'reveal':
      return reveal(context, command);
    case 'stake':
      return before.correctStake(context, command);
    case 'choose':
      return enterChoice(context, command);
    case 'apply':
      return state.matches({ result: 'rewards' }) ? apply(context, command) : fail({ code: 'not-now' });
    case 'next':
    case 'end-sequence': {
      if (!postStep || command.anyway) return ok(command);
      const isOpen = passesQuestion(context, postStep, gangsNow(context, lookup), command.type === 'end-sequence');
      return isOpen ? fail({ code: 'unanswered' }) : ok(command);
    }
    default:
      return v.is(PostCommand, command) ? fail({ code: 'not-now' }) : ok(command);
  }
}

/** Why the chart turns an event down in a step that would otherwise take it. */
const GUARDED: Partial<Record<`${StepName} ${Command['type']}`, Refusal>> = {
  'attackers next': { code: 'crew-empty' },
  'crews next': { code: 'crew-empty' },
  'defenders shuffle': { code: 'rolls-missing' },
  'tactics draw': { code: 'no-more-draws' },
  'reinforcements draw': { code: 'no-more-draws' },
  'reveal reveal': { code: 'manifest-missing' },
  'sealed reveal': { code: 'manifest-missing' },
};

export const decide = decider(Command, workOut, (state, { type }) => GUARDED[`${stepOf(state)} ${type}`]);
