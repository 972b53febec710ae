import { at, clamp, sum } from '../../kit/lists';
import type { Board, Token } from '../boards/board';
import type { Fighter, Holding } from './fighter';
import { opponentsOf, PLACES } from '../teams';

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
