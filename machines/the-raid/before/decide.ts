import { at } from '../../kit/lists';
import { fail, ok } from '../../kit/result';
import { is, move } from '../battle/fighters';
import { filledIn, manifestFault } from '../battle/stash-boxes';
import { sharedCampaign } from '../campaigns/campaign';
import { canFightFor, type Turf } from '../campaigns/turf';
import type { Context } from '../context';
import { RULES_VERSION, type CommandOf } from '../events';
import { GAME_ID } from '../gangs/gang';
import type { Decision } from '../refusals';
import { isTied } from '../roll-off';
import { homeSeat } from '../scenario';
import { dueDefender, isEligible, muster, usualCrew } from './crews';
import { crewRatings, revise, usualUnderdog } from './underdog';

function mayBeAtStake(turf: Turf, { campaignId, gangs }: Pick<Context, 'campaignId' | 'gangs'>): boolean {
  const ids = gangs.map(({ id }) => id);
  return turf.campaignId === campaignId && canFightFor(turf, ids);
}

/** A Turf that they could have fought for from the start is taken as it stood then, before any later battle for it. */
export function correctStake(context: Context, command: CommandOf<'stake'>): Decision {
  const turf = context.stakes?.find(({ id }) => id === command.turf?.id) ?? command.turf;
  return !turf || mayBeAtStake(turf, context) ? ok({ ...command, turf }) : fail({ code: 'turf-elsewhere' });
}

export function start(command: CommandOf<'start'>): Decision {
  const { game, rulesVersion, players, gangs, campaign, campaignId, stake } = command;
  if (game !== GAME_ID || rulesVersion > RULES_VERSION) return fail({ code: 'other-rules' });
  if (players.length !== 2) return fail({ code: 'two-players' });
  const muddled = gangs.find(({ fighters }) => new Set(fighters.map(({ id }) => id)).size < fighters.length);
  if (muddled) return fail({ code: 'listed-twice', gang: muddled.name });
  const empty = gangs.find(({ fighters }) => fighters.every(({ dead, captured }) => dead || captured));
  if (empty) return fail({ code: 'nobody-fit', gang: empty.name });
  if (campaignId && (!campaign || campaignId !== sharedCampaign(gangs))) return fail({ code: 'other-campaign' });
  if (stake && !mayBeAtStake(stake, command)) return fail({ code: 'turf-elsewhere' });
  return gangs[0].id === gangs[1].id ? fail({ code: 'same-gang' }) : ok(command);
}

export function roles({ fighters, rollOff }: Context, command: CommandOf<'roles'>): Decision {
  const defender = command.defender ?? dueDefender(fighters, command.rolls ?? rollOff);
  if (defender === null || (command.rolls && isTied(command.rolls))) return fail({ code: 'roll-off-undecided' });
  const seat = 1 - defender;
  const moves = usualCrew(fighters, seat);
  return moves.length > 0 ? ok({ ...command, defender, moves }) : fail({ code: 'no-attackers', seat });
}

export function manifest({ campaign, gangs, defender, boxes }: Context, command: CommandOf<'manifest'>): Decision {
  if (boxes.length === 0) return fail({ code: 'not-now' });
  if ('commitment' in command)
    return (command.boxes ?? boxes.length) === boxes.length ? ok(command) : fail({ code: 'other-boxes' });
  if (command.contents.length > boxes.length) return fail({ code: 'no-such-box' });
  const entered = boxes.map((_, box) => filledIn(command.contents[box]));
  if (entered.includes(null)) return fail({ code: 'box-unfilled', box: entered.indexOf(null) });
  const contents = entered.filter((each) => each !== null);
  const code = campaign ? manifestFault(at(gangs, defender), contents) : null;
  return code ? fail({ code }) : ok({ ...command, contents });
}

export function pick(context: Context, command: CommandOf<'pick'>, defending: boolean): Decision {
  const [fighter, defender] = [at(context.fighters, command.index), homeSeat(context)];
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

/** Names the Underdog. Once its step is over, doing so again is a correction. */
export function fixUnderdog(context: Context, command: CommandOf<'underdog'>): Decision {
  const { underdog = usualUnderdog(context) } = command;
  const bonus = underdog && (command.bonus ?? 'tactics-cards');
  if (context.starters) return ok({ type: 'revise-underdog', ...revise(context, underdog, bonus) });
  return ok({ type: 'underdog', ratings: crewRatings(context), underdog, bonus });
}
