import { expect } from 'vitest';
import type { Card, CardAction } from '../../../machines/tag-team/cards/card';
import { CARDS } from '../../../machines/tag-team/cards/catalogue';
import { TREE_ACTIONS } from '../../../machines/tag-team/cards/printed/arthurs-legacy';
import type { Command } from '../../../machines/tag-team/events';
import type { Rulings } from '../../../machines/tag-team/turn/hp-loss';
import { advance, play, set, start } from './support';

/** A printed card's name, or the Actions of a home-made one: Shango's (15 HP, 0 Power) or, opposite, Joan's (18, 1). */
export type Named = string | CardAction[];

export const IDLE: CardAction[] = [];
export const ATTACK: CardAction[] = [{ kind: 'attack' }];
export const BLOCK: CardAction[] = [{ kind: 'block' }];
export const CANCEL: CardAction[] = [{ kind: 'cancel' }];

/** Face 1 is the Broken Blade. `counter` is the Mask, Count or Scales. */
type Figures = Partial<Record<0 | 1 | 2 | 3, { face?: number; counter?: number; hp?: number; power?: number }>>;

interface Given extends Figures {
  /** Places 1 and 3. By default Mordred (19 HP, 0 Power) and Ching Shih (14, 2). */
  partners?: [string?, string?];
  trees?: string[];
  /** The Round's earlier Turns. The figures are set after them. */
  after?: [Named, Named][];
  rulings?: Rulings;
  targets?: number[];
}

/** `expected` lists every figure that changes. The cards' Fighters are at places 0 and 2. */
export type Row = [name: string, cards: [Named, Named], given: Given, expected: Figures & { knowledge?: number[] }];

function cardOf(named: Named, seat: number): Card {
  if (typeof named !== 'string') {
    const fighter = seat === 0 ? 'shango' : 'joan';
    return { id: fighter, fighter, name: 'Home-made', copies: 9, starting: false, actions: named };
  }
  const card = CARDS.find(({ name }) => name === named);
  if (!card) throw new Error(`No card is named ${named}`);
  return card;
}

/** The table with both cards revealed, and the Turn not yet resolved. */
export function revealed(cards: [Named, Named], given: Given) {
  const { partners: [own = 'mordred', theirs = 'ching-shih'] = [], trees, after = [], rulings } = given;
  const ids = [cardOf(cards[0], 0).fighter, own, cardOf(cards[1], 1).fighter, theirs];
  const picks = (pair: Named[]) =>
    pair.map((named, seat): Command => {
      const card = cardOf(named, seat);
      return { type: 'pick', seat, play: { place: ids.indexOf(card.fighter), card } };
    });
  const figures = ([0, 1, 2, 3] as const).flatMap((place) =>
    (['face', 'counter', 'hp', 'power'] as const).flatMap((field) => {
      const value = given[place]?.[field];
      return value === undefined ? [] : [set(field, place, value)];
    }),
  );
  const spaces = trees?.map((id) => TREE_ACTIONS.find((space) => space.id === id)!);
  return play([
    start(ids, rulings),
    { type: 'clock', hand: 'turns', value: 9 },
    ...after.flatMap((pair) => [...picks(pair), advance]),
    ...figures,
    ...(spaces ? [{ type: 'trees', place: ids.indexOf('merlin'), spaces } as const] : []),
    ...picks(cards),
  ]);
}

export function check(...[, cards, given, expected]: Row) {
  const before = revealed(cards, given);
  const { fighters, lastTurn } = play([{ type: 'advance', targets: given.targets }], before).context;
  const figures = (all: typeof fighters) =>
    all.map(({ face, counters, hp, power }) => ({ face, counter: counters[0], hp, power }));
  const changes: Record<number, object | undefined> = expected;
  expect(figures(fighters)).toEqual(figures(before.context.fighters).map((each, at) => ({ ...each, ...changes[at] })));
  if (expected.knowledge) expect(lastTurn?.cards?.knowledge).toEqual(expected.knowledge);
}
