import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/tag-team';
import type { Card } from '../../../machines/tag-team/cards/card';
import { CARDS } from '../../../machines/tag-team/cards/catalogue';
import { placeInDeck } from '../../../machines/tag-team/decks/proposal';
import type { Command } from '../../../machines/tag-team/events';
import { proposals } from '../../../machines/tag-team/view';
import { Match } from '../../../src/match/match';
import { begin } from '../../support/play';
import { advance, damage, enter, play, start } from './support';

const TEAMS = ['excalibur', 'green-knight', 'perceval', 'dragon'];

function pick(name: string, teams = TEAMS): Extract<Command, { type: 'pick' }> {
  const card = CARDS.find((each) => each.name === name)!;
  const place = teams.indexOf(card.fighter);
  return { type: 'pick', seat: place >> 1, play: { place, card } };
}

const ROUND_ONE = [start(TEAMS), pick('Sword of Destiny'), pick('Hide of Iron'), advance, advance];
const offered = (state: any, own: Card[] = []) => proposals(rules.view(state), own);
const cardsIn = (state: any) => offered(state).map(({ card }) => card?.card.name);

describe('the next card', () => {
  test.each([
    ['the same order', 'ABC', 'A', 'B'],
    ['after the new card', 'ABC', 'AX', 'B'],
    ['a new card on top', 'ABC', 'XAB', 'C'],
    ['a duplicate beside its twin', 'ABC', 'AA', 'B'],
    ['a duplicate ahead of its twin', 'ABC', 'CA', 'B'],
    ['a duplicate of the card after next', 'ABC', 'AC', 'B'],
    ['the new card is still to come', 'ABC', 'ABC', undefined],
    ['a mis-pick last Round', 'AZCD', 'ABC', 'D'],
    ['a mis-pick last Round, and the new card', 'AZCD', 'XAB', 'C'],
    ['a Turn entered by hand last Round', 'A-C', 'AB', 'C'],
    ['a Turn entered by hand this Round', 'ABC', 'A-', 'C'],
  ])('%s: %s then %s', (_, known, seen, next) => {
    const ids = (text: string) => text.split('').map((id) => (id === '-' ? null : id));
    expect(known[placeInDeck(ids(known), ids(seen))]).toBe(next);
  });

  test('is wrong once a Round, whatever is added wherever', () => {
    const card = fc.constantFrom('A', 'B', 'C', 'D');
    const property = fc.property(fc.array(card, { maxLength: 12 }), card, fc.nat(), (known, added, where) => {
      const deck = known.toSpliced(where % (known.length + 1), 0, added);
      const wrong = deck.filter((each, turn) => known[placeInDeck(known, deck.slice(0, turn))] !== each);
      expect(wrong).toHaveLength(1);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

describe('card entry', () => {
  test('is the default only when every card is known', () => {
    expect(rules.view(play([start(TEAMS)])).entry).toBe('cards');
    expect(rules.view(play([start(TEAMS.slice(0, 3))])).entry).toBe('direct');
  });

  test('needs both cards, then proposes the other Starting Card', () => {
    expect(rules.decide(play(ROUND_ONE.slice(0, 2)), advance)).toMatchObject({
      error: { code: 'card-needed', seat: 1 },
    });
    expect(cardsIn(play(ROUND_ONE.slice(0, 4)))).toEqual(['The Greenwood Sap', 'The Questing Knight']);
  });

  test('shows no outcome before the Turn is resolved', () => {
    const { fighters } = rules.view(play(ROUND_ONE.slice(0, 3)));
    expect(fighters.map(({ power }) => power.next - power.now)).toEqual([0, 0, 0, 0]);
  });

  test('proposes last Round’s order, and offers no card whose copies are all out', () => {
    const state = play([...ROUND_ONE, advance]);
    expect(cardsIn(state)).toEqual(['Sword of Destiny', 'Hide of Iron']);
    const names = offered(play([advance], state))[0]!.unplayed.map(({ card }) => card.name);
    expect(names).toContain('Steel on Steel');
    expect(names).not.toContain('Sword of Destiny');
  });

  test('the Build step names only the last Turn’s cards unless the players ask', () => {
    const state = play(ROUND_ONE);
    const { lastTurn, ...rest } = rules.view(state);
    expect(lastTurn?.cards?.plays).toHaveLength(2);
    expect(JSON.stringify(rest)).not.toMatch(/Sword of Destiny|Questing Knight/);
    expect(JSON.stringify(rules.view(play([{ type: 'show-order', shown: true }], state)))).toMatch(/Sword of Destiny/);
  });

  test('Actions entered by hand join the cards’ own', () => {
    const { fighters } = play([...ROUND_ONE.slice(0, 3), enter(damage(3, 2)), advance]).context;
    expect(fighters[3]).toMatchObject({ hp: 18, counters: [1] });
  });

  test('a card can’t be picked for the other team', () => {
    expect(rules.decide(play([start(TEAMS)]), { ...pick('Hide of Iron'), seat: 0 }).ok).toBe(false);
  });

  test('a card can’t be picked for its Fighter’s Partner', () => {
    const command = pick('Hide of Iron');
    expect(rules.decide(play([start(TEAMS)]), { ...command, play: { ...command.play, place: 2 } })).toMatchObject({
      error: { code: 'not-their-card', name: 'Perceval' },
    });
  });

  test('in Round 1 a mixed team is proposed its known Starting Card, once the Partner has played', () => {
    const teams = ['merlin', 'joan', 'perceval', 'dragon'];
    const card = { id: 'own', fighter: 'joan', name: 'Own', copies: 1, starting: true, actions: [] };
    const first = play([start(teams)]);
    expect(offered(first)[0]).toMatchObject({ startingOnly: true, card: null });
    const picks: Command[] = [{ type: 'pick', seat: 0, play: { place: 1, card } }, pick('Hide of Iron', teams)];
    const second = offered(play([...picks, advance], first), [card]);
    expect(second.map((each) => each.card?.card.name)).toEqual(['Master of Order and Chaos', 'The Questing Knight']);
    expect(offered(play([...ROUND_ONE, advance]))[0]).toMatchObject({ startingOnly: false });
  });

  test('Ancient Knowledge asks for the Trees, which the next activation uses', () => {
    const teams = ['merlin', 'morgan', 'perceval', 'dragon'];
    const both = [pick('Master of Order and Chaos', teams), pick('Hide of Iron', teams), advance];
    const asked = play([start(teams), ...both]);
    expect(rules.view(asked).treesDue).toEqual([0]);
    const spaces = [{ id: 'attack', actions: CARDS.find(({ name }) => name === 'Tail Slash')!.actions.slice(0, 1) }];
    const grown = play([{ type: 'trees', place: 0, spaces, power: true }], asked);
    expect(rules.view(grown).treesDue).toEqual([]);
    expect(play(both, grown).context.fighters[3]!.hp).toBe(17);
  });

  test('a stored Fight replays the same after a card is redefined', () => {
    const match = begin(rules, [...ROUND_ONE, advance, advance, advance]);
    const log = JSON.parse(JSON.stringify(match.entries));
    const card: any = CARDS.find(({ name }) => name === 'Hide of Iron');
    const printed = card.actions;
    card.actions = [];
    try {
      const replayed: any = Match.open(rules, log);
      expect(replayed.value.state.context.fighters).toEqual(match.state.context.fighters);
      expect(replayed.value.state.context.fighters[3].counters).toEqual([2]);
      expect(play(ROUND_ONE).context.fighters[3]!.counters).toEqual([0]);
    } finally {
      card.actions = printed;
    }
  });
});

describe('the players’ own cards', () => {
  const teams = ['joan', 'merlin', 'perceval', 'dragon'];
  const jab = (amount: number, more: Partial<Card> = {}): Card => ({
    id: 'jab',
    fighter: 'joan',
    name: `Jab ${amount}`,
    copies: 2,
    starting: false,
    actions: [{ kind: 'damage', amount }],
    ...more,
  });
  const pickJab: Command = { type: 'pick', seat: 0, play: { place: 0, card: jab(1) } };
  const resolve = (...own: Card[]): Command[] => [pick('Hide of Iron', teams), { type: 'advance', own }];
  const twice = [start(teams), pickJab, ...resolve(jab(1)), pickJab, ...resolve(jab(1)), advance];
  const dragonHp = (state: any) => state.context.fighters[3].hp;

  test('both copies are proposed, and played, as the card is now', () => {
    const first = play(twice);
    expect(offered(first, [jab(5)])[0]!.card?.card).toEqual(jab(5));
    const second = play(resolve(jab(5)), first);
    expect(offered(second, [jab(3)])[0]!.card?.card).toEqual(jab(3));
    const after = play(resolve(jab(3)), second);
    expect([first, second, after].map(dragonHp)).toEqual([18, 13, 10]);
    expect(after.context.lastTurn?.cards?.plays[0].card).toEqual(jab(3));
  });

  test('one edited after it was picked plays as edited', () => {
    expect(dragonHp(play([start(teams), pickJab, ...resolve(jab(4))]))).toBe(16);
  });

  test('one that has been deleted is neither proposed nor played', () => {
    for (const state of [play(twice), play([start(teams), pickJab])]) {
      expect(offered(state)[0]!.card).toBeNull();
      const ready = play([pick('Hide of Iron', teams)], state);
      expect(rules.decide(ready, { type: 'advance', own: [] })).toMatchObject({
        error: { code: 'card-needed', seat: 0 },
      });
    }
  });

  test('one cut to a single copy is not proposed a second time', () => {
    const single = jab(1, { copies: 1 });
    const { card, played } = offered(play([...twice, ...resolve(single)]), [single])[0]!;
    expect(card).toBeNull();
    expect(played.map((each) => each.card.id)).toEqual(['jab']);
  });

  test('a Starting Card is proposed after its Partner’s', () => {
    const own = jab(1, { starting: true, copies: 1 });
    const state = play([start(teams), pick('Master of Order and Chaos', teams), ...resolve(own)]);
    expect(offered(state, [own])[0]!.card?.card).toEqual(own);
  });
});
