import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../machines/kit/lists';
import { readSum, rules, RULES_VERSION, type Command, type View } from '../../../machines/own';
import { SHELF } from '../../../machines/own/shelf';
import {
  blanksOf,
  cellsOf,
  countDue,
  fieldsOf,
  keysFor,
  neighbour,
  slotsOf,
  type Cell,
} from '../../../src/games/own/table/sheet/cells';
import { lineRows, pointsAt } from '../../../src/games/own/table/sheet/rows';
import { beforeGoingOn, seatsWriting } from '../../../src/games/own/table/sheet/warnings';
import { resultWords } from '../../../src/games/own/wording/result';
import { describe as lineOf, phase } from '../../../src/games/own/wording/table';
import { bestScore } from '../../support/statistics';
import type { Summary } from '../../../src/storage/rows';
import { enter, move, next, play, start, view } from '../../machines/own/support';

const begun = (game: string | object, count: number) =>
  play(rules.initial, {
    ...start(typeof game === 'string' ? SHELF.get(game)! : { version: 2, ...game }, count),
    rulesVersion: RULES_VERSION,
  } as Command);
const row = (field: number, round: number, values: number[]) =>
  values.map((value, seat) => enter(seat, round, value, field));
const ACROSS = { byPlayer: false };
const seatsAsked = (now: View, own?: number[]) =>
  blanksOf(now, countDue(now)!, { ...ACROSS, own }).map(({ seat }) => seat);

describe('a typed figure', () => {
  test.each([
    ['−12', -12],
    ['– 3', -3],
    [' 10 + 5 ', 15],
    ['+7', 7],
    ['5+-3', 2],
    ['007', 7],
    ['3+', 3],
    ['-0', 0],
    ['', null],
    ['-', null],
  ])('“%s” is %s', (text, value) => expect(readSum(text)).toEqual({ ok: true, value }));

  test.each([
    ['fraction', ['1.5', '1,5', '1,000', '.']],
    ['not-a-sum', ['1 000', '1e3', '2*3', '2²', '0x10', '5--3', '5-+3', '3\n4', '٣', 'ten']],
    ['too-large', ['1000000000', '999999999+1', '90071992547409931-90071992547409930']],
    ['too-long', ['1+'.repeat(31)]],
  ])('is refused as %s', (error, texts) => {
    for (const text of texts) expect(readSum(text), text).toEqual({ ok: false, error });
  });

  test('is refused, or comes to what JavaScript makes of it', () => {
    const text = fc.string({ unit: fc.constantFrom(...'123456789123456789++-- .,*ex'.split('')), maxLength: 8 });
    let understood = 0;
    const law = fc.property(text, (typed) => {
      const read = readSum(typed);
      if (!read.ok || read.value === null) return;
      understood++;
      // oxlint-disable-next-line no-eval -- The text has only digits and signs.
      expect(read.value).toBe((0, eval)(typed.replace(/[+-] *$/, '')) + 0);
    });
    fc.assert(law, { seed: 1, numRuns: 3000 });
    expect(understood).toBeGreaterThan(500);
  });
});

const sheets = [...SHELF].filter(([, { fields }]) => fields.length > 0);

describe.each(sheets)('%s', (id, { players, fields }) => {
  test.each([false, true])('asks for each figure once, and shows every point (by player: %s)', (byPlayer) => {
    let [state, seed] = [begun(id, players[0] + Number(byPlayer && players[1] > players[0])), 7];
    let now = view(state);
    const asked: string[] = [];
    function take(command: Command) {
      state = play(state, command);
      now = view(state);
    }
    function write(cell: Cell) {
      const values = keysFor(now, cell) ?? range(0, 9);
      seed = (seed * 48271) % 2147483647;
      const value = fields[cell.field]!.kind === 'held' ? 1 : values[seed % values.length]!;
      const ahead = now.withFigure({ ...cell, value });
      take({ type: 'enter', ...cell, value });
      expect(ahead.seats).toEqual(now.seats);
      asked.push(JSON.stringify(cell));
    }

    while (now.step !== 'finished' && now.step !== 'choosing') {
      const count = countDue(now);
      if (count) {
        let [cell] = blanksOf(now, count, { byPlayer });
        for (; cell; [cell] = blanksOf(now, count, { byPlayer }, cell)) write(cell);
        expect(blanksOf(now, count, { byPlayer })).toEqual([]);
      } else if (now.step === 'filling') {
        for (const field of fieldsOf(now, 0)) cellsOf(now, field, 0).forEach(write);
      }
      for (const [place, [seat]] of now.sides.entries()) {
        const inCells = fieldsOf(now, 0).map((field) => pointsAt(now, { seat: seat!, field, round: 0 }) ?? 0);
        const inRows = lineRows(now, false).map(({ figures }) => figures[place]!.value ?? 0);
        const { total, rounds } = now.seats[seat!]!;
        expect(sum(now.definition.scores.length === 1 ? rounds : [...inCells, ...inRows])).toBe(total);
      }
      take(now.round > 2 && now.step !== 'counting' ? { type: 'end' } : next);
    }
    expect(asked.length).toBeGreaterThan(0);
    expect(new Set(asked).size).toBe(asked.length);
  });
});

test('bids are asked for in turn order, and a seated phone is asked for its own', () => {
  const second = view(play(begun('wizard', 4), next, next));
  expect(seatsAsked(second)).toEqual([1, 2, 3, 0]);
  expect(seatsAsked(second, [2])).toEqual([2]);
});

test('a team writes a shared figure once, and a player who isn’t there has no cell', () => {
  const fields = [
    { id: 'own', name: 'Own', when: 'round' },
    { id: 'pot', name: 'Pot', when: 'round', shared: true },
  ];
  const state = play(begun({ teams: 2, fields }, 4), next, { type: 'leave', seat: 0, left: true });
  const late: Command = { type: 'join', player: { id: 'eve', name: 'Eve' }, total: 0 };
  const now = view(play(state, late));
  const writers = (field: number, round: number) => slotsOf(now, field, round).map(({ cell }) => cell?.seat);
  expect(writers(0, 1)).toEqual([0, 2, 1, 3, undefined]);
  expect(writers(0, 2)).toEqual([undefined, 2, 1, 3, 4]);
  expect(writers(1, 2)).toEqual([2, 1, 4]);
  expect(neighbour(now, { seat: 3, field: 0, round: 2 }, 0, 1)).toEqual({ seat: 1, field: 1, round: 2 });

  // Once the round that Amy left in has ended, she has a cell in it that the cursor passes by.
  const later = view(play(state, next));
  expect(slotsOf(later, 0, 2).map(({ cell }) => cell?.seat)).toEqual([0, 2, 1, 3]);
  expect(blanksOf(later, { round: 2, when: 'round' }, { byPlayer: false }).map(({ seat }) => seat)).not.toContain(0);
});

test('a check on a figure that only breaks ties waits for a tie', () => {
  const apart = play(begun('patchwork', 2), ...row(0, 0, [20, 19]));
  expect(beforeGoingOn(view(apart), [])).toEqual([]);
  const level = play(apart, enter(1, 0, 20));
  expect(beforeGoingOn(view(level), [])).toContain('Say who finished first.');
  expect(resultWords(view(play(level, enter(1, 0, 1, 3), next)))).toEqual([
    'Finished first broke the tie on 20: Bo has it.',
  ]);
});

test('going on names a missing bid, and waits for a phone that has figures to write', () => {
  const bidding = play(begun('wizard', 3), ...row(0, 1, [1, 0]));
  expect(beforeGoingOn(view(bidding), [])).toEqual(['Carlos has no bid yet, and a blank counts as 0.']);
  const scoring = view(play(bidding, next, ...row(1, 1, [1, 0])));
  expect(beforeGoingOn(scoring, [])).toEqual([]);
  expect(beforeGoingOn(scoring, [], [1, 2])).toEqual(['Carlos has no figures yet, and a blank counts as 0.']);
  expect([beforeGoingOn(view(bidding), [1, 2]), seatsWriting(view(bidding)), seatsWriting(scoring)]).toEqual([
    [],
    [2],
    [2],
  ]);
});

test('the result gives each tie its own figures, and names a win at once', () => {
  const points = [...row(0, 0, [9, 9, 9, 4, 4]), ...row(5, 0, [1, 2, 2, 0, 1]), ...row(6, 0, [0, 3, 5])];
  expect(resultWords(view(play(begun({ ...SHELF.get('everdell'), players: [5, 5] }, 5), ...points, next)))).toEqual([
    'Events broke the tie on 9: Carlos has 2, Bo has 2 and Amy has 1.',
    'Events broke the tie on 4: Guest 4 has 1 and Zara has 0.',
    'Resources broke the tie on 9: Carlos has 5 and Bo has 3.',
  ]);
  const duel = play(begun('7-wonders-duel', 2), enter(1, 0, 1), enter(0, 0, 30, 1), next);
  expect(resultWords(view(duel))).toEqual(['Bo won at once: Supremacy.']);
});

test.each<[string, number, Command[], string, string[]?]>([
  [
    'wizard',
    3,
    [enter(0, 1, 1), { ...enter(0, 1, 0), value: null } as Command],
    'Amy: Bid, blank, in round 1',
    ['It was 1.'],
  ],
  [
    'hearts',
    4,
    [enter(0, 1, 1, 1), enter(2, 1, 1, 1)],
    'Carlos: Queen of spades, yes, in round 1',
    ['It was held by Amy.'],
  ],
  ['kill-team', 2, [enter(1, 0, 2, 4)], 'Bo: Primary op, Tac'],
  ['kill-team', 2, [enter(1, 1, 2)], 'Bo: Crit op 2 in turning point 1'],
  ['kill-team', 2, [{ type: 'role', seat: 0, role: 'Scouts' }], 'Amy: Kill team, Scouts'],
  ['hearts', 4, [{ type: 'leave', seat: 3, left: true }], 'Zara leaves the game'],
  ['skyjo', 2, [{ type: 'join', player: { id: 'e', name: 'Eve' }, total: 30 }], 'Eve joins', ['They start on 30.']],
  [
    'commander',
    4,
    [{ ...move(0, 7, 2), from: 1 } as Command],
    'Amy: Commander damage from Bo +7',
    ['It is now 7.', 'Life is now 33.'],
  ],
])('the log words an entry of %s', (id, count, commands, title, details = []) => {
  const state = play(begun(id, count), ...commands.slice(0, -1));
  const [before, after] = [view(state), view(play(state, commands.at(-1)!))];
  expect({ details: [], ...lineOf({ event: commands.at(-1) as never, before, after, now: after }) }).toEqual({
    title,
    details,
  });
});

test('the phase text counts a game’s own rounds', () => {
  expect(phase(view(begun('wizard', 5)))).toBe('Round 1 of 12 · Bidding');
  expect(phase(view(begun('kill-team', 2)))).toBe('Turning point 1 of 4 · Strategy');
  expect(phase(view(play(begun('yahtzee', 2), enter(0, 0, 3))))).toBe('Round 1 of 13 · Bo');
});

test('a best score that two made in one match goes to the one who won the tiebreak', () => {
  const game = {
    fields: ['points', 'coins'].map((id) => ({ id, name: id, when: 'end' })),
    scores: [{ name: 'Points', points: 'points' }],
    tiebreaks: ['coins'],
  };
  const match = rules.standing(play(begun(game, 2), ...row(0, 0, [9, 9]), ...row(1, 0, [1, 2]), next));
  expect(bestScore([match as Summary], () => 'highest')?.seat).toBe(1);
});

test('a line that has a field’s name is told apart from it', () => {
  expect(lineRows(view(begun('scythe', 2)), false).map(({ name }) => name)).toContain('Stars score');
});
