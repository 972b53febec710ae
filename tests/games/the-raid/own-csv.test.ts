// The law: whatever a gang holds, its own CSV reads back the same.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, harmless } from '../../../machines/kit/names';
import { itemsListed } from '../../../machines/the-raid/gangs/fields';
import { Advancement, blankFighter, InjuryCode, Mark, RANKS } from '../../../machines/the-raid/gangs/fighter';
import { blankGang, type Gang } from '../../../machines/the-raid/gangs/gang';
import { Characteristic } from '../../../machines/the-raid';
import { readAnyFile, roundkeeperFiles } from '../../../src/backup/readers';
import { gameReaders } from '../../../src/games/registry';
import { withImport, type ImportedRoster } from '../../../src/games/the-raid/library/roster/imported';
import { rosterReader } from '../../../src/games/the-raid/library/roster/reader';
import { rosterCsv } from '../../../src/games/the-raid/library/roster/write';

/** Whatever means something to a CSV, a spreadsheet or one of the other kinds of file. */
const PIECES = [
  `,;|"'=+-@#?()[]{}:.\\ \t\u00a0\u200b\u00ad\ufeff\x01\x1a`.split(''),
  ['Vex', 'Zoë', '羊', '🐀', '  ', '""', ', "', '"Mad" D', '12', '1,250', ' x2', '3x ', ': 15', 'May 1', 'true'],
  ['None', 'n/a', 'Total', 'Name', 'Leader', '#REF!', 'sep=;', 'www.a.b/c', '<?xml', '%PDF', 'battleScribeVersion'],
  ['++ b ++', '```', '{"gangers": []}', '{"wins": 1, "players": 2}', '"format": "roundkeeper", "matches": ['],
].flat();
const joined = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(''));
const typed = joined(PIECES, 3).map((text) => cleanName(text.slice(0, 60)));
const name = typed.filter(Boolean);
const names = fc.array(name, { maxLength: 3 });
const line = fc.oneof(joined(PIECES, 4), fc.constantFrom('++ b ++', '```', 'Name\tCost', 'm;'.repeat(60)));
const note = fc.array(line, { maxLength: 4 }).map((lines) => harmless(lines.join('\n')).trim());
/** Battles can take a figure past what its field lets a player type. */
const figure = fc.option(fc.oneof(fc.nat(10), fc.nat(20_000)));
const balance = fc.oneof(fc.integer({ min: -2000, max: 2000 }), fc.nat(2_000_000));

const card = fc.record({
  name,
  type: typed,
  cost: figure,
  xp: balance,
  note,
  skills: names,
  equipment: names,
  injuries: fc.array(fc.oneof(name, fc.constantFrom(...InjuryCode.options)), { maxLength: 3 }),
  advancements: fc.array(fc.constantFrom(...Advancement.options), { maxLength: 3 }),
  ...Object.fromEntries(Characteristic.options.map((each) => [each, figure])),
  ...Object.fromEntries([...RANKS, ...Mark.options].map((each) => [each, fc.boolean()])),
});
const price = fc.integer({ min: 1, max: 200 });
const anyGang = fc
  .record({
    name,
    type: typed,
    credits: balance,
    reputation: fc.nat(2000),
    stash: names,
    turf: names,
    prices: fc.dictionary(name, price, { noNullPrototype: true, maxKeys: 3 }),
    cards: fc.array(card, { minLength: 1, maxLength: 3 }),
    paid: fc.array(fc.option(price, { freq: 2 }), { minLength: 12, maxLength: 12 }),
  })
  .map(({ cards, paid, ...own }): Gang => {
    const fighters = cards.map((each, place) => ({ ...blankFighter(`f${place}`, ''), ...each }));
    const listed = { ...blankGang('g', ''), ...own, fighters };
    return { ...listed, items: itemsListed(listed, 'g').map((item, place) => ({ ...item, price: paid[place]! })) };
  });

/** The last prices paid are left out, as the file gives the copies' own in their place. */
const shown = ({ fighters, items, prices, ...gang }: Gang) => ({
  ...gang,
  fighters: fighters.map((each) => ({ ...each, id: '' })),
  items: items.map(({ name: its, price: paid, holder }) => [its, paid, fighters.findIndex(({ id }) => id === holder)]),
  prices: Object.entries(prices ?? {}).filter(([its]) => !items.some((item) => item.name === its)),
});

/** Through Import's choice of a reader too, as a note may look like any other file. */
async function expectReadBack(gang: Gang) {
  let imported: ImportedRoster | undefined;
  const own = rosterReader((roster) => (imported = roster));
  const readers = [roundkeeperFiles, ...(await gameReaders()).map((each) => (each.id === own.id ? own : each))];
  const read = await readAnyFile(new File([rosterCsv(gang)], 'gang.csv'), readers);
  if (!read.ok) throw new Error(read.error);
  if ('show' in read.value.found) read.value.found.show();
  expect(shown(withImport(blankGang('g', imported!.name!), imported!))).toEqual(shown(gang));
}

test('any gang’s own CSV reads back the same', async () => {
  await fc.assert(fc.asyncProperty(anyGang, expectReadBack), {
    seed: 14,
    numRuns: Number(process.env.FUZZ_RUNS ?? 300),
  });
});

test.each([
  ['a note with the line “++ b ++”', 1, 'a\n++ b ++\nc'],
  ['200 fighters whose notes have 30 lines each', 200, 'Hurt\n'.repeat(30).trim()],
])('a gang with %s reads back', async (_, count, text) => {
  const fighters = Array.from({ length: count }, (__, n) => ({ ...blankFighter(`f${n}`, `Vex ${n}`), note: text }));
  await expectReadBack({ ...blankGang('g', 'Rats'), prices: {}, fighters });
});
