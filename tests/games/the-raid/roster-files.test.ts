import fc from 'fast-check';
import { strToU8, unzipSync, Zip, ZipDeflate } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readRosterFile } from '../../../src/games/the-raid/library/roster/read';
import { mutateBytes } from '../../support/mutate';
import { picker } from '../../support/play';
import { cellXml, rowsXml, understated, workbook, workbookOf } from '../../support/workbook';

async function read(source: string | Uint8Array) {
  const result = await readRosterFile(typeof source === 'string' ? strToU8(source) : source);
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

const PROSE =
  'He fought in the last battle and took the crate from the old station, then went back to the rest of them';

describe('text', async () => {
  test('UTF-8 beside English prose keeps its accents, a Greenhorn is a Juve, and a note keeps its spaces', async () => {
    const csv = `Name,Type,Notes\nZoë,Leader,"${PROSE}"\nBrick,Greenhorn,"Shouted, ""run"", then hid"\n`;
    expect((await read(csv)).fighters).toMatchObject([
      { name: 'Zoë', note: PROSE },
      { name: 'Brick', juve: true, note: 'Shouted, "run", then hid' },
    ]);
  });

  test('a name keeps its accents in each of the usual encodings, with or without prose', async () => {
    const name = fc.constantFrom('Zoë', 'Ørn', 'André', 'Müller', 'Señor Ñu', 'Çelik', 'Åsa', 'Weiß', 'Éloïse');
    const encoded = fc.constantFrom<(text: string) => Buffer>(
      (text) => Buffer.from(text),
      (text) => Buffer.from(`\ufeff${text}`),
      (text) => Buffer.from(text, 'latin1'),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    );
    const holds = fc.asyncProperty(name, fc.nat(3), encoded, async (accented, notes, encode) => {
      const { fighters } = await read(encode(`Name,Note\n${`Vex,"${PROSE}"\n`.repeat(notes)}${accented},\n`));
      expect(fighters.at(-1)!.name).toBe(accented);
    });
    await fc.assert(holds, { seed: 5, numRuns: 150 });
  });

  test.each([
    ['windows-1251', 'Наташа', 'Потеряла глаз в бою и теперь ищет мести'],
    ['windows-1253', 'Γιώργος', 'Έχασε το μάτι του στη μάχη και ζητά εκδίκηση'],
    ['windows-1254', 'Çağrı', 'Savaşta gözünü kaybetti ve şimdi intikam arıyor'],
  ])('a roster in %s keeps its letters', async (encoding, name, note) => {
    const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    const bytes = Uint8Array.from(`Name,Note\n${name},${note}\n`, (letter) => letters.indexOf(letter));
    expect((await read(bytes)).fighters).toMatchObject([{ name, note }]);
  });

  test('a roster in Shift JIS keeps its letters', async () => {
    const [name, note] = ['82b382ad82e7', '90ed82a282c595d096da82f08eb882c182bd'].map((hex) => Buffer.from(hex, 'hex'));
    const bytes = Buffer.concat([Buffer.from('Name,Note\n'), name!, Buffer.from(','), note!]);
    expect((await read(bytes)).fighters).toMatchObject([{ name: 'さくら', note: '戦いで片目を失った' }]);
  });

  test('the first accent may come late in a long file', async () => {
    expect((await read(`Name,Cost\n${',,,,,,,,,\n'.repeat(30_000)}Zoë,5`)).fighters).toMatchObject([{ name: 'Zoë' }]);
  });

  test('a spreadsheet’s error in a CSV is named, and is nobody’s name', async () => {
    expect(await read('Name,Type,Cost\nVex,#N/A,#REF!')).toMatchObject({
      fighters: [{ type: '', cost: null }],
      warnings: [expect.stringContaining('Cell B2 (Type)'), expect.stringContaining('Cell C2 (Cost)')],
    });
    await expect(read('Name,Cost\n#REF!,5')).rejects.toThrow('Cell A2 (Name) has the error “#REF!”');
  });

  test.each([
    ['a cell of copies', `Name,Equipment\nVex,${'K x99;'.repeat(170_000)}`, 'Row 2: Equipment has more than 1000'],
    ['many rows of copies', `Name,Gear\n${`Vex,${'K x99;'.repeat(10)}\n`.repeat(20)}`, 'more than 5000 skills'],
    ['counted Advancements', `Name,Advancements\nVex,${'99;'.repeat(900)}`, 'Advancements has more than 1000'],
    ['copies of a long name', `Name,Equipment\nVex,${'K'.repeat(900)} x99`, 'longer than 200 characters'],
    ['a long note', `Name,Note\nVex,${'a '.repeat(20_000)}`, 'Row 2: the note is longer'],
    ['a wide row', `Name,Cost\nVex,5${',a'.repeat(300)}`, 'Row 2 has more than 250 filled cells'],
  ])('%s is refused with the limit', async (_, csv, cause) => {
    await expect(read(csv)).rejects.toThrow(cause);
  });
});

const JUVES =
  `Bonepicker, Bully, Greenhorn, Initiate, Little Sister, Palanite Rookie, Prospector Digger, Run'Taani Dust Runner,
  Shadow, Subtek, Zealot, Forge-Born, Neotek, Psy-Gheist, Tarh’noki Dust Rider, Wrecker, Wyld Runner`.split(/,\s+/);
const CHAMPIONS = ['Cutter', 'Disciple', "Naku'taari Watcher", 'Underboss', 'Witch', "Wy'tari Stormcaller"];

test.each([
  ...JUVES.map((type) => [type, 'juve']),
  ...CHAMPIONS.map((type) => [type, 'champion']),
  ['Master of Shadow', 'leader'],
  ['Dome Runner', 'hangerOn'],
])('a %s is a %s and nothing else, and the preview says that it is a guess', async (type, rank) => {
  const { fighters, warnings } = await read(`Name,Type\nVex,${type}`);
  const none = { leader: false, champion: false, specialist: false, juve: false, hangerOn: false };
  expect(fighters).toMatchObject([{ ...none, [rank]: true }]);
  expect(warnings).toEqual([expect.stringContaining('guessed from the type: Vex.')]);
});

describe('a workbook', async () => {
  const ROSTER = rowsXml([
    ['Name', 'Cost'],
    ['Vex', 95],
  ]);
  const VEX = [{ name: 'Vex', cost: 95 }];
  const corner = (address: string) => `<row r="${address.replace(/\D+/, '')}">${cellXml(address, 'x')}</row>`;
  const FIGURES = '<row><c><v>1</v></c><c><v>2</v></c></row>';

  test.each([',', ';'])('with a whole line of a CSV in each cell is read as that CSV (%s)', async (delimiter) => {
    const lines = ['Name Cost XP', 'Vex 95 3'].map((line) => [line.replaceAll(' ', delimiter)]);
    expect((await read(workbook(lines))).fighters).toMatchObject([{ name: 'Vex', cost: 95, xp: 3 }]);
  });

  test.each([
    ['an error', 't="e"><f>1/0</f><v>#DIV/0!</v>', 'Cell B2 (Cost) has the error “#DIV/0!”. It was left out.'],
    ['a formula with no result', '><f>SUM(D2:E2)</f><v/>', 'Cell B2 (Cost) has a formula that was never worked out'],
  ])('names a cell with %s', async (_, xml, warning) => {
    const bytes = workbook([
      ['Name', 'Cost', 'XP'],
      ['Vex', { xml }, 3],
    ]);
    expect(await read(bytes)).toMatchObject({
      fighters: [{ cost: null, xp: 3 }],
      warnings: [expect.stringContaining(warning)],
    });
  });

  test('gives shared, styled and escaped text, results of formulas, ticks and dates', async () => {
    const rows = rowsXml([
      ['Name', 'Cost', 'Dead', 'Note', 'Type', 'Skills'],
      [
        { xml: 't="s"><v>1</v>' },
        { xml: 's="0"><f>1.1*100</f><v>110.00000000000001</v>' },
        { xml: 't="b"><v>1</v>' },
        { xml: 's="1"><v>46023</v>' },
        { xml: 't="str"><f>""</f><v></v>' },
        'Spring_x000D_\nUp',
      ],
    ]);
    const sharedStrings =
      '<x:sst><x:si/><x:si><x:r><x:t>Vex</x:t></x:r><x:r><x:t> &amp; Zo&#235; &#x1F400;</x:t></x:r><x:rPh><x:t>no</x:t></x:rPh></x:si></x:sst>';
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0&quot; credits&quot;;[Red]Standard"/></numFmts>
      <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>`;
    expect(await read(workbookOf({ Gang: rows }, { sharedStrings, styles }))).toMatchObject({
      fighters: [
        { name: 'Vex & Zoë 🐀', cost: 110, dead: true, note: '2026-01-01', type: '', skills: ['Spring', 'Up'] },
      ],
      warnings: [],
    });
  });

  test('is read when its sizes follow its files, as some programs write them', async () => {
    const pieces: Uint8Array[] = [];
    const zip = new Zip((_, piece) => pieces.push(piece));
    for (const [path, bytes] of Object.entries(unzipSync(workbookOf({ Gang: ROSTER }))).toReversed()) {
      const file = new ZipDeflate(path);
      zip.add(file);
      file.push(bytes, true);
    }
    zip.end();
    expect((await read(Buffer.concat(pieces))).fighters).toMatchObject(VEX);
  });

  test.each<[string, Record<string, string>]>([
    ['far corners', Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`S${n}`, corner('ZZ9999')]))],
    ['the last cell of all', { Other: corner('XFD1048576') }],
    ['30,000 rows', { Other: FIGURES.repeat(30_000) }],
    ['more than may be unpacked', { Other: FIGURES.repeat(300_000) }],
    ['a long list of names', { Other: rowsXml([['Name', 'Cost'], ...Array.from({ length: 500 }, () => ['Gun', 5])]) }],
    ['broken XML', { Other: '<row><c></row' }],
  ])('gives its roster beside a sheet with %s', async (_, others) => {
    const { fighters, warnings } = await read(workbookOf({ ...others, Gang: ROSTER }));
    expect(fighters).toMatchObject(VEX);
    expect(warnings).toEqual(['Only the sheet “Gang” was read.']);
  });

  test('gives its roster when a stray cell lies far from it', async () => {
    expect(await read(workbookOf({ Gang: ROSTER + corner('XFD1048576') }))).toMatchObject({
      fighters: VEX,
      warnings: ['Cell XFD1048576 was left out, as its column has no heading.'],
    });
  });

  const padded = workbookOf({ Gang: ROSTER + ' '.repeat(9 * 1024 * 1024) });
  const repeated = `<row><c t="s"><v>0</v></c></row>`.repeat(100);
  test.each([
    ['too much to unpack', padded, 'over 8 MB'],
    ['too much to unpack, though it claims less', understated(padded), 'over 8 MB'],
    [
      'one long text in many cells',
      workbookOf({ Gang: ROSTER + repeated }, { sharedStrings: `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>` }),
      'over 1 MB',
    ],
    ['its end missing', workbookOf({ Gang: ROSTER }).slice(0, -60), 'damaged'],
    ['no cell', workbookOf({ Gang: '' }), 'empty'],
  ])('with %s is refused', async (_, bytes, cause) => {
    await expect(read(bytes)).rejects.toThrow(cause);
  });

  test('that is mutated gives a roster or a refusal', async () => {
    const bytes = Buffer.from(workbookOf({ Gang: ROSTER }));
    const outcomes = Array.from({ length: 300 }, (_, seed) => readRosterFile(mutateBytes(bytes, picker(seed + 1))));
    expect(new Set((await Promise.all(outcomes)).map(({ ok }) => ok))).toEqual(new Set([true, false]));
  });
});
