import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Board } from '../../../machines/tag-team/boards/board';
import { BOARDS, FIRST_GAME } from '../../../machines/tag-team/boards/catalogue';
import {
  draftChart,
  isPlayable,
  secretOf,
  viewDraft,
  type DraftEvent,
  type DraftState,
} from '../../../machines/tag-team/team-building/draft';
import {
  obstacle,
  openingLineUp,
  owned,
  placeFighter,
  teamsOf,
  type Method,
} from '../../../machines/tag-team/team-building/methods';

const LEGACY = owned(BOARDS, ['arthurs-legacy']);
const FIRST = owned(BOARDS, ['first-box']);
const home = (size: number): Board[] =>
  FIRST.slice(0, size).map((board) => ({ ...board, id: `own-${board.id}`, box: 'home-made' }));
const ids = (boards: readonly Board[]) => boards.map(({ id }) => id);

const deal = (method: Method, deck: readonly Board[]): DraftEvent => ({ type: 'deal', method, deck: [...deck] });
const mark = (id: string): DraftEvent => ({ type: 'mark', id });
const takes = (state: DraftState, type: 'lay' | 'reveal' | 'take-back') =>
  draftChart.apply(state, { type }) !== undefined;

function after(from: DraftState, ...events: DraftEvent[]) {
  return events.reduce((state, event) => {
    const next = draftChart.apply(state, event);
    if (!next) throw new Error(`The draft refused ${event.type}`);
    return next;
  }, from);
}
const dealt = (method: Method, deck: readonly Board[]) => after(draftChart.initial, deal(method, deck));
const studied = (state: DraftState) => draftChart.apply(state, { type: 'end-study' }) ?? state;

test.each([
  ['Arthur’s Legacy', LEGACY, 3, 0],
  ['the first box, exactly 12', FIRST, 6, 0],
  ['an odd number', [...LEGACY, ...home(1)], 3, 0],
  ['13', [...FIRST, ...home(1)], 6, 12],
  ['both boxes', BOARDS, 6, 12],
])('the deal of %s', (_, fighters, hand, faceUp) => {
  const state = dealt('standard', fighters);
  expect(state.context.hands.map(({ length }) => length)).toEqual([hand, hand]);
  expect(viewDraft(state).faceUp).toHaveLength(faceUp);
  expect(viewDraft(state).step).toBe(faceUp ? 'study' : 'select');
});

test.each([
  ['standard', [], { code: 'too-few', needed: 4 }],
  ['random', home(3), { code: 'too-few', needed: 4 }],
  ['competitive', LEGACY, { code: 'one-box' }],
  ['competitive', FIRST, { code: 'one-box' }],
  ['competitive', [...LEGACY, ...home(1)], { code: 'too-few', needed: 8 }],
] as const)('%s is refused, case %#', (method, fighters, error) => {
  expect(obstacle(method, fighters)).toEqual(error);
  expect(draftChart.apply(draftChart.initial, deal(method, fighters))).toBeUndefined();
});

test('the 12 face up say nothing of who will hold them', () => {
  const swapped = dealt('standard', BOARDS.slice(0, 12).toReversed().concat(BOARDS.slice(12)));
  const straight = dealt('standard', BOARDS);
  expect(swapped.context.hands).not.toEqual(straight.context.hands);
  expect(viewDraft(swapped)).toEqual(viewDraft(straight));
});

test('random teams are the top four of the shuffle', () => {
  expect(viewDraft(dealt('random', BOARDS))).toMatchObject({
    step: 'done',
    teams: [ids(BOARDS.slice(0, 2)), ids(BOARDS.slice(2, 4))],
  });
});

test('cards are marked from the hand alone, with a discard only where one is due', () => {
  const state = studied(dealt('competitive', BOARDS));
  const [first = '', second = '', third = ''] = secretOf(state).hand;
  const marked = (from: DraftState, ...taps: string[]) => secretOf(after(from, ...taps.map(mark))).marked;
  expect(draftChart.apply(dealt('competitive', BOARDS), mark(first))).toBeUndefined();
  expect(draftChart.apply(state, mark(state.context.hands[1]![0]!))).toBeUndefined();
  expect(takes(after(state, mark(first)), 'lay')).toBe(false);
  expect(marked(state, first, second, third)).toEqual({ pick: first, discard: third });
  expect(marked(state, first, second, first, third)).toEqual({ pick: third, discard: second });
  expect(marked(studied(dealt('standard', BOARDS)), first, second)).toEqual({ pick: second });
});

test('any draft passes the hands, drops the discards, shows no secret and can be taken back until each reveal', () => {
  const pools = fc.shuffledSubarray([...BOARDS, ...home(3)], { minLength: 4 });
  const taps = fc.infiniteStream(fc.nat());
  const property = fc.property(pools, fc.constantFrom('standard', 'competitive'), taps, (fighters, method, tap) => {
    fc.pre(!obstacle(method, fighters));
    let state = studied(dealt(method, fighters));
    const teams: string[][] = [[], []];
    for (const round of [0, 1]) {
      const rest = state.context.hands.map((hand) => [...hand]);
      const secrets = rest.flat();
      for (const seat of [0, 1]) {
        expect(secretOf(state).hand).toEqual(rest[seat]);
        const take = () => rest[seat]!.splice(tap.next().value % rest[seat]!.length, 1)[0]!;
        const marks = method === 'competitive' && round === 0 ? [take(), take()] : [take()];
        const next = after(state, ...marks.map(mark), { type: 'lay' });
        expect(takes(state, 'reveal')).toBe(false);
        expect(secrets.filter((id) => JSON.stringify(viewDraft(next)).includes(`"${id}"`))).toEqual([]);
        expect(after(next, { type: 'take-back' }).context).toEqual(state.context);
        teams[seat]!.push(marks[0]!);
        state = next;
      }
      state = after(state, { type: 'reveal' });
      expect(state.context).toMatchObject({ hands: [rest[1], rest[0]], teams });
      expect(takes(state, 'take-back')).toBe(false);
    }
    expect(viewDraft(state).step).toBe('done');
    expect(new Set(teams.flat()).size).toBe(4);
  });
  fc.assert(property, { seed: 12, numRuns: 100 });
});

test('a draft can be given up, and can’t go on once one of its Fighters is deleted', () => {
  const state = dealt('standard', home(4));
  expect(isPlayable(state, home(4))).toBe(true);
  expect(isPlayable(state, home(3))).toBe(false);
  expect(viewDraft(after(state, { type: 'give-up' }))).toEqual(viewDraft(draftChart.initial));
});

test('setup opens on Fighters that the players own', () => {
  expect(openingLineUp(['first-box'])).toEqual(ids(FIRST.slice(0, 4)));
  expect(openingLineUp(['arthurs-legacy', 'first-box'])).toEqual(ids(FIRST_GAME.flat()));
  expect(openingLineUp([])).toEqual(ids(FIRST_GAME.flat()));
});

test('a line-up never has a Fighter twice, or one who is gone', () => {
  expect(placeFighter(['a', 'b', 'c', 'd'], 0, 'c')).toEqual(['c', 'b', 'a', 'd']);
  const lineUp = ['gone', 'excalibur', 'also-gone', 'merlin'];
  expect(ids(teamsOf(lineUp, BOARDS).flat())).toEqual(['green-knight', 'excalibur', 'dragon', 'merlin']);
});
