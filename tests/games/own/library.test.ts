import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { SHELF } from '../../../machines/own/shelf';
import { ADD_PAGE } from '../../../src/games/own/ids';
import { BLANK } from '../../../src/games/own/library/draft';
import { pastedLink } from '../../../src/games/own/library/pasting';
import { fileOf, linkTo, readFile, readLink, sizeProblem, TOO_LARGE } from '../../../src/games/own/library/sharing';

const PLAIN = { ...BLANK, name: 'Plain' };

function partOf(link: () => string) {
  vi.stubGlobal('location', { href: 'http://localhost/app/#/history' });
  const part = new URL(link()).hash.slice(ADD_PAGE.length);
  vi.unstubAllGlobals();
  return part;
}

test('a game comes back whole from its file and from its link', async () => {
  const definition = { ...PLAIN, name: 'Who’s “next”? Öl & 50% #1' };
  const whole = { ok: true, value: { id: 'abc-1', definition } };
  expect(readFile(await fileOf('abc-1', definition).text())).toEqual(whole);
  const part = partOf(() => linkTo('abc-1', definition));
  expect(readLink(part)).toEqual(whole);
  expect(readLink(part.slice(0, -2))).toEqual({ ok: false, error: expect.stringContaining('cut short') });
});

test('a file can’t take the id of a ready kind', () => {
  const read = readFile(JSON.stringify({ ...PLAIN, id: 'ready-life' }));
  expect(read).toEqual({ ok: true, value: { id: undefined, definition: PLAIN } });
});

test.each([
  ['too large', ' '.repeat(70_000), TOO_LARGE],
  ['mistyped', '{"name": "Duel",}', 'JSON has a mistake'],
  ['wrong in a formula', JSON.stringify({ ...PLAIN, tiebreaks: ['luck'] }), 'Tiebreak 1: No track'],
])('a file that is %s is refused with its cause', (_, text, cause) => {
  expect(readFile(text)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});

test('the manual’s example is a sound game', () => {
  const [, example] = /```json\n([^`]+)```/.exec(readFileSync('docs/game-format.md', 'utf8'))!;
  expect(readFile(example!)).toMatchObject({ ok: true, value: { definition: { name: 'Hill Farm' } } });
});

test.each([...SHELF])(
  'a copy of %s comes back whole from its file, and from a link that fits a chat',
  async (_, definition) => {
    const whole = { ok: true, value: { id: 'abc-1', definition } };
    expect(readFile(await fileOf('abc-1', definition).text())).toEqual(whole);
    const part = partOf(() => linkTo('abc-1', definition));
    expect(readLink(part)).toEqual(whole);
    expect(part.length).toBeLessThan(1800);
  },
);

test('a link that is cut short anywhere is refused', () => {
  const part = partOf(() => linkTo('abc-1', SHELF.get('hearts')!));
  for (let length = 0; length < part.length - 1; length++) expect(readLink(part.slice(0, length)).ok).toBe(false);
});

test('a compressed link is found in a message that breaks it and goes on after it', () => {
  const definition = SHELF.get('agricola')!;
  const link = `https://example.org/${ADD_PAGE}${partOf(() => linkTo('abc-1', definition))}`;
  const pasted = pastedLink(`Try this: ${link.replace(/.{72}/g, '$&\n> ')} and tell me`)!;
  expect(pasted.isWhole).toBe(true);
  expect(readLink(pasted.route.slice(ADD_PAGE.length))).toEqual({ ok: true, value: { id: 'abc-1', definition } });
  expect(pastedLink(link.slice(0, -9))).toMatchObject({ isWhole: false });
});

test('a version 1 file and link keep their meaning, and ignore the keys of version 2', () => {
  const text = JSON.stringify({
    name: 'Old',
    version: '1.0',
    players: [2, 4],
    wins: 'highest',
    teams: 2,
    fields: [{ id: 'round', name: 'Round', when: 'round', kind: 'tick' }],
    scores: [{ name: 'Square', points: 'round * round', when: 'round' }],
  });
  const definition = { version: 2, teams: null, ties: 'draw', fields: [{ kind: 'number' }], scores: [{ when: 'end' }] };
  expect(readFile(text)).toMatchObject({ value: { definition } });
  expect(readLink(encodeURIComponent(text))).toEqual(readFile(text));
});

test('a game that is too large for its own file can’t be saved', () => {
  const long = `${'1 + '.repeat(120)}1`;
  const field = { ...SHELF.get('azul')!.fields[0]!, min: long, max: long, hint: 'é'.repeat(300) };
  expect(sizeProblem({ ...PLAIN, fields: Array.from({ length: 40 }, () => field) })).toBe(TOO_LARGE);
  expect([...SHELF.values()].flatMap((game) => sizeProblem(game) ?? [])).toEqual([]);
});

const life = { id: 'life', name: 'Life' };
const sheep = { id: 'sheep', name: 'Sheep', when: 'round' };
const value = (id: string, formula: string, when = 'end') => ({ id, name: id.toUpperCase(), formula, when });
const line = (points: string, when = 'end') => ({ fields: [sheep], scores: [{ name: 'Flock', points, when }] });
const many = (length: number, item: (place: number) => unknown) => Array.from({ length }, (_, place) => item(place));

test.each<[object, string]>([
  [
    { version: 3, wins: 'by-vote' },
    'This game is in version 3 of the format, and this app reads up to version 2. Update the app',
  ],
  [{ version: '2', teams: 2 }, 'its “version” must be the number 2'],
  [{ tracks: [{ ...life, upTo: 'limit' }] }, 'Track 1 (Life): it can’t move “limit” or stop at it.'],
  [{ tracks: [{ ...life, moves: { track: 'life', by: 1 } }] }, 'Track 1 (Life): it can’t move Track 1 (Life)'],
  [
    { fields: [sheep], starter: 'sheep' },
    'Who starts the next round: Figure 1 (Sheep) isn’t a figure that one player holds',
  ],
  [
    { tracks: [life], values: [value('life', '1')] },
    'Track 1 (Life) and Named value 1 (LIFE) have the same id, “life”.',
  ],
  [{ tracks: [{ ...life, held: true, start: 1 }] }, 'Track 1 (Life): a track that one player holds starts at 0'],
  [{ tracks: [{ ...life, perOpponent: 3 }] }, 'Track 1 (Life): “perOpponent”: 3 is over the most allowed, 2.'],
  [
    { fields: [{ ...sheep, kind: 'choice', options: ['A'] }] },
    'Figure 1 (Sheep): a choice needs at least two options.',
  ],
  [{ fields: [{ ...sheep, options: many(13, String) }] }, 'Figure 1 (Sheep): it has 13 options, and the limit is 12.'],
  [
    { fields: [{ ...sheep, hint: 'x'.repeat(301) }] },
    'Figure 1 (Sheep): “hint” has 301 characters, and the limit is 300.',
  ],
  [{ fields: [{ ...sheep, kind: 'dice' }] }, 'Figure 1 (Sheep): “kind”: "dice" isn’t a known value.'],
  [
    { fields: [{ ...sheep, max: 'cards' }] },
    'Figure 1 (Sheep), the most expected: No track, figure or named value is called “cards”.',
  ],
  [{ values: many(41, (place) => value(`v${place}`, '1')) }, 'The game: it has 41 named values, and the limit is 40.'],
  [{ checks: many(21, () => ({ holds: '1', warning: 'No' })) }, 'The game: it has 21 checks, and the limit is 20.'],
  [{ victories: many(6, () => ({ name: 'Win', holds: '1' })) }, 'The game: it has 6 ways to win, and the limit is 5.'],
  [{ reminders: many(13, String) }, 'The game: it has 13 reminders, and the limit is 12.'],
  [{ teams: 1 }, 'The game: “teams”: 1 is under the least allowed, 2.'],
  [
    { rounds: 'round + 1' },
    'The number of rounds: The number of rounds can depend only on “players”, and not on “round”.',
  ],
  [{ endsWhen: 'total >' }, 'The rule for the last round: The formula stops short'],
  [{ values: [value('a', 'b'), value('b', '1')] }, 'Named value 1 (A): A named value can use only those above it'],
  [{ ...line('a', 'round'), values: [value('a', '1')] }, 'Score line 1 (Flock): “a” is worked out for the whole match'],
  [line('abs(sheep – 1)'), 'Score line 1 (Flock): A formula has “-” in place of “–”.'],
  [line('total'), 'Score line 1 (Flock): “total” is known only to a tiebreak'],
  [line('pick(sheep)'), 'Score line 1 (Flock): “pick” takes at least two values.'],
  [line('ahead(sheep, 1)'), 'Score line 1 (Flock): “ahead” takes exactly one value.'],
  [line('rank(sheep)'), 'There is no function “rank”. There are min, max, floor, ceil, abs, pick, steps,'],
  [{ checks: [{ holds: 'luck', warning: 'No' }] }, 'Check 1: No track, figure or named value is called “luck”.'],
  [{ checks: [{ holds: '1' }] }, 'Check 1: “warning”: missing.'],
  [{ victories: [{ name: 'Rout', holds: '' }] }, 'Way to win 1 (Rout): The formula is empty.'],
])('fault %# is refused with its place', (part, words) => {
  expect(readFile(JSON.stringify({ ...PLAIN, ...part }))).toEqual({ ok: false, error: expect.stringContaining(words) });
});
