// What the Post-Battle Sequence has still to ask, as far as the match alone can tell.
import { crewOf, is, SEATS, STANDING, tookPart, type Combatant } from '../battle/fighters';
import type { Context } from '../context';
import { amountIn } from '../gangs/deltas';
import type { Mark } from '../gangs/fighter';
import type { Aftermath, Ask, Outcome, PostStep } from './asks';

/** Those who have a mark, going by the sequence, then the reward sheet, then the card that they came with. */
function marked({ sheets, outcomes, fighters }: Aftermath, field: Exclude<Mark, 'recovery'>): Combatant[] {
  const deltas = outcomes.flatMap(({ changes }) => changes);
  return fighters.filter(({ seat, id, [field]: came }) => {
    const by = amountIn(deltas, { seat, id, field });
    return by === 0 ? came || sheets?.[seat]?.fighters.find((line) => line.id === id)?.injury?.[field] : by > 0;
  });
}

export function isAbout({ seat, id }: Pick<Ask, 'seat' | 'id'>): (other: Pick<Ask, 'seat' | 'id'>) => boolean {
  return (other) => other.seat === seat && other.id === id;
}

/** A list of asks without some of them. Each that is given removes one that asks the same, whatever its dice so far. */
export function without(asks: readonly Ask[], gone: readonly Ask[]): Ask[] {
  return gone.reduce(
    (left, one) => {
      const place = left.findIndex((ask) => isAbout(one)(ask) && ask.kind === one.kind && ask.copy === one.copy);
      return left.filter((_, each) => each !== place);
    },
    [...asks],
  );
}

/** A casualty whose result is on the reward sheet isn't asked again. */
export function openingAsks({ fighters, choices }: Context): Ask[] {
  const ask = (kind: Ask['kind'], step: PostStep, test: (fighter: Combatant) => boolean | undefined): Ask[] =>
    fighters
      .filter((each) => !choices.injuries[each.index] && test(each))
      .map(({ seat, id, name }) => ({ kind, step, seat, id, who: name, dice: [] }));
  const holders = SEATS.filter((seat) => crewOf(fighters, seat).some((each) => is(each, ...STANDING)));
  return [
    ...ask('succumb', 'succumbing', (each) => is(each, 'seriously-injured') || each.leftInjured),
    ...ask('old-wound', 'succumbing', (each) => tookPart(each) && each.injuries.includes('old-battle-wound')),
    ...ask('injury', 'injuries', (each) => is(each, 'out-of-action', 'ran-off')),
    ...(holders.length === 1 ? holders : []).map((seat): Ask => ({
      kind: 'capture',
      step: 'captives',
      seat,
      dice: [],
    })),
  ];
}

function hasOutcome(
  { outcomes }: Aftermath,
  fighter: Pick<Ask, 'seat' | 'id'>,
  test: (outcome: Outcome) => boolean,
): boolean {
  return outcomes.filter(isAbout(fighter)).some(test);
}

/** The captor's enemies who went Out of Action, those who succumbed included. */
export function fallen(match: Aftermath, captor: number): Combatant[] {
  return match.fighters.filter(
    (each) =>
      each.seat !== captor &&
      (is(each, 'out-of-action', 'ran-off') || hasOutcome(match, each, ({ code }) => code === 'succumbs')),
  );
}

/** Before 2023, those of the fallen who could be taken. */
export function capturable(match: Aftermath, captor: number): Combatant[] {
  const gone = [...marked(match, 'dead'), ...marked(match, 'captured')];
  return fallen(match, captor).filter(
    (each) =>
      !gone.includes(each) &&
      !hasOutcome(match, each, ({ code, name }) => code === 'injury' && name === 'critical-injury'),
  );
}

/** Only the rules before 2023 have a capture roll, and a captive who has failed one escape roll makes no more. */
function isCalledFor(match: Aftermath, ask: Ask): boolean {
  if (ask.kind === 'escape') return !hasOutcome(match, ask, ({ code }) => code === 'held');
  if (ask.kind !== 'capture' && ask.kind !== 'captive') return true;
  return match.rulings.injuryTable === '2018' && capturable(match, ask.seat).length > 0;
}

/** The open asks of one step. The dead roll no more, and leave only their equipment to settle. */
export function asksIn(match: Aftermath, step: PostStep): Ask[] {
  const dead = marked(match, 'dead');
  const isMoot = (ask: Ask): boolean => ask.kind !== 'salvage' && dead.some(isAbout(ask));
  return match.asks.filter((ask) => ask.step === step && !isMoot(ask) && isCalledFor(match, ask));
}

export function isAnyoneCaptive(match: Aftermath): boolean {
  const dead = marked(match, 'dead');
  return marked(match, 'captured').some((each) => !dead.includes(each));
}

export function isAnyLeaderDead(match: Aftermath): boolean {
  const dead = marked(match, 'dead');
  return SEATS.some((seat) => {
    const leaders = match.fighters.filter((each) => each.seat === seat && each.leader);
    return leaders.length > 0 && leaders.every((each) => dead.includes(each));
  });
}
