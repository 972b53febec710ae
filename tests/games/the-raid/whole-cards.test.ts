import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { blankFighter, RANKS } from '../../../machines/the-raid/gangs/fighter';
import { blankGang } from '../../../machines/the-raid/gangs/gang';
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
