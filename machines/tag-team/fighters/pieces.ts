import { at, clamp, sum } from '../../kit/lists';
import type { Board, Counter, Effect, Token } from '../boards/board';
import { opponentsOf, PLACES } from '../teams';
import type { Fighter, Holding } from './fighter';
import { effectsOn } from './health-track';

/** Moves a counter a step at a time, collecting the triggers that it rises onto. A space that flips the board pays once. */
export function moveCounter(
  counter: Counter,
  from: number,
  change: number,
  face: number | null,
): { to: number; effects: Effect[] } {
  let to = Math.max(counter.min, from + Math.min(0, change));
  const effects: Effect[] = [];
  for (let step = 0; step < change; step++) {
    const next = to < counter.max ? to + 1 : counter.wrapsTo;
    if (next === undefined) break;
    to = next;
    const reached = effectsOn(counter.triggers, next);
    if (!reached.some((effect) => effect.kind === 'flip' && effect.face === face)) effects.push(...reached);
  }
  return { to, effects };
}

/** The counter with its present maximum: one that counts Schemes loses a space for each Scheme revealed. */
export function within(counter: Counter, { schemes = [] }: Fighter): Counter {
  return counter.countsSchemes ? { ...counter, max: Math.max(counter.min, counter.max - schemes.length) } : counter;
}

export function resetCardCounts(board: Board, fighter: Fighter): Fighter {
  const counters = board.counters.map(({ countsCards, start }, index) =>
    countsCards ? start : at(fighter.counters, index),
  );
  return { ...fighter, counters };
}

export function mayHold({ holders }: Token, owner: number, holder: number): boolean {
  return holders === 'anyone' || (holders === 'self' ? owner === holder : opponentsOf(owner).includes(holder));
}

/** The most that a Fighter could hold now. A lone token comes from whoever has it; others come from the supply. */
export function mostHeld(token: Token, { held }: Holding, holder: number): number {
  return token.count === 1 ? 1 : token.count - sum(held) + at(held, holder);
}

export function hold(token: Token, holding: Holding, holder: number, wanted: number): Holding {
  const count = clamp(wanted, 0, mostHeld(token, holding, holder));
  const others = count === token.count ? PLACES.map(() => 0) : holding.held;
  return { ...holding, held: others.with(holder, count) };
}

/** A move in play, which unlike a correction keeps an exclusive token on one Fighter. */
export function pass(token: Token, holding: Holding, holder: number, change: number): Holding {
  const own = at(holding.held, holder);
  const held = token.exclusive && change > 0 ? PLACES.map((place) => (place === holder ? own : 0)) : holding.held;
  return hold(token, { ...holding, held }, holder, own + change);
}

/** The token that a Fighter holds enough of to lose. */
export function fatalToken(boards: readonly Board[], fighters: readonly Fighter[], holder: number): Token | undefined {
  return boards
    .flatMap(({ tokens }, owner) =>
      tokens.filter(
        ({ losesAt = Infinity }, index) => at(at(at(fighters, owner).tokens, index).held, holder) >= losesAt,
      ),
    )
    .at(0);
}
