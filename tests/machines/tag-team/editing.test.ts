import * as v from 'valibot';
import { expect, test } from 'vitest';
import type { Board, Track } from '../../../machines/tag-team/boards/board';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import { blankBoard, BoardChanges, checkBoard, withTokens, withTrack } from '../../../machines/tag-team/boards/editing';
import { cardsOf } from '../../../machines/tag-team/cards/catalogue';
import type { Card } from '../../../machines/tag-team/cards/card';
import { CardChanges, checkCard } from '../../../machines/tag-team/cards/editing';
import { board } from './support';

function edited(from: string | Board, change: Partial<Track>, face = 0): Board {
  const old = typeof from === 'string' ? board(from) : from;
  return { ...old, ...withTrack(old, face, { ...old.faces[face]!.track!, ...change }) };
}

test('every printed board can be saved as it is', () => {
  for (const each of BOARDS) expect(checkBoard(each, BOARDS)).toEqual({ ok: true, value: each });
});

test.each([2, 7])('a Fey Folk track of %i keeps its icon on the top space', (max) => {
  expect(edited('fey-folk', { max }, 1).faces.map(({ track }) => track!.icons[0]!.at)).toEqual([3, max, 5]);
});

test('lowering a maximum moves no other icon, and loses no Stop', () => {
  expect(edited(edited('golem', { max: 20 }), { max: 19 }).faces[0]!.track!.icons[0]!.at).toBe(20);
  expect(edited(edited('merlin', { max: 5 }), { max: 14 })).toEqual(board('merlin'));
});

test('the Mask moves with the maximum, and with nothing else', () => {
  expect(edited('green-knight', { max: 16 }).counters[0]).toMatchObject({ max: 17, start: 17 });
  const lowered = { ...board('green-knight'), counters: [{ ...board('green-knight').counters[0]!, start: 12 }] };
  expect(edited(lowered, { stops: [] }).counters[0]).toMatchObject({ start: 12 });
});

const mephisto = board('mephisto');
const coin = { ...mephisto.tokens[0]!, id: 'coin', name: 'Coin' };
const retokened = (tokens: Board['tokens']): Board => ({ ...mephisto, ...withTokens(mephisto, tokens) });

test('an icon follows its token through the list', () => {
  expect(retokened([coin, ...mephisto.tokens]).faces[0]!.track!.icons[0]!.effect).toMatchObject({ token: 1 });
});

const rage = board('bodvar').counters[0]!;
test.each<[object, Board]>([
  [{ code: 'unnamed' }, blankBoard('new', 0)],
  [
    { code: 'name-taken', name: 'merlin' },
    { ...blankBoard('new', 0), name: ' merlin' },
  ],
  [{ code: 'unnamed-piece' }, retokened([...mephisto.tokens, { ...coin, name: '' }])],
  [{ code: 'piece-twice', name: 'Serpent' }, retokened([...mephisto.tokens, { ...coin, name: 'Serpent' }])],
  [{ code: 'icon-without-token' }, retokened([coin])],
  [{ code: 'empty-reminder' }, edited('merlin', { icons: [{ at: 1, effect: { kind: 'reminder', text: '' } }] })],
  [{ code: 'stop-off-track', space: 7 }, edited('merlin', { max: 6 })],
  [{ code: 'icon-off-track', space: 20 }, edited('golem', { max: 19 })],
  [{ code: 'icon-off-track', space: 4 }, edited('maman-brijit', { max: 3 })],
  [{ code: 'band-off-track', space: 12 }, edited('green-knight', { max: 11 })],
  [{ code: 'band-upside-down' }, edited('merlin', { temporaryPower: [{ low: 3, high: 2, amount: 1 }] })],
  [
    { code: 'start-off-counter', name: 'Rage' },
    { ...board('bodvar'), counters: [{ ...rage, min: 1 }] },
  ],
  [
    { code: 'icon-off-counter', space: 7 },
    { ...board('bodvar'), counters: [{ ...rage, max: 6 }] },
  ],
])('%j stops a board being saved, but not being kept as a form', (error, unsound) => {
  expect(checkBoard(unsound, BOARDS)).toMatchObject({ error });
  expect(v.parse(BoardChanges, unsound)).toEqual(unsound);
});

test.each<[string, Partial<Card>]>([
  ['empty', { name: '' }],
  ['name-taken', { id: 'another', name: 'OWN' }],
  ['instant-needs-turn', { actions: [{ kind: 'attack', instant: true }] }],
  ['success-unearned', { actions: [{ kind: 'heal', success: true }] }],
  ['nothing-to-pay', { actions: [{ kind: 'heal', when: 'paid' }] }],
])('%s stops a card being saved, but not being kept as a form', (code, change) => {
  const card: Card = { id: 'own', fighter: 'merlin', name: 'Own', copies: 2, starting: false, actions: [] };
  expect(checkCard(card, [card]).ok).toBe(true);
  expect(checkCard({ ...card, ...change }, [card])).toMatchObject({ error: { code } });
  expect(v.is(CardChanges, { ...card, ...change })).toBe(true);
});

test('a card of the players’ own replaces a printed one of its name', () => {
  const own: Card = { id: 'own', fighter: 'golem', name: 'fist of clay', copies: 3, starting: false, actions: [] };
  expect(cardsOf('golem', [own]).map(({ id }) => id)).toEqual(['golem-0', 'golem-2', 'golem-3', 'golem-4', 'own']);
});
