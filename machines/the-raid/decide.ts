import { check } from '../kit/check';
import { fail, ok } from '../kit/result';
import { apply, enterChoice, reveal } from './decide-after';
import { bottle, carry, draw, hitBox, mark, priority, recruit } from './decide-battle';
import { fixUnderdog, manifest, musterCrew, pick, roles, start } from './decide-before';
import { Command, type CheckedCommand, type Event } from './events';
import type { State } from './machine';
import type { Decision, Refusal } from './refusals';
import { stepOf, type Step } from './steps';

function workOut(state: State, command: CheckedCommand): Decision {
  const { context } = state;
  switch (command.type) {
    case 'start':
      return start(command);
    case 'roles':
      return roles(context, command);
    case 'manifest':
      return manifest(context, command);
    case 'pick':
      return pick(context, command, stepOf(state) === 'defenders');
    case 'muster':
      return musterCrew(context, command);
    case 'underdog':
      return fixUnderdog(context, command);
    case 'draw':
      return draw(context, command);
    case 'priority':
      return priority(context, command);
    case 'mark':
      return mark(context, command);
    case 'recruit':
      return recruit(context, command);
    case 'hit-box':
      return hitBox(command);
    case 'carry':
      return carry(context, command);
    case 'bottle':
      return bottle(context, command);
    case 'reveal':
      return reveal(context);
    case 'choose':
      return enterChoice(context, command);
    case 'apply':
      return state.matches({ result: 'rewards' }) ? apply(context) : fail({ code: 'not-now' });
    default:
      return ok(command);
  }
}

function fightersNamed(command: CheckedCommand): readonly number[] {
  if (command.type === 'muster') return command.rolls.map(({ index }) => index);
  if (command.type === 'carry') return command.carriers;
  return 'index' in command && command.index !== undefined ? [command.index] : [];
}

/** Why the chart turns an event down in a step that would otherwise take it. */
const GUARDED: Partial<Record<`${Step} ${Event['type']}`, Refusal>> = {
  'attackers next': { code: 'crew-empty' },
  'defenders shuffle': { code: 'rolls-missing' },
  'tactics draw': { code: 'no-more-draws' },
  'reinforcements draw': { code: 'no-more-draws' },
  'reveal reveal': { code: 'manifest-missing' },
  'sealed reveal': { code: 'manifest-missing' },
};

export function decide(state: State, input: Command): Decision {
  const checked = check(Command, input);
  if (!checked.ok) return fail({ code: 'invalid', reason: checked.error });
  const command = checked.value;
  const { fighters, boxes } = state.context;
  const step = stepOf(state);
  if (step === 'applied') return fail({ code: 'already-applied' });
  if (step === 'setup' && command.type !== 'start') return fail({ code: 'not-now' });
  if (fightersNamed(command).some((index) => index >= fighters.length)) return fail({ code: 'no-such-fighter' });
  if ('box' in command && command.box >= boxes.length) return fail({ code: 'no-such-box' });
  const decision = workOut(state, command);
  if (!decision.ok || state.can(decision.value)) return decision;
  return fail(GUARDED[`${step} ${command.type}`] ?? { code: 'not-now' });
}

/** What a reward-sheet entry is about, where a second entry about the same replaces it. */
function subject(command: Command | Event): string | undefined {
  if (command.type !== 'choose') return undefined;
  const { choice } = command;
  if (choice.kind === 'injury' || choice.kind === 'diversity-roll') return undefined;
  return [choice.kind, 'index' in choice && choice.index, 'seat' in choice && choice.seat].join();
}

/** A run of taps on one figure, typing in one field, and crediting an Out of Action each continue the last step. */
export function merge(last: Event, command: Command): Command | undefined {
  if (last.type === 'edit' && command.type === 'edit' && last.index === command.index) {
    return { ...command, profile: { ...last.profile, ...command.profile } };
  }
  if (last.type === 'mark' && command.type === 'mark' && last.index === command.index) {
    const [before, now] = [last, command].map(({ change }) => Object.keys(change).join());
    const counting = before === now && (now === 'woundsLost' || now === 'fleshWounds');
    const crediting = now === 'takenOutBy' && last.moves[0]?.status === 'out-of-action';
    const force = last.force === true || command.force === true;
    return counting || crediting ? { ...command, change: { ...last.change, ...command.change }, force } : undefined;
  }
  if (last.type === 'set-round' && command.type === 'set-round') return command;
  return subject(last) !== undefined && subject(last) === subject(command) ? command : undefined;
}
