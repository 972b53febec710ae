// The first box's readings, one at a time. Each row gives everything that its Turns change.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../machines/kit/lists';
import { rules } from '../../../machines/tag-team';
import { Board } from '../../../machines/tag-team/boards/board';
import { allBoards, BOARDS } from '../../../machines/tag-team/boards/catalogue';
import { CARDS, cardsOf } from '../../../machines/tag-team/cards/catalogue';
import { SCHEMES } from '../../../machines/tag-team/cards/printed/schemes';
import type { Command } from '../../../machines/tag-team/events';
import type { State } from '../../../machines/tag-team/machine';
import { instantsFor, proposals } from '../../../machines/tag-team/view';
import { harness } from '../../support/rules';
import { check, type Named } from './card-support';
import { advance, board, play, set, start, toss } from './support';

const { refusal, view } = harness(rules);

/** A Fight with long Rounds, the Elf in play and the Serpent black. */
function fight(ids: string[], ...commands: Command[]) {
  const fey = ids.indexOf('fey-folk');
  return play([
    { ...start(ids), entry: 'cards' },
    { type: 'clock', hand: 'turns', value: 9 },
    ...(fey < 0 ? [] : [{ type: 'track', place: fey, face: 2 } as const]),
    ...toss(ids),
    ...commands,
  ]);
}
const hand = (owner: number, target: number, value = 1): Command => ({
  type: 'correct',
  correction: { field: 'token', owner, target, token: 0, value },
});

function playOf(state: State, name: string) {
  const card = CARDS.find((each) => each.name === name)!;
  return { card, place: state.context.boards.findIndex(({ id }) => id === card.fighter) };
}
const reveal = (state: State, ...names: string[]) =>
  play(
    names.map((name, seat) => ({ type: 'pick', seat, play: playOf(state, name) })),
    state,
  );
const turn = (state: State, first: string, second: string, ...schemes: string[]) =>
  play([{ type: 'advance', schemes }], reveal(state, first, second));
const hp = ({ context }: State) => context.fighters.map((each) => each.hp);
const power = ({ context }: State) => context.fighters.map((each) => each.power);
const held = ({ context }: State, owner: number) => context.fighters[owner]!.tokens[0]!.held;

test('the first box has 74 cards, ten copies for each Fighter, and eleven Schemes', () => {
  const decks = BOARDS.filter(({ box }) => box === 'first-box').map(({ id }) => cardsOf(id, []));
  expect(decks.flat()).toHaveLength(74);
  expect(decks.map((cards) => sum(cards.map(({ copies }) => copies)))).toEqual(Array(12).fill(10));
  expect(sum(SCHEMES.map(({ copies }) => copies))).toBe(11);
});

test('a new Fight starts with cards, and a stored one starts as it did', () => {
  const { entry: _, ...stored } = start(['joan', 'golem', 'shango', 'milady']);
  expect(play([stored]).context.entry).toBe('cards');
  expect(rules.apply(rules.initial, stored)!.context.entry).toBe('direct');
});

test('Bödvar takes no other loss in the Turn that he flips, so his icon doesn’t fire', () => {
  const state = turn(
    fight(['bodvar', 'joan', 'golem', 'mordred'], set('counter', 0, 6), set('power', 2, 9)),
    'Enrage',
    'Fist of Clay',
  );
  expect(state.context.fighters[0]).toMatchObject({ face: 1, hp: 6, power: 6 });
});

test('twenty Ships leave each opponent on 1, whatever else the Turn does to them, and a Stop still holds', () => {
  const state = turn(
    fight(['ching-shih', 'joan', 'maman-brijit', 'wild-bunch'], set('counter', 0, 20)),
    'Terror of the Seas',
    'Sacrifice of Love',
  );
  expect([hp(state), state.context.fighters[0]!.counters]).toEqual([[14, 18, 1, 4], [1]]);
});

describe('the Fey Folk', () => {
  const ids = ['fey-folk', 'joan', 'golem', 'mordred'];
  const spent = turn(fight(ids, set('power', 2, 9)), 'Fairy Ring', 'Fist of Clay');

  test('gain a Spirit for a spent track, and no Turn is played until they choose another', () => {
    expect(spent.context.fighters[0]).toMatchObject({ hp: 0, counters: [2] });
    expect(refusal(reveal(spent, 'Fairy Ring', 'Fist of Clay'), advance)).toBe('track-needed');
    expect(refusal(play([{ type: 'entry', entry: 'direct' }], spent), advance)).toBe('track-needed');
    expect(play([set('hp', 0, 1)], spent).context.fighters[0]!.counters).toEqual([1]);
  });

  test('with no track left, neither heal nor fall, until their Starting Card', () => {
    const next = (state: State, face: number) =>
      turn(play([{ type: 'track', place: 0, face }], state), 'Fairy Ring', 'Fist of Clay');
    const bare = turn(next(next(spent, 0), 1), 'Divine Vision', 'Fist of Clay');
    expect(bare.context.fighters[0]).toMatchObject({ hp: 0, counters: [4] });
    expect(turn(bare, 'All Legends Must Pass', 'Reanimation').context.winners).toEqual([1]);
  });

  test('turn a Summoning with its first Success, after which it no longer Blocks', () => {
    const turned = turn(fight(ids), 'Summoning: Leshi', 'Fist of Clay');
    const later = turn(turned, 'Summoning: Leshi', 'Fist of Clay');
    expect([hp(turned)[0], power(turned), hp(later)[0], power(later)]).toEqual([5, [1, 1, 1, 0], 4, [2, 2, 1, 0]]);
  });
});

describe('the Golem', () => {
  test('the Presence protects at once, stops both Attackers, and goes home', () => {
    const state = turn(
      fight(['golem', 'joan', 'wild-bunch', 'ching-shih']),
      'Protect the Innocent',
      "We Ain't Here to Talk",
    );
    expect([hp(state), held(state, 0)]).toEqual([
      [22, 18, 5, 14],
      [1, 0, 0, 0],
    ]);
    const both = turn(
      play([hand(0, 1), set('counter', 3, 8)], state),
      'Dieu Premier Servi',
      'Revenge of the Red Flag Fleet',
    );
    expect(hp(both)[1]).toBe(18);
  });

  test('an Attack worth nothing doesn’t use the Presence up', () => {
    const state = turn(
      fight(['golem', 'joan', 'shango', 'mordred'], hand(0, 1)),
      'Dieu Premier Servi',
      'Breath of Fire',
    );
    expect(held(state, 0)).toEqual([0, 1, 0, 0]);
  });

  const doubled = turn(fight(['golem', 'joan', 'wild-bunch', 'mordred'], set('hp', 3, 5)), 'Reanimation', 'Dark Power');
  test.each([
    ['an Attack passes a second Stop', 'Fist of Clay', 'Keys to the Armory', [25, 18, 3, 5]],
    ['an opposing Block stops both Attacks, and pays once', 'Fist of Clay', 'Cloak of Shadow', [25, 18, 5, 8]],
    ['the second pass meets the table as the first left it', 'Protect the Innocent', 'Dark Power', [22, 18, 5, 4]],
  ])('resolved twice, %s', (_, card, against, expected) => {
    const state = turn(doubled, card, against);
    expect([hp(state), view(state).fighters[0]!.doubles]).toEqual([expected, false]);
  });

  test('an Attack on the first pass alone keeps the Hidden Dagger sheathed', () => {
    const state = turn(fight(['golem', 'wild-bunch', 'mordred', 'joan']), 'Reanimation', 'Dark Power');
    expect(hp(turn(state, 'Corrupted Lawman', 'Hidden Dagger'))).toEqual([25, 5, 18, 18]);
  });

  test('an Attack that a Summoning Blocked earns no Success once the card has turned', () => {
    const state = turn(fight(['golem', 'fey-folk', 'shango', 'joan']), 'Reanimation', 'Cauterize');
    expect(held(turn(state, 'Summoning: Leshi', 'Breath of Fire'), 2)).toEqual([0, 0, 0, 0]);
  });

  test('resolved twice, a Block pays twice', () => {
    expect(turn(doubled, 'Holy Shield', 'Hidden Dagger').context.fighters[1]!.counters).toEqual([2]);
  });
});

describe('Maman Brijit', () => {
  test('sends back one hit for each of her Fighters that Lightning Strike aimed at', () => {
    const state = turn(
      fight(['maman-brijit', 'joan', 'shango', 'mordred'], set('power', 2, 2)),
      'You are Mine',
      'Lightning Strike',
    );
    expect(hp(state)).toEqual([16, 18, 15, 15]);
  });

  test('returns straight after the movement, so later damage counts from 4', () => {
    const state = fight(
      ['maman-brijit', 'joan', 'milady', 'mordred'],
      set('hp', 0, 1),
      set('power', 2, 5),
      set('counter', 2, 2),
    );
    expect(turn(state, 'Soul Embrace', 'Checkmate', 'attack-unleash', 'poison').context.fighters[0]).toMatchObject({
      hp: 2,
      power: 4,
    });
  });
});

describe('Mephisto', () => {
  const ids = ['mephisto', 'joan', 'golem', 'mordred'];

  test('no Turn is played until the Serpent’s face is known', () => {
    expect(refusal(play([start(ids)]), advance)).toBe('side-needed');
  });

  test('Drag You to Hell turns his Partner’s KO into a win', () => {
    const state = turn(fight(ids, set('hp', 1, 0)), 'Drag You to Hell', 'Fist of Clay');
    expect(rules.standing(state)).toMatchObject({
      ending: { code: 'defied', names: ['Joan'] },
      seats: [{ rank: 1 }, { rank: 2 }],
    });
  });

  test('Fury asks for the star only when the deck doesn’t tell', () => {
    expect(hp(turn(fight(ids), 'Fury of the Damned', 'Protect the Innocent'))[2]).toBe(18);
    const later = reveal(
      fight(ids, { type: 'clock', hand: 'round', value: 2 }),
      'Fury of the Damned',
      'Protect the Innocent',
    );
    expect(refusal(later, advance)).toBe('star-needed');
    expect(hp(play([{ type: 'advance', starred: [null, false] }], later))[2]).toBe(22);
  });
});

describe('Milady', () => {
  const ids = ['milady', 'joan', 'mordred', 'golem'];

  test('is asked for each Scheme of a chain, and never for one that has gone', () => {
    const state = reveal(fight(ids, set('counter', 0, 2)), 'Checkmate', 'Dark Power');
    const asked = rules.decide(state, { type: 'advance', schemes: ['attack-unleash', 'attack-unleash'] });
    expect(asked).toMatchObject({
      error: { code: 'scheme-needed', known: ['attack-unleash'], options: { length: 8 } },
    });
  });

  test('is asked nothing when her card is cancelled, or nothing is planted', () => {
    expect(refusal(reveal(fight(ids), 'Checkmate', 'Dark Power'), advance)).toBeUndefined();
    const against = fight(['milady', 'joan', 'maman-brijit', 'golem'], set('counter', 0, 1));
    expect(turn(against, 'Checkmate', 'The Black Rooster').context.fighters[0]!.counters).toEqual([1]);
  });

  test('a Scheme from her track is stopped by a Block, which earns nothing from it', () => {
    const state = fight(ids, set('hp', 0, 11), set('hp', 2, 10), set('counter', 0, 1));
    expect(hp(turn(state, 'Divine Vision', 'Cloak of Shadow', 'attack-both'))).toEqual([13, 18, 10, 25]);
    expect(hp(turn(state, 'Checkmate', 'Cloak of Shadow', 'attack-both'))).toEqual([11, 18, 13, 25]);
  });

  test('Poisons come last, one by one', () => {
    const state = fight(ids, set('hp', 0, 13), set('power', 3, 5), set('counter', 0, 2));
    expect(hp(turn(state, 'Checkmate', 'Fist of Clay', 'poison', 'poison'))[3]).toBe(7);
  });
});

test('two home-made cards that copy each other still resolve, whatever else their amounts name', () => {
  const copying: Named = [
    { kind: 'heal', matching: true, from: 'own-power', when: 'opponents-heal' },
    { kind: 'heal' },
  ];
  check('', [copying, copying], {}, {});
});

test('Execution reads HP after the opposing card, and a Stop halts it', () => {
  const state = fight(['mordred', 'joan', 'maman-brijit', 'wild-bunch'], set('hp', 2, 5), set('hp', 3, 4));
  expect([hp(turn(state, 'Execution', 'Chili Pepper Rum'))[2], hp(turn(state, 'Execution', 'Outlaw Doc'))[3]]).toEqual([
    0, 3,
  ]);
});

test('only one opponent burns, and five Aflame outrank a KO on the other team', () => {
  const state = fight(['shango', 'joan', 'golem', 'mordred'], hand(0, 2, 4), set('hp', 0, 1));
  expect(held(turn(state, 'Aflame!', 'Dark Power'), 0)).toEqual([0, 0, 0, 1]);
  const ended = rules.standing(turn(state, 'Aflame!', 'Fist of Clay'));
  expect(ended).toMatchObject({
    ending: { code: 'fatal-token', names: ['Golem', 'Aflame'] },
    seats: [{ rank: 1 }, { rank: 2 }],
  });
});

test('Crippling Touch takes both cards out of the next Round', () => {
  const first = turn(
    play([{ ...start(['wong-fei-hung', 'joan', 'golem', 'mordred']), entry: 'cards' }]),
    'Crippling Touch',
    'Dark Power',
  );
  const next = play([advance], turn(first, 'Dieu Premier Servi', 'Protect the Innocent'));
  const [, theirs] = proposals(view(next), []);
  expect([next.context.clock.turns, theirs!.card!.card.name]).toEqual([2, 'Protect the Innocent']);
  expect(theirs!.unplayed.map(({ card }) => card.name)).not.toContain('Dark Power');
});

test('an Instant bonus is paid once a Build step and once a copy, fires icons, and isn’t paid again on the reveal', () => {
  const toBuild: Command = { type: 'clock', hand: 'turn', value: 10 };
  const building = fight(['golem', 'joan', 'mordred', 'shango'], set('hp', 0, 18), toBuild);
  const instant: Command = { type: 'instant', play: playOf(building, 'Heal the Wounded') };
  const paid = play([instant], building);
  expect([hp(paid)[0], power(paid)[0], refusal(paid, instant)]).toEqual([21, 2, 'no-instant']);
  expect(hp(turn(play([advance], paid), 'Heal the Wounded', 'Dark Power'))[0]).toBe(21);
  const again = (state: State) => play([advance, { ...toBuild, value: state.context.clock.nextTurns + 1 }], state);
  expect(instantsFor(view(again(play([instant], again(paid)))), 0, [])).toEqual([]);
});

test('a board that was edited before the special rules were data keeps its edits, and gains the rules', () => {
  const reminder = { kind: 'reminder', text: 'a Scheme triggers' };
  const [milady, golem] = [board('milady'), board('golem')];
  const track = { ...milady.faces[0]!.track, icons: [{ at: 9, effect: reminder }] };
  const saved = [
    { ...milady, counters: [], faces: [{ name: 'Milady', track }] },
    { ...golem, power: 4, tokens: [{ id: 'presence', name: 'Aura', count: 1, holders: 'anyone' }] },
  ].map((each) => v.parse(Board, each));
  expect(
    allBoards(new Map(saved.map((each) => [each.id, each]))).filter(({ id }) => id === 'golem' || id === 'milady'),
  ).toMatchObject([
    { power: 4, tokens: [{ name: 'Aura', shields: true, startsHeld: true }] },
    { counters: [{ countsSchemes: true }], faces: [{ track: { icons: [{ at: 9, effect: { kind: 'scheme' } }] } }] },
  ]);
});
