// How `decide` turns a roll's dice into Wounds.
import { fail } from '../../kit/result';
import type { CommandOf, Decision, PlayEvent } from '../events';
import type { State } from '../machine';
import { joinOrder } from '../open-order';
import type { Target } from '../order';
import { view } from '../view';
import { reopened } from './machine';
import { matchScene } from './parties';
import { facesOf, viewRoll, type Handful, type RollView, type Strike } from './view';

/**
 * A roll with the cards that it brought, and with the Wounds, Tools and pinned cards that the match has now. Undefined if
 * someone in it isn't on the table, or if it is another TAG's Turn.
 */
export function judge(state: State, { roll, newOrder }: CommandOf<'roll'>): RollView | undefined {
  const cards = { tags: new Map(), beasts: new Map(), tools: new Map(Object.entries(roll.tools)) };
  const scene = matchScene(view(state), cards, false);
  const parties = scene.parties.map((party) => ({ ...party, figures: roll.figures[party.id] ?? party.figures }));
  const isPresent = [roll.active, ...roll.foes].every((id) => parties.some((party) => party.id === id));
  if (!isPresent || (scene.active ?? roll.active) !== roll.active) return undefined;
  return viewRoll({ context: reopened(roll, newOrder ?? null) }, { ...scene, parties });
}

function between({ from, to }: Handful | Strike): { from: Target; to: Target }[] {
  return from.inMatch && to.inMatch ? [{ from: from.inMatch.target, to: to.inMatch.target }] : [];
}

/** A roll is one entry: its dice, its Wounds and whom it Slows. */
export function dealRoll(state: State, command: CommandOf<'roll'>): Decision<PlayEvent> {
  const judged = judge(state, command);
  if (!judged) return fail({ code: 'not-now' });
  const { handfuls, strikes, newOrder, gap, empty } = judged;
  if (gap || empty.length > 0) return fail({ code: 'roll-unfinished' });
  const hits = strikes.flatMap((strike) =>
    between(strike).flatMap((aim) => (strike.wounds ? { ...aim, wounds: strike.wounds } : [])),
  );
  const slows = strikes.flatMap((strike) =>
    between(strike).flatMap(({ to }) => (strike.slows && to !== 'beast' ? to : [])),
  );
  const dice = handfuls.flatMap((handful) => {
    const strike = strikes.find(({ from, to }) => from === handful.from && to === handful.to);
    const rolled = {
      sv: handful.threat ?? handful.side.sv,
      faces: facesOf(handful.slots),
      saves: facesOf(strike?.slots ?? []),
    };
    return between(handful).map((aim) => ({ ...aim, ...rolled }));
  });
  return joinOrder(state.context, { type: 'order', hits, slows, dice, newOrder }, command.roll);
}
