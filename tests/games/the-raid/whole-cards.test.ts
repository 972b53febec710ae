import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { itemsListed } from '../../../machines/the-raid/gangs/fields';
import {
  Advancement,
  blankFighter,
  Characteristic,
  InjuryCode,
  Mark,
  RANKS,
} from '../../../machines/the-raid/gangs/fighter';
import { blankGang, type Gang } from '../../../machines/the-raid/gangs/gang';
import { withImport } from '../../../src/games/the-raid/library/roster/imported';
import { ranksOf } from '../../../src/games/the-raid/library/roster/ranks';
import { readRosterFile } from '../../../src/games/the-raid/library/roster/read';
import { rosterCsv } from '../../../src/games/the-raid/library/roster/write';
import { workbook } from '../../support/workbook';
import { profileOf } from './profile';

async function read(source: string | Uint8Array) {
  const result = await readRosterFile(typeof source === 'string' ? strToU8(source) : source);
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

const ROWS = [
  ['Name', 'Type', 'M', 'WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld', 'Cl', 'Wil', 'Int', 'Weapons', 'Wargear', 'Skills'],
  [
    'Vex',
    'Stimmer',
    '5"',
    '3+',
    '-',
    4,
    4,
    2,
    '4+',
    3,
    '7+',
    '5+',
    '6+',
    '10+',
    'Launcher (frag, krak), Knife x2',
    'Mesh',
    '-',
  ],
];

const pasted = ROWS.map((row) => row.join('\t')).join('\n');

test.each([
  ['pasted rows', pasted],
  ['typographic inches', pasted.replace('5"', '5”')],
  ['two apostrophes for inches', pasted.replace('5"', "5''")],
  ['a workbook', workbook(ROWS)],
])('a whole card is read from %s', async (_, source) => {
  const [vex] = (await read(source)).fighters;
  expect(profileOf(vex!)).toEqual({ m: 5, ws: 3, s: 4, t: 4, w: 2, i: 4, a: 3, ld: 7, cl: 5, wil: 6, int: 10 });
  expect(vex).toMatchObject({
    champion: true,
    skills: [],
    equipment: ['Launcher (frag, krak)', 'Knife', 'Knife', 'Mesh'],
  });
});

test.each([
  ['a far cell', workbook(ROWS, '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'), 'past row 9,999'],
  ['too much unpacked', workbook(ROWS, ' '.repeat(9 * 1024 * 1024)), 'over 8 MB'],
  ['its end missing', workbook(ROWS).slice(0, -60), 'damaged'],
])('a workbook with %s is refused', async (_, bytes, cause) => {
  await expect(read(bytes)).rejects.toThrow(cause);
});

test.each([
  ['Hybrid Acolyte Early Gen', ['champion']],
  ['Death-Maiden', ['champion']],
  ['Palanite Sergeant', ['champion']],
  ['Palanite Captain', ['leader']],
  ['Neophyte Hybrid Specialist', ['specialist']],
  ['Brute Handler', ['hangerOn']],
  ['Neophyte Hybrid', []],
])('a %s is %j', (type, ranks) => {
  expect(RANKS.filter((rank) => ranksOf(type)[rank])).toEqual(ranks);
});

test('a characteristic that is no plain number is left blank, and the preview says so', async () => {
  const { fighters, warnings } = await read('Name,M,WS,S,T,Specialist,Reputation\nSpawn,D6",4+*,3 (4),5,Heavy,high');
  expect(profileOf(fighters[0]!)).toEqual({ ws: 4, t: 5 });
  expect(warnings).toEqual([
    'The gang’s reputation “high” isn’t a whole number from 0 to 999. It was left out.',
    'Row 2: Movement “D6"” isn’t a whole number from 0 to 99. It was left out.',
    'Row 2: Strength “3 (4)” isn’t a whole number from 0 to 99. It was left out.',
    'Row 2: Specialist “Heavy” isn’t yes or no. It was left out.',
  ]);
});

test.each(['S', 'Str'])('a weapon’s %s column isn’t taken for the fighter’s Strength', async (heading) => {
  const { fighters } = await read(`Name,S,T,Weapon,${heading}\nVex,3,4,Boltgun,5`);
  expect(fighters[0]).toMatchObject({ strength: 3, equipment: ['Boltgun'] });
});

test('a YakTribe gang in debt comes in without its credits', async () => {
  const gang = await read('{"credits":"-35","gangers":[{"name":"Vex","intelligence":7}]}');
  expect([gang.credits, gang.fighters[0]!.intelligence]).toEqual([undefined, 7]);
  expect(gang.warnings).toEqual([expect.stringContaining('“-35”')]);
});

test('a gang’s CSV imports back whole', async () => {
  const name = fc.constantFrom(
    'Vex',
    'Total',
    '=1+1',
    '-Axe',
    '“Mad” Dö',
    'Frag, krak',
    'Frag x2',
    'A; B',
    '5" blade',
    '12',
    'Gun: big',
  );
  const names = fc.array(name, { maxLength: 3 });
  const figure = fc.option(fc.integer({ min: 1, max: 10 }));
  const fighter = fc.record({
    name,
    type: fc.constantFrom('', 'Leader', 'Sister'),
    cost: figure,
    xp: fc.integer({ min: -9, max: 40 }),
    note: fc.constantFrom('', 'Owes 5, or so', 'One line\nAnother'),
    skills: names,
    equipment: names,
    injuries: fc.array(fc.oneof(name, fc.constantFrom(...InjuryCode.options)), { maxLength: 3 }),
    advancements: fc.array(fc.constantFrom(...Advancement.options), { maxLength: 3 }),
    ...Object.fromEntries(Characteristic.options.map((each) => [each, figure])),
    ...Object.fromEntries([...RANKS, ...Mark.options].map((each) => [each, fc.boolean()])),
  });
  const holdings = fc.record({
    name,
    type: name,
    credits: fc.integer({ min: -2000, max: 2000 }),
    reputation: fc.nat(20),
    stash: names,
    turf: names,
    prices: fc.dictionary(name, fc.integer({ min: 1, max: 200 }), { noNullPrototype: true }),
  });
  const copyPrices = fc.array(fc.option(fc.integer({ min: 1, max: 200 }), { freq: 2 }), {
    minLength: 12,
    maxLength: 12,
  });
  /** The last prices paid are left out, as the file gives the copies' own in their place. */
  const shown = ({ fighters, items, prices, ...gang }: Gang) => ({
    ...gang,
    fighters: fighters.map((each) => ({ ...each, id: '' })),
    items: items.map(({ name: its, price, holder }) => [its, price, fighters.findIndex(({ id }) => id === holder)]),
    prices: Object.entries(prices ?? {}).filter(([its]) => !items.some((item) => item.name === its)),
  });
  await fc.assert(
    fc.asyncProperty(
      holdings,
      fc.array(fighter, { minLength: 1, maxLength: 3 }),
      copyPrices,
      async (own, cards, paid) => {
        const fighters = cards.map((card, place) => ({ ...blankFighter(`f${place}`, ''), ...card }));
        const listed = { ...blankGang('g', ''), ...own, fighters };
        const gang = {
          ...listed,
          items: itemsListed(listed, 'g').map((item, place) => ({ ...item, price: paid[place]! })),
        };
        const imported = await read(rosterCsv(gang));
        expect(shown(withImport(blankGang('g', imported.name!), imported))).toEqual(shown(gang));
      },
    ),
    { seed: 14, numRuns: 100 },
  );
});

test('a gang’s CSV keeps its debts and each copy’s price, and gives injuries by name', async () => {
  const vex = { ...blankFighter('vex', 'Vex'), xp: -3, equipment: ['Autogun'], injuries: ['eye-injury', 'Bad knee'] };
  const items = [
    { id: 'first', name: 'Autogun', price: 15, holder: 'vex' },
    { id: 'second', name: 'Autogun', price: 5, holder: null },
  ];
  const csv = rosterCsv({ ...blankGang('g', 'Rats'), credits: -20, stash: ['Autogun'], items, fighters: [vex] });
  expect(csv).toContain('Eye Injury; Bad knee');
  const imported = await read(csv);
  expect(imported.warnings).toEqual([]);
  expect(withImport(blankGang('h', 'Rats'), imported)).toMatchObject({
    credits: -20,
    items: [{ price: 5, holder: null }, { price: 15 }],
    fighters: [{ xp: -3, injuries: ['eye-injury', 'Bad knee'] }],
  });
});

test.each(['-1250', '−1250', '-1,250', '-1 250', '-1250.0', '-1250 cr', '(1250)', '1250-'])(
  '%s credits are a debt',
  async (cell) => {
    expect((await read(`Name;Stash credits\nVex;${cell}`)).credits).toBe(-1250);
  },
);

test('a debt that could be a decimal is refused', async () => {
  await expect(read('Name;Stash credits\nVex;-1.250')).rejects.toThrow('could be 1250 or a decimal');
});
