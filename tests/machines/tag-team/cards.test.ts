import { expect, test } from 'vitest';
import { ARTHURS_LEGACY, TREE_ACTIONS } from '../../../machines/tag-team/cards/printed/arthurs-legacy';
import { ATTACK, BLOCK, check, IDLE, type Named, type Row } from './card-support';

const BROKEN = { 0: { face: 1 } };
const HURT = { 0: { hp: 5 }, 1: { hp: 5 } };
const WHAT = 'What Should Not Have Been Broken';
const MASTER = 'Master of Order and Chaos';
const STUDENT = 'Student of the Ancient Knowledge';
const WORD = 'Word in the Forgotten Tongue';
const DRAGON_TWICE: [Named, Named][] = [
  ['Hide of Iron', IDLE],
  ['Tail Slash', BLOCK],
];

const row = (card: string, when: string, against: Named, given: Row[2], expected: Row[3]): Row => [
  `${card}, ${when}`,
  [card, against],
  given,
  expected,
];

// prettier-ignore
const PRINTED = [
  row('Sword of Destiny', 'with no Power', IDLE, {}, { 0: { power: 1 } }),
  row('Sword of Destiny', 'with Power', IDLE, { 0: { power: 2 } }, { 0: { power: 1 }, 1: { power: 1 } }),
  row('Sword of Destiny', 'broken', IDLE, BROKEN, { 0: { power: 1 }, 1: { hp: 16 } }),
  row('Steel on Steel', 'attacked', ATTACK, {}, { 0: { power: 1 } }),
  row('Steel on Steel', 'broken', IDLE, BROKEN, { 1: { hp: 17 } }),
  row("Pendragon's Wrath", 'whole', IDLE, { 1: { power: 4 } }, { 2: { hp: 14 } }),
  row("Pendragon's Wrath", 'broken', IDLE, { ...BROKEN, 1: { power: 4 } }, { 1: { hp: 17 }, 2: { hp: 14 } }),
  row('Unstable Aura', 'whole', ATTACK, HURT, { 0: { hp: 4 }, 1: { hp: 8 } }),
  row('Unstable Aura', 'broken', ATTACK, { ...HURT, ...BROKEN }, { 1: { hp: 7 } }),
  row('Enchanted Scabbard', 'whole', ATTACK, {}, { 2: { hp: 17 } }),
  row('Enchanted Scabbard', 'broken', ATTACK, BROKEN, { 1: { hp: 17 }, 2: { hp: 17 } }),
  row('Unleashed!', 'whole', IDLE, { 1: { power: 4 } }, { 1: { hp: 17 } }),
  row('Unleashed!', 'broken', BLOCK, { ...BROKEN, 1: { power: 4 } }, { 1: { hp: 17 }, 2: { hp: 14 } }),
  row(WHAT, 'whole', IDLE, HURT, { 0: { hp: 6 } }),
  row(WHAT, 'broken', BLOCK, BROKEN, { 1: { hp: 17 }, 2: { hp: 16 }, 3: { hp: 12 } }),

  row('The Greenwood Sap', 'attacked on 1 HP', ATTACK, { 0: { hp: 1 } }, { 0: { hp: 13, counter: 14 } }),
  row('A Blow for a Blow', 'attacked', ATTACK, { 0: { hp: 10 } }, { 0: { hp: 9 }, 2: { hp: 15 } }),
  row('A Blow for a Blow', 'left alone', IDLE, {}, {}),
  row('Donning the Greenwood Mask', 'hurt', IDLE, HURT, { 0: { counter: 14, power: 2 }, 1: { power: 1 } }),
  row('The Green Chapel', 'left alone', IDLE, HURT, { 1: { hp: 9 } }),
  row('The Green Chapel', 'attacked', ATTACK, HURT, { 0: { hp: 4 } }),
  row('The Mighty Battleaxe', 'from 14', IDLE, {}, { 0: { hp: 12 }, 2: { hp: 16 } }),
  row('The Might of the Greenwood', 'landing', IDLE, HURT, { 0: { counter: 14 }, 2: { hp: 14 } }),
  row('The Might of the Greenwood', 'blocked', BLOCK, {}, {}),

  row('The Questing Knight', 'third', ATTACK, { 0: { counter: 2 } }, { 0: { counter: 3 }, 2: { hp: 15 } }),
  row('Act of Chivalry', 'attacked', ATTACK, { ...HURT, 0: { hp: 5, counter: 1 } }, { 0: { hp: 7, counter: 2 }, 1: { hp: 7 } }),
  row('Act of Chivalry', 'left alone', IDLE, HURT, { 0: { counter: 1 } }),
  row('Coup de Grâce', 'set up', IDLE, { partners: ['dragon'], after: DRAGON_TWICE, 0: { power: 3 } }, { 0: { counter: 1 }, 3: { hp: 11 } }),
  row('Coup de Grâce', 'too early', IDLE, { partners: ['dragon'], after: DRAGON_TWICE.slice(1), 0: { power: 3 } }, { 0: { counter: 1 } }),
  row('The Quest Begins', 'first', IDLE, HURT, { 0: { counter: 1 }, 2: { hp: 17 } }),
  row('The Quest Begins', 'second', IDLE, { 0: { hp: 5, counter: 1 } }, { 0: { hp: 7, counter: 2 } }),
  row('The Bleeding Lance', 'fourth', IDLE, { 0: { counter: 3, power: 2 } }, { 0: { counter: 4 }, 2: { hp: 12 } }),
  row('Quest for the Holy Grail', 'second', IDLE, { 0: { counter: 1 } }, { 0: { counter: 3 } }),
  row('Vision of the Grail', 'first', IDLE, {}, { 0: { counter: 1, power: 1 }, 1: { power: 1 }, 2: { power: 2 }, 3: { power: 3 } }),

  row('Hide of Iron', 'with none', IDLE, {}, { 0: { counter: 1 } }),
  row('Hide of Iron', 'with all five', IDLE, { 0: { counter: 5 } }, {}),
  row('Tail Slash', 'landing', IDLE, { 0: { counter: 2 } }, { 0: { counter: 3 }, 2: { hp: 16 } }),
  row('Tail Slash', 'blocked', BLOCK, {}, {}),
  row('Dragonfire', 'landing', IDLE, { 0: { counter: 3 } }, { 0: { counter: 0 }, 2: { hp: 13 } }),
  row('Dragonfire', 'blocked', BLOCK, { 0: { counter: 3 } }, { 0: { counter: 0 } }),
  row('In the Heart of the Mountain', 'attacked', ATTACK, {}, { 0: { counter: 1 } }),
  row('In the Heart of the Mountain', 'left alone', IDLE, {}, {}),
  row('Soul of the Wyrm', 'with no Scales', IDLE, {}, { 0: { power: 3 } }),
  row('Soul of the Wyrm', 'with Scales', IDLE, { 0: { counter: 1 } }, { 1: { power: 1 } }),
  row('Under my Wing', 'with Scales', IDLE, { ...HURT, 0: { counter: 4 } }, { 1: { hp: 9 } }),
  row('Under my Wing', 'with no Scales', IDLE, HURT, {}),

  row(MASTER, 'with bare Trees', IDLE, {}, { knowledge: [0] }),
  row(MASTER, 'with two spaces', IDLE, { trees: ['attack', 'damage-opponent-1'] }, { 2: { hp: 15 }, knowledge: [0] }),
  row(STUDENT, 'paid', IDLE, { trees: ['attack'] }, { 0: { power: 1 }, knowledge: [0] }),
  row(STUDENT, 'unpaid', IDLE, { 0: { power: 0 } }, { knowledge: [] }),
  row('Dark Ritual', 'left alone', IDLE, {}, { 0: { hp: 13, power: 3 } }),
  row('The Standing Stones', 'paid', IDLE, { trees: ['attack'], 1: { power: 1 } }, { 1: { power: 0 }, 2: { hp: 16 }, knowledge: [] }),
  row('The Standing Stones', 'unpaid', IDLE, { trees: ['attack'] }, {}),
  row(WORD, 'paid', IDLE, { trees: ['damage-opponent-3'] }, { 0: { power: 1 }, 2: { hp: 15 }, knowledge: [] }),
  row(WORD, 'unpaid', IDLE, { trees: ['damage-opponent-3'], 0: { power: 0 } }, {}),

  row('My Eyes See All', 'facing a Starting Card', 'Hide of Iron', {}, { 0: { power: 2 }, 2: { counter: 1 } }),
  row('My Eyes See All', 'facing another', IDLE, {}, {}),
  row('Channel Power', 'attacked', ATTACK, {}, { 1: { power: 1 } }),
  row('Channel Power', 'left alone', IDLE, {}, {}),
  row('Magical Mirror', 'facing a gain', [{ kind: 'power', amount: 3 }], {}, { 0: { power: 4 }, 2: { hp: 14, power: 4 } }),
  row('Magical Mirror', 'facing none', IDLE, {}, {}),
  row('Spiral of Life', 'facing a Heal', [{ kind: 'heal', amount: 3 }], { ...HURT, 2: { hp: 5 } }, { 0: { hp: 8 }, 1: { hp: 8 } }),
  row('Spiral of Life', 'facing none', IDLE, HURT, {}),
  row('Crowsclaw Charm', 'attacked', ATTACK, HURT, { 1: { hp: 7 } }),
  row('Crowsclaw Charm', 'left alone', IDLE, HURT, {}),
  row('Deadly Diversion', 'landing', ATTACK, {}, { 2: { hp: 17 } }),
  row('Deadly Diversion', 'blocked', [...BLOCK, ...ATTACK], {}, { 0: { hp: 14 } }),
  row('The Enchantress', 'attacked', ATTACK, {}, { 2: { hp: 16 }, 3: { hp: 13 } }),
  row('The Enchantress', 'left alone', IDLE, {}, { 0: { hp: 12 } }),
];

/** Merlin is on 5 HP and his Partner, with 4 Power, on 5. Joan Attacks him for 1. */
const SPACES: Record<string, Row[3]> = {
  'heal-self-1': {},
  'heal-self-2': { 0: { hp: 6 } },
  'heal-partner-1': { 0: { hp: 4 }, 1: { hp: 6 } },
  'heal-partner-2': { 0: { hp: 4 }, 1: { hp: 7 } },
  'heal-team-1': { 1: { hp: 6 } },
  block: {},
  deflect: { 2: { hp: 17 } },
  cancel: {},
  'damage-opponent-1': { 0: { hp: 4 }, 2: { hp: 17 } },
  'damage-opponent-2': { 0: { hp: 4 }, 2: { hp: 16 } },
  'damage-opponent-3': { 0: { hp: 4 }, 2: { hp: 15 } },
  'damage-opponents-1': { 0: { hp: 4 }, 2: { hp: 17 }, 3: { hp: 13 } },
  'damage-opponents-2': { 0: { hp: 4 }, 2: { hp: 16 }, 3: { hp: 12 } },
  attack: { 0: { hp: 4 }, 2: { hp: 16 } },
  'attack-opponents': { 0: { hp: 4 }, 2: { hp: 16 }, 3: { hp: 12 } },
  'partner-attack': { 0: { hp: 4 }, 2: { hp: 14 } },
};

test.each(PRINTED)('%s', check);

test.each(
  Object.entries(SPACES).map(([id, expected]) =>
    row(MASTER, id, ATTACK, { trees: [id], 0: { hp: 5 }, 1: { hp: 5, power: 4 } }, expected),
  ),
)('%s', check);

test('every card changes a figure above, and every Tree space is there', () => {
  const changing = PRINTED.filter((each) => Object.keys(each[3]).length > 0).map(([, [card]]) => card);
  expect([...new Set(changing)]).toEqual(ARTHURS_LEGACY.map(({ name }) => name));
  expect(Object.keys(SPACES)).toEqual(TREE_ACTIONS.map(({ id }) => id));
});

test('38 cards make six decks of ten, each with one Starting Card', () => {
  const copies = ARTHURS_LEGACY.flatMap((card) => Array.from({ length: card.copies }, () => card));
  const decks = [...new Set(ARTHURS_LEGACY.map(({ fighter }) => fighter))].map((id) =>
    copies.filter(({ fighter }) => fighter === id),
  );
  expect(ARTHURS_LEGACY).toHaveLength(38);
  expect(decks.map((deck) => [deck.length, deck.filter(({ starting }) => starting).length])).toEqual(
    Array.from({ length: 6 }, () => [10, 1]),
  );
});
