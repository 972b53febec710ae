import { invalid } from '../kit/decide';
import { at } from '../kit/lists';
import { fail, ok } from '../kit/result';
import type { Context } from './context';
import { crewRatings, dueUnderdog, isEligible, muster } from './crews';
import { RULES_VERSION, type CommandOf } from './events';
import { is, move } from './fighters';
import { GAME_ID } from './gang';
import type { Decision } from './refusals';
import { manifestFault } from './stash-boxes';

export function start(command: CommandOf<'start'>): Decision {
  if (command.game !== GAME_ID || command.rulesVersion > RULES_VERSION || command.players.length !== 2) {
    return invalid('The Raid is for two players');
  }
  const muddled = command.gangs.find(({ fighters }) => new Set(fighters.map(({ id }) => id)).size < fighters.length);
  if (muddled) return invalid(`${muddled.name} lists a fighter twice`);
  return command.gangs[0].id === command.gangs[1].id ? fail({ code: 'same-gang' }) : ok(command);
}

/** The attacker starts with everyone eligible picked, apart from Hangers-on, who don't usually fight. */
export function roles({ fighters }: Context, command: CommandOf<'roles'>): Decision {
  if (command.rolls && command.rolls[0] === command.rolls[1]) return invalid('A tied roll-off is rolled again');
  const seat = 1 - command.defender;
  const eligible = fighters.filter((each) => each.seat === seat && isEligible(each, command.defender));
  if (eligible.length === 0) return fail({ code: 'no-attackers', seat });
  const regulars = eligible.filter(({ hangerOn }) => !hangerOn);
  return ok({
    ...command,
    moves: (regulars.length > 0 ? regulars : eligible).map((each) => move(each, { status: 'active' })),
  });
}

export function manifest({ campaign, gangs, defender, boxes }: Context, command: CommandOf<'manifest'>): Decision {
  if (boxes.length === 0) return fail({ code: 'not-now' });
  if (command.contents.length !== boxes.length) {
    return invalid(`The manifest must list all ${boxes.length} boxes`);
  }
  const code = campaign ? manifestFault(at(gangs, defender), command.contents) : null;
  return code ? fail({ code }) : ok(command);
}

export function pick({ fighters, defender }: Context, command: CommandOf<'pick'>, defending: boolean): Decision {
  const fighter = at(fighters, command.index);
  const inReserve = fighter.hangerOn && !fighter.recovery && fighter.crewRoll !== null && is(fighter, 'deck', 'absent');
  const allowed = isEligible(fighter, defender) && (fighter.seat === defender ? defending && inReserve : !defending);
  if (!allowed) return fail({ code: 'not-eligible', index: command.index });
  const status = command.picked ? (defending ? 'deck' : 'active') : 'absent';
  return ok({ ...command, moves: [move(fighter, { status })] });
}

export function musterCrew({ fighters, defender }: Context, command: CommandOf<'muster'>): Decision {
  const rolled = command.rolls.map(({ index, roll }) => ({ fighter: at(fighters, index), roll }));
  const barred = rolled.find(({ fighter }) => fighter.seat !== defender || !isEligible(fighter, defender));
  if (barred) return fail({ code: 'not-eligible', index: barred.fighter.index });
  return ok({ ...command, moves: rolled.map(({ fighter, roll }) => muster(fighter, roll)) });
}

export function fixUnderdog(context: Context, command: CommandOf<'underdog'>): Decision {
  const due = command.underdog === undefined ? dueUnderdog(context) : command.underdog;
  const underdog = due === 'unknown' ? null : due;
  const bonus = underdog && (command.bonus ?? 'tactics-cards');
  return ok({ type: 'underdog', ratings: crewRatings(context.fighters), underdog, bonus });
}
