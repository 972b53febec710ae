// Files that are within the limits and as costly to read as we could make them. Each is built when it is asked for.
import { deflateRawSync } from 'node:zlib';
import { strToU8, unzipSync, Zip, ZipPassThrough } from 'fflate';
import { range } from '../../machines/kit/lists';
import { manyMatches } from './matches';
import { cellXml, rowsXml, workbookOf } from '../support/workbook';

const MB = 1024 * 1024;
const fill = (piece: string, bytes = MB - 200) => piece.repeat(bytes / Buffer.byteLength(piece));
const each = (count: number, piece: (n: number) => string) => range(1, count).map(piece).join('');
const sheets = (count: number, xml: string) => Object.fromEntries(range(1, count).map((n) => [`S${n}`, xml]));
const ROSTER = rowsXml([
  ['Name', 'Cost'],
  ['Vex', 95],
]);

/** A workbook whose one sheet is this deflate stream, and claims to be 100 bytes. */
function withStream(packed: Uint8Array) {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [filename, bytes] of Object.entries(unzipSync(workbookOf({ Gang: ROSTER })))) {
    if (filename.includes('worksheets')) {
      const file: Parameters<Zip['add']>[0] = { filename, size: 100, crc: 0, compression: 8 };
      zip.add(file);
      file.ondata!(null, new Uint8Array(packed), true);
    } else {
      const file = new ZipPassThrough(filename);
      zip.add(file);
      file.push(bytes, true);
    }
  }
  zip.end();
  return Buffer.concat(pieces);
}

/** Deflate blocks that can be joined end to end, as each leaves the stream open. */
const openBlock = (text: string) => deflateRawSync(strToU8(text), { finishFlush: 3, level: 9 });
const repeated = (block: Buffer, bytes: number) => Buffer.alloc(bytes - (bytes % block.length), block);

const backup = (matches: string) => `{"format":"roundkeeper","version":3,"matches":[${matches}],"records":[]}`;
const game = (rest: string) => `{"name":"Go","players":[2,2],"wins":"highest",${rest}}`;

/** What each file must lead to, and how to make it. */
export const HARD_FILES: Record<string, readonly [outcome: string, make: () => string | Uint8Array]> = {
  'CSV: a cell of copies': ['more than 1000', () => `Name,Equipment\nVex,${fill('K x99;')}`],
  'CSV: a cell of blanks': ['Check 1 fighter', () => `Name,Equipment\nVex,${fill('-;')}`],
  'CSV: a row of commas': ['Check 1 fighter', () => `Name,Cost\nVex,5${fill(',')}`],
  'CSV: empty rows': ['Check 1 fighter', () => `Name,Cost\n${fill('\n')}Vex,5`],
  'CSV: open quotes': ['quotation mark', () => `Name,Cost\n"a,${fill('a"')}a`],
  'CSV: piled accents': ['longer than 60', () => `Name,Cost\na${fill('\u0301\u0323')},5`],
  'CSV: wide rows of totals': ['No fighters', () => `Name,Cost\n${fill(`Total${',a'.repeat(240)}\n`)}`],
  'CSV: the fullest roster': [
    'Check 200 fighters',
    () =>
      `Name,M,WS,Equipment,Note\n${each(200, (n) => `Vex ${n},5,3,${each(25, (m) => `Gun ${n} ${m};`)},${fill('Hurt his leg. ', 4500)}\n`)}`,
  ],
  'CSV: notes of short lines': [
    'Check 50 fighters',
    () => `Name,Note\n${each(50, (n) => `Vex ${n},"${fill('a\n', 19_000)}"\n`)}`,
  ],
  'lines: marks alone': ['Check 1 fighter', () => `Vex\n${fill('-\n')}`],
  'YakTribe: deep JSON': [
    'isn’t',
    () => `{"gangers":[{"name":"Vex","skills":{"a":${'['.repeat(5e5)}${']'.repeat(5e5)}}}]}`,
  ],
  'YakTribe: quantities': [
    'more than 5000',
    () => `{"gangers":[${each(199, () => '{"name":"V","equipment":[{"name":"K","qty":1000}]},')}{"name":"V"}]}`,
  ],
  'xlsx: far corners': [
    'Check 1 fighter',
    () => workbookOf({ Gang: ROSTER, ...sheets(10, `<row r="9999">${cellXml('ZZ9999', 'x')}</row>`) }),
  ],
  'xlsx: 10 GB unpacked': ['over 8 MB', () => withStream(repeated(openBlock(fill(' ', 8 * MB)), 10 * MB - 5000))],
  'xlsx: tiny blocks': ['damaged', () => withStream(repeated(openBlock(''), 10 * MB - 5000))],
  'xlsx: 100 full sheets': [
    'Check 1 fighter',
    () =>
      workbookOf(
        { Gang: ROSTER, ...sheets(99, fill(`<row>${'<c t="s"><v>0</v></c>'.repeat(200)}</row>`, 90_000)) },
        { sharedStrings: '<sst><si><t>word</t></si></sst>' },
      ),
  ],
  'xlsx: 100 rosters': [
    'Check 200 fighters',
    () =>
      workbookOf(sheets(100, rowsXml([['Name', 'Cost', 'Gear'], ...range(1, 200).map((n) => [`V${n}`, 5, 'K x25'])]))),
  ],
  'xlsx: 4,000 sheets': ['Check 1 fighter', () => workbookOf(sheets(4000, ROSTER))],
  'xlsx: shared strings': [
    'Check 1 fighter',
    () => workbookOf({ Gang: ROSTER }, { sharedStrings: `<sst>${fill('<si><t>ab</t></si>', 15.9 * MB)}</sst>` }),
  ],
  'xlsx: one string repeated': [
    'over 1 MB',
    () =>
      workbookOf(
        { Gang: fill('<row><c t="s"><v>0</v></c></row>', 7 * MB) },
        { sharedStrings: `<sst><si><t>${fill('a', 15 * MB)}</t></si></sst>` },
      ),
  ],
  'xlsx: escapes': [
    'too long',
    () =>
      workbookOf(sheets(100, '<row><c t="s"><v>0</v></c></row>'), {
        sharedStrings: `<sst><si><t>${fill('&lt;_x0041_')}</t></si></sst>`,
      }),
  ],
  'xlsx: deep XML': ['damaged', () => workbookOf({ Gang: fill('<a>', 7.9 * MB) }, { sharedStrings: fill('<a>', 1) })],
  'xlsx: attributes': [
    'empty',
    () => workbookOf({ Gang: `<row><c${each(750_000, (n) => ` a${n.toString(36)}=""`)}/></row>` }),
  ],
  'BGG: one play’s attributes': [
    'Ready to import',
    () =>
      `<plays><play id="1" date="2026-01-01"${each(300_000, (n) => ` a${n.toString(36)}=""`)}><item name="Go"/></play></plays>`,
  ],
  'BGG: empty plays': ['more than 30000', () => `<plays>${fill('<play/>', 19.9e6)}</plays>`],
  'History’s CSV: empty rows': ['more than 300000', () => `Match,Started,Game,Player,Result\n${fill('\n', 19.9e6)}`],
  'History’s CSV: a row of commas': ['over 200000', () => `Match,Started,Game,Player,Result\n${fill(',', 19.9e6)}`],
  'game: deep JSON': ['Nothing was changed', () => game(`"scores":${'['.repeat(32_000)}${']'.repeat(32_000)}`)],
  'game: deep formula': [
    'Nothing was changed',
    () => game(`"tiebreaks":["${'('.repeat(32_000)}1${')'.repeat(32_000)}"]`),
  ],
  'backup: deep JSON': ['nested too deeply', () => backup('['.repeat(24e6) + ']'.repeat(24e6))],
  'backup: empty objects': ['Nothing was changed', () => backup(`${'{},'.repeat(3_400_000)}{}`)],
  'backup: numbers': ['Nothing was changed', () => backup(`${'0.5,'.repeat(7_400_000)}0`)],
  'backup: one long text': ['damaged', () => backup(`"’${fill('a', 49.9e6)}"`)],
  'backup: bare matches': [
    'Nothing was changed',
    () => backup(`${each(900_000, (n) => `{"summary":{"id":"${n}"},"entries":[]},`)}0`),
  ],
  'backup: 100 real matches': ['Ready to import', () => manyMatches(100)],
  'backup: 4,000 real matches': ['Ready to import', () => manyMatches(4000)],
};
