import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import { blankGang, Gang } from '../../../machines/the-raid/gangs/gang';
import { withImport } from '../../../src/games/the-raid/library/roster/imported';
import { readRosterFile } from '../../../src/games/the-raid/library/roster/read';

const fixture = (name: string) => readFileSync(new URL(`../../cases/${name}`, import.meta.url), 'utf8');
const CSV = fixture('sump-rats.csv');
const JSON_TEXT = fixture('sump-rats.yaktribe.json');

const readRoster = (source: string | Uint8Array) => readRosterFile(Buffer.from(source));

async function read(source: string | Uint8Array) {
  const result = await readRoster(source);
  if (!result.ok) throw new Error(result.error);
  return result.value;
}
const fighters = async (source: string | Uint8Array) =>
  (await read(source)).fighters.map((one) => ({ ...one, id: '', stated: {} }));
const delimited = (mark: string) => CSV.replace(/"[^"]*"|,/g, (found) => (found === ',' ? mark : found));
const eachRow = (change: (cells: string[]) => string[]) =>
  delimited('\t')
    .trim()
    .split('\n')
    .map((row) => change(row.split('\t')).join('\t'))
    .join('\n');

test.each<[string, string | Uint8Array]>([
  ['semicolons', delimited(';')],
  ['tabs', delimited('\t')],
  ['spaces after commas', delimited(', ')],
  ['reversed columns', eachRow((cells) => cells.toReversed())],
  ['extra columns', eachRow((cells) => ['', ...cells, 'Painted'])],
  ['other headings', CSV.replace(/.*/, 'FIGHTER NAME,type,Cost (cr),wounds,Str,Toughness,Experience,STATUS')],
  ['a title and empty rows', `Sump Rats, week 3\n\n,,,\n${CSV.replaceAll('\n', '\n,,,,,,,\n\n')}`],
  ['a total', `${CSV}Total,,1530,,,,,`],
  ['a repeated header', CSV + CSV.split('\n')[0]],
  ['a BOM', Buffer.from(`\ufeff${CSV}`)],
  ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16()],
  ['a pasted BOM and Ctrl-Z', `\ufeff${CSV}\x1a`],
  ['direction marks', CSV.replace(/\n(?=\w)/g, '\n\u202e')],
  ...[
    'Total fighters: 4',
    'Gang Rating,,1530',
    '4 fighters,,1530',
    ',,1530,,,,',
    'Exported from my sheet',
    'Page 1 of 1',
  ].map((footer): [string, string] => [`the footer “${footer}”`, CSV + footer]),
  ['Windows-1252', Buffer.from(CSV.replace('’', '\x92'), 'latin1')],
  ['CRLF', CSV.replaceAll('\n', '\r\n')],
  ['CR', CSV.replaceAll('\n', '\r')],
  ['units and decimals', CSV.replace('195', '195 cr').replace('35', '35.00').replace('"1,250"', '1 250 credits')],
  ['an exponent', CSV.replace('195', '1.95E+02')],
  ['YakTribe', JSON_TEXT],
  ['YakTribe copied from a chat', `My gang:\n\`\`\`json\n${JSON_TEXT}\n\`\`\``],
  [
    'YakTribe without the wrapper, with real numbers',
    JSON.stringify(JSON.parse(JSON_TEXT).gang).replace(/"(\d+)"/g, '$1'),
  ],
])('%s gives the same fighters as the clean file', async (_, source) => {
  expect(await fighters(source)).toEqual(await fighters(CSV));
});

test.each<[string, object]>([
  ['Vex', { name: 'Vex', type: '', cost: null }],
  ['Ganger 2', { name: 'Ganger 2', cost: null }],
  ['Unit 731', { name: 'Unit 731', cost: null }],
  ['Vex 95', { name: 'Vex', cost: 95 }],
  ['Ganger 2 125cr', { name: 'Ganger 2', cost: 125 }],
  ['Vex 1,250 cr', { name: 'Vex', cost: 1250 }],
  ['Vex, Leader, 1,250', { name: 'Vex', leader: true, cost: 1250 }],
  ['1. Nesh-Ka (Road Captain) - 95 credits', { name: 'Nesh-Ka', type: 'Road Captain', leader: true, cost: 95 }],
  [
    'Champion: Vex, W2, T4, 6 XP, in recovery',
    { name: 'Vex', champion: true, wounds: 2, toughness: 4, xp: 6, recovery: true },
  ],
  ['Vex\t95\tAmmo-jack', { name: 'Vex', cost: 95, hangerOn: true }],
  ['"Mad" Vex;Ganger;95', { name: '"Mad" Vex', type: 'Ganger', cost: 95 }],
  ['"Mad" Donna', { name: '"Mad" Donna' }],
  ['"Mad" Donna, "Gang Queen", 245', { name: '"Mad" Donna', type: 'Gang Queen', cost: 245 }],
  ['"Mad" Donna "the Knife", Ganger', { name: '"Mad" Donna "the Knife"', type: 'Ganger' }],
  ['Type,Name\nJuve,"Mad" Donna', { name: '"Mad" Donna', type: 'Juve' }],
  ['Name,Cost\n"""Mad"" Donna",95', { name: '"Mad" Donna', cost: 95 }],
  ['Vex, 95\nTotal credits: 95', { name: 'Vex' }],
  ['Total Eclipse, Ganger', { name: 'Total Eclipse' }],
  ['Count Orlok, 95', { name: 'Count Orlok' }],
  ['<b>Vex</b>, Ganger', { name: '<b>Vex</b>' }],
])('the line %s', async (line, fighter) => {
  expect((await read(line)).fighters).toMatchObject([fighter]);
});

test.each<[string | Uint8Array, string]>([
  ['Name,Cost\n\nVex,1.250', 'Row 3: Cost “1.250” could be 1250 or a decimal'],
  ['Name,Cost\nVex,9.5', 'Row 2: Cost “9.5” isn’t a whole number'],
  ['Name,Cost\nVex,-5', 'Row 2: Cost “-5” isn’t a whole number'],
  ['Name,Cost,XP\nVex,1,250,', 'Row 2 has more cells than the header'],
  ['Name,Cost\n,95', 'Row 2 has no fighter’s name'],
  ['Name,Cost\n"Vex,95\nPip,35', 'Row 2 has a quotation mark'],
  ['Name,Cost,Cost\nVex,1,2', 'Row 1 has two “Cost” columns'],
  ['Type,Cost\nJuve,35', 'Row 1 looks like the header, but has no Name column'],
  ['Name,Leader\nVex,maybe', 'Row 2: Leader “maybe” isn’t yes or no'],
  ['Gang,Name\nRats,Vex\nCats,Pip', 'Row 3 is of another gang'],
  ['Pip\nVex\t95\t2', 'Row 2 has several numbers'],
  ['Ganger 1,120', 'Row 1: “1,120” could be one number or two'],
  ['Name,Cost', 'No fighters'],
  [' \n', 'empty'],
  ['<?xml version="1.0"?><gang><gangers/></gang>', 'edition before 2017'],
  [JSON_TEXT.slice(0, 99), 'cut short'],
  [JSON_TEXT.slice(30), 'part of a JSON export'],
  ['{"matches": []}', 'isn’t a YakTribe gang'],
  ['{"gangers": [{"name": "Vex"}], "stash": [{"name": "Axe", "qty": 1e9}]}', 'The Stash, entry 1: the quantity'],
  [Buffer.from('PK\x03\x04'), 'save as CSV'],
  [Buffer.from(CSV, 'utf16le'), 'save as CSV in UTF-8'],
  [Buffer.from([0xff, 0xfe, 0, 0, 0x56, 0, 0, 0]), 'save as CSV in UTF-8'],
  ['https://example.com/underhive/gang/rats.123/', 'web address'],
  ['example.com/gang/123\n', 'web address'],
  ['<?xml version="1.0"?><roster name="Rats" battleScribeVersion="2.03"/>', 'BattleScribe'],
  [Buffer.from(`PK\x03\x04${'\0'.repeat(26)}Rats.ros\x01`), 'BattleScribe'],
  ['++ Gang (Escher) [995 credits] ++\nVex [245 credits]', 'BattleScribe'],
  ['Name,Cost\n\u2800\u200d,95', 'Row 2 has no fighter’s name'],
  [new Uint8Array(1024 * 1024 + 1), 'over 1 MB'],
  ['Vex\n'.repeat(201), 'more than 200 fighters'],
  [`Name\n${'Vex\n'.repeat(201)}`, 'more than 200 fighters'],
])('refusal %# names its cause', async (source, cause) => {
  expect(await readRoster(source)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});

test('200 fighters are taken', async () => {
  expect((await read('Vex\n'.repeat(200))).fighters).toHaveLength(200);
});

test('guesses and unknown statuses are told', async () => {
  expect((await read('Name,Type,Status\nVex,Overboss,Missing')).warnings).toEqual([
    expect.stringContaining('Row 2: Vex has the unknown status “Missing”'),
    'Leader, guessed from the type: Vex.',
  ]);
  expect((await read('Vex 95')).warnings).toEqual(['Row 1: 95 was taken as the cost of Vex.']);
});

test('a damaged roster gives a refusal or a gang that can be stored', async () => {
  const damage = fc.tuple(
    fc.constantFrom(CSV, JSON_TEXT, 'Vex (Leader) - 95 cr\nPip, 35'),
    fc.nat(600),
    fc.nat(30),
    fc.string(),
  );
  const holds = async ([text, at, cut, junk]: [string, number, number, string]) => {
    const result = await readRoster(text.slice(0, at % text.length) + junk + text.slice((at % text.length) + cut));
    return result.ok ? v.is(Gang, withImport(blankGang('g', 'Rats'), result.value)) : result.error.length > 0;
  };
  expect((await fc.check(fc.asyncProperty(damage, holds), { seed: 3, numRuns: 300 })).counterexample).toBeNull();
});

describe('into a saved gang', async () => {
  const vex = { ...blankFighter('v', 'Vex'), xp: 7, champion: true, recovery: true };
  const gang = { ...blankGang('g', 'Rats'), credits: 40, fighters: [vex, { ...blankFighter('p', 'Pip'), dead: true }] };
  const imported = await read('Vex, 120\nPip, 35');

  test('a namesake keeps what the roster leaves out, and a recruit may take a dead fighter’s name', () => {
    expect(withImport(gang, imported)).toMatchObject({
      credits: 40,
      fighters: [
        { ...vex, cost: 120 },
        { id: 'p', dead: true },
        { name: 'Pip', cost: 35, dead: false },
      ],
    });
  });

  test('a namesake takes the ranks of a new type, and keeps its own where the type is the same or suggests none', async () => {
    const typed = { ...gang, fighters: [{ ...vex, type: 'Greenhorn' }] };
    const ranksAfter = async (line: string) => withImport(typed, await read(line)).fighters[0];
    expect(await ranksAfter('Vex, Gang Queen')).toMatchObject({ leader: true, champion: false });
    expect(await ranksAfter('Vex, Greenhorn')).toMatchObject({ juve: false, champion: true });
    expect(await ranksAfter('Vex, Sister')).toMatchObject({ type: 'Sister', champion: true });
  });

  test('a repeated write changes nothing more', () => {
    expect(withImport(withImport(gang, imported), imported)).toEqual(withImport(gang, imported));
  });
});
