import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Result } from '../../../machines/kit/result';
import type { Board } from '../../../machines/tag-team/boards/board';
import { BOARDS, FIRST_GAME } from '../../../machines/tag-team/boards/catalogue';
import {
  deal,
  endStudy,
  obstacle,
  openingLineUp,
  owned,
  reveal,
  select,
  stepOf,
  takeBack,
  type Method,
} from '../../../machines/tag-team/team-building/methods';

const LEGACY = owned(BOARDS, ['arthurs-legacy']);
const FIRST = owned(BOARDS, ['first-box']);
const home = (size: number): Board[] =>
  FIRST.slice(0, size).map((board) => ({ ...board, id: `own-${board.id}`, box: 'home-made' }));
const ids = (boards: readonly Board[]) => boards.map(({ id }) => id);

function must<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}
const dealt = (method: Method, fighters: readonly Board[]) => must(deal(method, fighters, (all) => all));

test.each([
  ['Arthur’s Legacy', LEGACY, 3, 0],
  ['the first box, exactly 12', FIRST, 6, 0],
  ['an odd number', [...LEGACY, ...home(1)], 3, 0],
  ['13', [...FIRST, ...home(1)], 6, 12],
  ['both boxes', BOARDS, 6, 12],
])('the deal of %s', (_, fighters, hand, faceUp) => {
  const draft = dealt('standard', fighters);
  expect(draft.hands.map(({ length }) => length)).toEqual([hand, hand]);
  expect(draft.faceUp).toHaveLength(faceUp);
  expect(stepOf(draft).kind).toBe(faceUp ? 'study' : 'select');
});

test.each([
  ['standard', [], { code: 'too-few', needed: 4 }],
  ['random', home(3), { code: 'too-few', needed: 4 }],
  ['competitive', LEGACY, { code: 'one-box' }],
  ['competitive', FIRST, { code: 'one-box' }],
  ['competitive', [...LEGACY, ...home(1)], { code: 'too-few', needed: 8 }],
] as const)('%s is refused, case %#', (method, fighters, error) => {
  expect(deal(method, fighters, (all) => all)).toEqual({ ok: false, error });
});

test('the 12 face up say nothing of who will hold them', () => {
  const swapped = must(deal('standard', BOARDS, (all) => all.slice(0, 12).toReversed().concat(all.slice(12))));
  const straight = dealt('standard', BOARDS);
  expect(swapped.hands).not.toEqual(straight.hands);
  expect(swapped.faceUp).toEqual(straight.faceUp);
});

test('random teams are the top four of the shuffle', () => {
  const draft = must(deal('random', BOARDS, (all) => all.toReversed()));
  expect(stepOf(draft).kind).toBe('done');
  expect(draft.teams).toEqual([BOARDS.slice(-2).toReversed(), BOARDS.slice(-4, -2).toReversed()]);
});

test('a selection must come from the hand, with a discard only where one is due', () => {
  const draft = endStudy(dealt('competitive', BOARDS));
  const [pick, discard] = ids(draft.hands[0]!);
  const [theirs] = ids(draft.hands[1]!);
  expect(select(dealt('competitive', BOARDS), { pick, discard })).toMatchObject({ error: 'not-now' });
  expect(select(draft, { pick: theirs, discard })).toMatchObject({ error: 'bad-pick' });
  for (const wrong of [undefined, pick, theirs])
    expect(select(draft, { pick, discard: wrong })).toMatchObject({ error: 'bad-discard' });
  expect(select({ ...draft, competitive: false }, { pick, discard })).toMatchObject({ error: 'bad-discard' });
});

test('any draft passes the hands, drops the discards and can be taken back until each reveal', () => {
  const pools = fc.shuffledSubarray([...BOARDS, ...home(3)], { minLength: 4 });
  const taps = fc.infiniteStream(fc.nat());
  const property = fc.property(pools, fc.constantFrom('standard', 'competitive'), taps, (fighters, method, tap) => {
    fc.pre(!obstacle(method, fighters));
    let draft = endStudy(dealt(method, fighters));
    const teams: string[][] = [[], []];
    for (const round of [0, 1]) {
      const rest = draft.hands.map(ids);
      for (const seat of [0, 1]) {
        const take = () => rest[seat]!.splice(tap.next().value % rest[seat]!.length, 1)[0]!;
        const pick = take();
        const next = must(
          select(draft, { pick, discard: method === 'competitive' && round === 0 ? take() : undefined }),
        );
        expect(reveal(draft)).toBe(draft);
        expect(next.teams).toEqual(draft.teams);
        expect(takeBack(next)).toEqual(draft);
        teams[seat]!.push(pick);
        draft = next;
      }
      draft = reveal(draft);
      expect(draft.hands.map(ids)).toEqual([rest[1], rest[0]]);
      expect(draft.teams.map(ids)).toEqual(teams);
      expect(takeBack(draft)).toEqual(draft);
    }
    expect(stepOf(draft).kind).toBe('done');
    expect(new Set(teams.flat()).size).toBe(4);
  });
  fc.assert(property, { seed: 12, numRuns: 100 });
});

test('setup opens on Fighters that the players own', () => {
  expect(openingLineUp(['first-box'])).toEqual(FIRST.slice(0, 4));
  expect(openingLineUp(['arthurs-legacy', 'first-box'])).toEqual(FIRST_GAME.flat());
  expect(openingLineUp([])).toEqual(FIRST_GAME.flat());
});
