import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadShelf } from '../../machines/own';
import { search, type Searchable } from '../../src/screens/search/matching';

const OTHERS = ['Belote coinchée', 'Mølkky', 'Straße', 'Liar’s Dice', '麻雀大会', 'Дурак', '???'];
const games: Searchable[] = [
  ...[...(await loadShelf()).values()].map(({ name }) => ({ title: name })),
  ...OTHERS.map((title) => ({ title })),
  { title: 'The Raid', keywords: 'Necromunda battles and gangs' },
];
const found = (query: string, among = games) => search(among, query).map(({ title }) => title);

test('every game is found first by its words, in any order, case and punctuation', () => {
  const typed = fc.constantFrom(...games.filter(({ title }) => title !== '???')).chain(({ title }) => {
    const words = title.split(' ');
    const order = fc.shuffledSubarray(words, { minLength: words.length });
    return fc.tuple(fc.constant(title), order, fc.constantFrom(' ', '-', ', ', '  '), fc.boolean());
  });
  fc.assert(
    fc.property(typed, ([title, words, between, isUpper]) => {
      const query = words.join(between);
      expect(found(isUpper ? query.toUpperCase() : query.toLowerCase())[0]).toBe(title);
    }),
    { seed: 20270103, numRuns: 300 },
  );
});

test('no game drops out while its name is being typed', () => {
  for (const { title } of games)
    for (let end = 1; end <= title.length; end++) expect(found(title.slice(0, end))).toContain(title);
});

test.each([
  ['sushigo', ['Sushi Go!']],
  ['flip7', ['Flip 7']],
  ['wonders', ['7 Wonders', '7 Wonders Duel']],
  ['coinchee', ['Belote coinchée']],
  ['Azúl', ['Azul']],
  ['molkky', ['Mølkky']],
  ['strasse', ['Straße']],
  ["liar's", ['Liar’s Dice']],
  ['雀', ['麻雀大会']],
  ['settlers of catan', ['Catan']],
  ['necro', ['The Raid']],
  ['w', ['7 Wonders', '7 Wonders Duel', 'Wingspan', 'Wizard']],
  ['rummy', []],
])('“%s” finds %j', (query, titles) => expect(found(query)).toEqual(titles));

test('recent games come first', () => {
  const played: Record<string, number> = { Wizard: 2, Wingspan: 1 };
  const among = games.map((game) => ({ ...game, playedAt: played[game.title] }));
  expect(found('w', among)).toEqual(['Wizard', 'Wingspan', '7 Wonders', '7 Wonders Duel']);
});
