import { range, update } from '../kit/lists';
import type { Context } from './context';
import type { Event } from './events';
import { enlist, SEATS, type Combatant } from './fighters';
import { choose } from './reward-choices';
import { WHOLE_BOX } from './stash-boxes';

function withSeat(seats: readonly number[], seat: number, present: boolean): number[] {
  return SEATS.filter((each) => (each === seat ? present : seats.includes(each)));
}

function changed(
  fighters: readonly Combatant[],
  changes: readonly (Partial<Combatant> & { index: number })[],
): Combatant[] {
  return changes.reduce((all, change) => update(all, change.index, (old) => ({ ...old, ...change })), [...fighters]);
}

function facts(context: Context, event: Event): Partial<Context> {
  const { fighters, boxes, bottled } = context;
  switch (event.type) {
    case 'start': {
      const { players, campaign, gangs, rulings } = event;
      const all = gangs.flatMap((gang, seat) => gang.fighters.map((fighter) => ({ fighter, seat })));
      return {
        players,
        campaign,
        gangs,
        rulings,
        fighters: all.map(({ fighter, seat }, index) => enlist(fighter, seat, index)),
      };
    }
    case 'roles':
      return { defender: event.defender, hasRoles: true };
    case 'boxes':
      return { boxes: range(1, event.roll + 1).map(() => WHOLE_BOX) };
    case 'manifest':
      return { manifest: event.contents };
    case 'battlefield':
      return { battlefield: event.battlefield };
    case 'muster':
      return {
        fighters: changed(
          fighters,
          event.rolls.map(({ index, roll }) => ({ index, crewRoll: roll })),
        ),
      };
    case 'shuffle':
      return { deckOrder: event.order, hasCrews: true };
    case 'underdog':
      return { underdog: event.underdog, bonus: event.bonus };
    case 'draw':
      return { drawn: [...context.drawn, event.index] };
    case 'priority':
      return { priority: event.seat };
    case 'hit-box':
    case 'carry':
      return { boxes: update(boxes, event.box, () => event.becomes) };
    case 'bottle':
      return {
        tested: [...context.tested, { seat: event.seat, passed: event.passed }],
        bottled: withSeat(bottled, event.seat, !event.passed),
      };
    case 'set-bottled':
      return { bottled: withSeat(bottled, event.seat, event.bottled) };
    case 'set-round':
      return { round: event.round };
    case 'edit':
      return { fighters: changed(fighters, [{ ...event.profile, index: event.index }]) };
    case 'recruit': {
      const recruit = enlist(event.fighter, event.seat, fighters.length);
      return {
        fighters: [...fighters, { ...recruit, status: event.inDeck ? 'deck' : 'active', ready: !event.inDeck }],
      };
    }
    case 'reveal':
      return { finalPoints: event.points, winners: event.winners };
    case 'declare':
      return { winners: SEATS.filter((seat) => event.winners.includes(seat)), declared: true };
    case 'choose':
      return { choices: choose(context.choices, event.choice) };
    case 'apply':
      return { sheets: event.sheets };
    default:
      return {};
  }
}

/** Writes what an event says into the context. It calculates nothing: `decide` did that. */
export function record(context: Context, event: Event): Context {
  const next = { ...context, ...facts(context, event) };
  return 'moves' in event ? { ...next, fighters: changed(next.fighters, event.moves) } : next;
}
