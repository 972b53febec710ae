import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../machines/kit/lists';
import { rules as own, RULES_VERSION } from '../../machines/own';
import { SHELF } from '../../machines/own/shelf';
import { findGame, games } from '../../src/games/registry';
import type { Match } from '../../src/match/match';
import { summaryOf } from '../../src/match/summary';
import { layOut } from '../../src/screens/share/picture/layout';
import { fileName, pictureText, type Picture } from '../../src/screens/share/picture/picture';
import { resultPicture } from '../../src/screens/share/picture/result-picture';
import { SMALLEST, WIDTH, type Measure, type Shape } from '../../src/screens/share/picture/shapes';
import { resultText } from '../../src/screens/summary-words';
import { entriesAt } from '../games/own/entries';
import { each, next, start } from '../machines/own/support';
import { begin, driverOf, picker, playOn, SEEDED } from '../support/play';
import { playOf } from '../support/stored-plays';
import { summary } from '../support/summaries';

async function pictureOf(match: Match<any>) {
  const table = await findGame(match.rules.id)!.table();
  return resultPicture(summaryOf(match, 'm', false), { table, view: match.rules.view(match.state) });
}

const opening = (id: string, count: number) => ({ ...start(SHELF.get(id)!, count), rulesVersion: RULES_VERSION });
const numberOf = (text = '') => Number(text.replace('−', '-'));
const rowsOf = (picture: Picture) => pictureText(picture).slice(1, -1);

describe('what a result’s picture says', () => {
  test('every shelf game’s breakdown adds up to its scores', async () => {
    let checked = 0;
    for (const [id, { players }] of SHELF) {
      const [match, pick] = [begin(own, [opening(id, players[1])]), picker(7)];
      while (own.view(match.state).step !== 'finished')
        for (const command of entriesAt(own.view(match.state), pick)) if (!match.submit(command).ok) break;
      const { rows, lines = [] } = await pictureOf(match);
      if (lines.length === 0) continue;
      const sums = rows.map((_, row) => sum(lines.map(({ cells }) => numberOf(cells[row]))));
      rows.forEach(({ figure }, row) => expect(sums[row], id).toBeCloseTo(numberOf(figure), 1));
      checked++;
    }
    expect(checked).toBeGreaterThan(SHELF.size * 0.75);
  });

  test('a game with one line is broken down by round, with a blank for a round that was missed', async () => {
    const round = (number: number, ...bids: number[]) => [
      ...each(number, 0, ...bids),
      next,
      ...each(number, 1, ...bids),
    ];
    const late = { type: 'join', player: { id: 'di', name: 'Di' }, total: 5 };
    const match = begin(own, [
      opening('wizard', 3),
      ...round(1, 1, 0, 0),
      next,
      late,
      ...round(2, 1, 1, 0, 0),
      { type: 'end' },
    ]);
    expect(rowsOf(await pictureOf(match))).toEqual([
      '1. Amy: 60 points. Round 1 30, Round 2 30',
      '2. Bo: 50 points. Round 1 20, Round 2 30',
      '3. Carlos: 40 points. Round 1 20, Round 2 20',
      '4. Di (Played part of the match): 25 points. Round 2 20, Joined with 5',
    ]);
  });

  test('hidden totals stay hidden, and so do their rounds', async () => {
    const match = begin(own, [
      opening('hearts', 4),
      { type: 'hide-totals', hidden: true },
      ...each(1, 0, 13, 7, 4, 2),
      next,
    ]);
    expect(rowsOf(await pictureOf(match))).toEqual(['Amy', 'Bo', 'Carlos', 'Zara']);
  });

  test('a team has one row, whether its sheet repeats the team’s points or gives each partner their own', () => {
    const rowsWith = (scores: number[]) => {
      const played = summary(
        [
          ['Amy', 1],
          ['Bo', 2],
          ['Cy', 1],
          ['Di', 2],
        ],
        { game: 'own' },
      );
      const seats = played.seats.map((seat, place) => ({ ...seat, team: place % 2, score: 11 - (place % 2) * 6 }));
      const lines = [
        { label: 'Melds', scores },
        { label: 'Nothing', scores: [0, null, 0, null] },
      ];
      return rowsOf(resultPicture({ ...played, seats, lines }));
    };
    const expected = ['1. Amy & Cy: 11 points. Melds 11', '2. Bo & Di: 5 points. Melds 5'];
    expect([rowsWith([11, 5, 11, 5]), rowsWith([4, 2, 7, 3])]).toEqual([expected, expected]);
  });

  test('a past play has the word that was written for its score, as its text does', () => {
    const seats = [
      { player: { id: 'amy', name: 'Amy' }, score: null, written: 'Decisive', outcome: 'win' as const },
      { player: { id: 'bo', name: 'Bo' }, score: null, outcome: 'loss' as const },
    ];
    const played = playOf('Waterloo', '2026-06-18', {}, { seats }).summary;
    expect(rowsOf(resultPicture(played))).toEqual(['1. Amy (Decisive)', '2. Bo']);
    expect(resultText(played)).toContain('1. Amy: Decisive\n2. Bo\n');
  });

  test('it has neither the match’s note nor its place', () => {
    const played = {
      ...summary([
        ['Amy', 1],
        ['Bo', 2],
      ]),
      note: 'A secret',
      place: 'A secret',
    };
    expect(JSON.stringify(resultPicture(played))).not.toContain('secret');
  });

  test('its file’s name has only letters, digits and hyphens', () => {
    const names = ['7 Wonders: Duel', '../../x?*', '🎲', 'Го'].map((title) => fileName({ title } as Picture));
    expect(names).toEqual([
      'roundkeeper-7-wonders-duel.png',
      'roundkeeper-x.png',
      'roundkeeper.png',
      'roundkeeper-го.png',
    ]);
  });
});

describe('where its parts go', () => {
  const FAMILY = '👨‍👩‍👧';
  /** A stand-in for a font, in which anything but ASCII is twice as wide. */
  const measure: Measure = (text, { size }) =>
    sum(Array.from(text.replaceAll(FAMILY, '家'), (character) => (character > '~' ? size : size / 2)));
  const textsOf = (picture: Picture) => layOut(picture, 0, measure).shapes.filter((shape) => shape.kind === 'text');
  const overlap = (a: Shape, b: Shape) =>
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

  function expectToRead(picture: Picture) {
    const { height, shapes } = layOut(picture, 0, measure);
    const drawn = shapes.filter(({ kind }) => kind !== 'box');
    expect(
      drawn.filter((a) => a.x < 0 || a.x + a.width > WIDTH || a.y + a.height > height),
      'outside',
    ).toEqual([]);
    expect(
      drawn.filter((a) => drawn.some((b) => a !== b && overlap(a, b))),
      'overlapping',
    ).toEqual([]);
    const texts = textsOf(picture);
    expect(
      texts.filter(
        ({ size, text }) => size < SMALLEST || /\p{Cs}|\p{Emoji_Presentation}/u.test(text.replaceAll(FAMILY, '')),
      ),
      'unreadable',
    ).toEqual([]);
    const words = texts.map(({ text }) => text);
    for (const { figure } of picture.rows.slice(0, 16)) if (figure) expect(words).toContain(figure);
  }

  test.each(games)('$id has no text that is outside, overlapping or too small', async (game) => {
    const [rules, driver] = [await game.rules(), await driverOf(game.id)];
    const match = playOn(begin(rules, driver.start()), driver, 3, 60);
    expectToRead(await pictureOf(match));
    match.submit({ type: 'declare', winners: [0] });
    expectToRead(await pictureOf(match));
  });

  test('nor has a picture of any names, sides and lines', () => {
    const word = fc.constantFrom(
      'Amy',
      'Wolfeschlegelsteinhausenbergerdorff',
      '山田太郎',
      FAMILY,
      'محمد',
      'Łukasz',
      '&',
    );
    const words = fc.array(word, { minLength: 1, maxLength: 6 }).map((all) => all.join(' '));
    const figure = fc.oneof(fc.nat(30), fc.integer({ min: -9_999_999, max: 9_999_999 })).map(String);
    const seats = fc.nat(5).map((count) => range(1, count).map((seat) => ({ seat })));
    const row = fc.record(
      { name: words, place: fc.nat(14), seats, note: words, figure, unit: word },
      { requiredKeys: ['name'] },
    );
    const line = fc.record({ label: words, cells: fc.array(figure, { minLength: 20, maxLength: 20 }) });
    const picture = fc.record({
      game: fc.constant('own'),
      title: words,
      subtitle: words,
      headline: words,
      details: fc.array(words, { maxLength: 2 }),
      notes: fc.array(words, { maxLength: 2 }),
      rows: fc.array(row, { maxLength: 20, size: 'max' }),
      lines: fc.oneof(fc.array(line, { maxLength: 3 }), fc.array(line, { maxLength: 40, size: 'max' })),
    });
    fc.assert(fc.property(picture, expectToRead), { ...SEEDED, numRuns: 40 });
  });

  test('it says what it has no room for', () => {
    const rows = range(1, 20).map((place) => ({ name: `P${place}`, figure: '1' }));
    const lines = range(1, 40).map((round) => ({ label: `Round ${round}`, cells: rows.map(() => '1') }));
    const words = textsOf({ game: 'own', title: 'A', subtitle: 'B', headline: 'C', rows, lines }).map(
      ({ text }) => text,
    );
    expect(words.join(' ')).toMatch(
      /P16 1 And 4 more .* The breakdown is of the first 7\. The sheet has 8 more lines\./,
    );
  });
});
