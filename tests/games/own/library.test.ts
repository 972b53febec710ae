import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readDefinition, type Definition } from '../../../machines/own/definition';
import { BLANK, finished, withLineName, withLines, withNewLine } from '../../../src/games/own/library/draft';
import { ADD_PAGE } from '../../../src/games/own/ids';
import { fileOf, linkTo, readFile, readLink, TOO_LARGE } from '../../../src/games/own/library/sharing';

/** Types a line's name a letter at a time. */
function typed(draft: Definition, line: number, name: string) {
  return name.split('').reduce((now, _, last) => withLineName(now, line, name.slice(0, last + 1)), draft);
}
const withLine = (draft: Definition, name: string) => typed(withNewLine(draft), draft.scores.length, name);

test('a line of any name makes a sound game', () => {
  const names = ['Gold', 'Gold', '7 wonders', 'true', 'min', '!?', '', 'Öl', '羊', 'x'.repeat(60)];
  const game = finished(names.reduce(withLine, BLANK));
  expect(readDefinition(game).ok).toBe(true);
  expect(game.scores.map(({ points }) => points)).toEqual(game.fields.map(({ id }) => id));
});

test('naming a line leaves alone the figure that it borrows from another', () => {
  const two = withNewLine(withLine(BLANK, 'Gold'));
  const borrowing = withLines(two, 1, two.scores.with(1, { name: '', points: '2 * gold' }));
  expect(typed(borrowing, 1, 'Gold bonus').fields).toEqual([{ id: 'gold', name: 'Gold', when: 'end' }]);
});

test('a removed line takes its figure with it, unless a tiebreak uses that', () => {
  const draft = withLine(BLANK, 'Gold');
  expect(withLines(draft, 0, []).fields).toEqual([]);
  expect(withLines({ ...draft, tiebreaks: ['gold'] }, 0, []).fields).toEqual(draft.fields);
});

test('a game comes back whole from its file and from its link', async () => {
  vi.stubGlobal('location', { href: 'http://localhost/app/#/history' });
  const definition = finished({ ...withLine(BLANK, 'Öl & 50% #1'), name: 'Who’s “next”?' });
  const whole = { ok: true, value: { id: 'abc-1', definition } };
  expect(readFile(await fileOf('abc-1', definition).text())).toEqual(whole);
  const part = new URL(linkTo('abc-1', definition)).hash.slice(ADD_PAGE.length);
  vi.unstubAllGlobals();
  expect(readLink(part)).toEqual(whole);
  expect(readLink(part.slice(0, -2))).toEqual({ ok: false, error: expect.stringContaining('cut short') });
});

test('a file can’t take the id of a ready kind', () => {
  const read = readFile(JSON.stringify({ ...finished(BLANK), id: 'ready-life' }));
  expect(read).toEqual({ ok: true, value: { id: undefined, definition: finished(BLANK) } });
});

test.each([
  ['too large', ' '.repeat(70_000), TOO_LARGE],
  ['mistyped', '{"name": "Duel",}', 'JSON has a mistake'],
  ['wrong in a formula', JSON.stringify({ ...finished(BLANK), tiebreaks: ['luck'] }), 'Tiebreak 1: No track'],
])('a file that is %s is refused with its cause', (_, text, cause) => {
  expect(readFile(text)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});

test('the manual’s example is a sound game', () => {
  const [, example] = /```json\n([^`]+)```/.exec(readFileSync('docs/game-format.md', 'utf8'))!;
  expect(readFile(example!)).toMatchObject({ ok: true, value: { definition: { name: 'Hill Farm' } } });
});
