import { describe, expect, test } from 'vitest';
import { escapesOn } from '../../../machines/the-raid/post-battle/casualties';
import { gangSheet, turfsAtStake } from '../../../machines/the-raid/rewards/earnings';
import { rules } from '../../../machines/the-raid';
import type { Command } from '../../../machines/the-raid/events';
import {
  all,
  battle,
  carry,
  choose,
  CREDITS,
  destroy,
  EMPTY,
  gang,
  item,
  mark,
  play,
  refusal,
  revealed,
  sheet,
  start,
  view,
  xp,
} from './support';

const apply: Command = { type: 'apply' };
const injury = (index: number, result: 'fine' | 'recovery' | 'captured' | 'dead' | 'clear') =>
  choose({ kind: 'injury', index, result });

test('contents leave the Stash only when stolen or destroyed, and only the stolen change hands', () => {
  const defender = gang('d', { credits: 50, stash: ['Axe', 'Rope'] });
  const state = battle(3, { defender, manifest: [item('Axe'), item('Rope'), CREDITS, CREDITS] });
  const over = revealed(state, carry(0, 0), carry(1, 4), destroy(2, 0));
  expect(sheet(over, 0)).toMatchObject({ credits: 0, itemsGained: ['Axe'], itemsLost: [] });
  expect(sheet(over, 1)).toMatchObject({ credits: -25, itemsGained: [], itemsLost: ['Axe'] });
});

describe('XP', () => {
  const kills = [4, 5, 6].map((victim) => mark(victim, { status: 'out-of-action', takenOutBy: victim - 4 }));

  test('an Out of Action is 2, or 1 before 2023, and 1 more for a Leader or Champion', () => {
    expect(xp(revealed(battle(), ...kills), 0)).toEqual([4, 4, 3, 1]);
    expect(xp(revealed(battle(1, { rulings: { outOfActionXp: '1' } }), ...kills), 0)).toEqual([3, 3, 2, 1]);
  });

  test('taking part is being set up at any time, and the sheet can be edited', () => {
    const state = revealed(
      battle(2, { rolls: [6, 6, 1, 1] }),
      { type: 'next' },
      { type: 'draw' },
      ...all('out-of-action', 5),
    );
    expect(xp(state, 1)).toEqual([2, 1, 1, 0]);
    expect(xp(play(state, choose({ kind: 'xp', index: 6, adjustment: -1 })), 1)).toEqual([2, 1, 0, 0]);
  });

  test("the winner's Leader gains 1 even if absent, but not on a draw or if dead", () => {
    const absent = battle(3, { rolls: [1], manifest: [EMPTY, EMPTY, EMPTY] });
    expect(xp(revealed(absent), 1)[0]).toBe(1);
    expect(xp(play(revealed(absent), injury(4, 'dead')), 1)[0]).toBe(0);
    const drawn = revealed(absent, carry(0, 3));
    expect([view(drawn).winners, xp(drawn, 0)[0], xp(drawn, 1)[0]]).toEqual([[0, 1], 1, 0]);
  });
});

test.each([
  { winners: [0, 1], result: 'win', leaders: [2, 2], outcomes: ['won', 'won'], escapes: 4, turfs: [] },
  { winners: [0, 1], result: 'draw', leaders: [1, 1], outcomes: ['drawn', 'drawn'], escapes: 5, turfs: [] },
  { winners: [], result: 'win', leaders: [1, 1], outcomes: ['lost', 'lost'], escapes: 6, turfs: ['Mine'] },
] as const)('a declared $result for $winners pays each gang by its own result', ({ winners, result, ...due }) => {
  const fought = battle(3, { defender: gang('d', { turf: ['Mine'] }) });
  const state = play(fought, { type: 'declare', winners: [...winners], result }, { type: 'reveal' });
  expect({
    leaders: [xp(state, 0)[0], xp(state, 1)[0]],
    outcomes: [0, 1].map((seat) => gangSheet(state.context, seat).result?.outcome),
    escapes: escapesOn(state.context, { seat: 1 } as any),
    turfs: turfsAtStake(state.context),
  }).toEqual(due);
});

describe('Reputation', () => {
  test.each([
    ['the attacker secures an empty box', [carry(0, 0)], [5, 2]],
    ['the defender secures one', [carry(0, 4)], [2, 4]],
    ['the attacker destroys one', [destroy(0, 0)], [2, 2]],
    ['the defender destroys one', [destroy(0, 1)], [2, 3]],
    ['it never falls under 1', [carry(0, 0), carry(1, 1)], [8, 1]],
  ])('%s', (_, commands, expected) => {
    expect(view(revealed(battle(3), ...commands)).rewards?.map((each) => each.reputationAfter)).toEqual(expected);
  });

  test('gains come before losses', () => {
    const state = revealed(battle(3, { defender: gang('d', { reputation: 1 }) }), destroy(0, 0));
    expect(sheet(state, 1).reputationAfter).toBe(1);
  });
});

describe('the Diversity Incentive', () => {
  const over = revealed(battle(1, { rolls: [1] }));
  const take = (seat: number, reward: 'xp' | 'reputation') => choose({ kind: 'diversity', seat, reward });
  const roll = (seat: number) => choose({ kind: 'diversity-roll', seat, roll: 2 });
  const share = (index: number, amount: number) => choose({ kind: 'share', index, amount });

  test('is for winner and loser alike, if they have never met', () => {
    const state = play(over, take(0, 'reputation'), roll(0), take(1, 'reputation'), roll(1));
    expect([0, 1].map((seat) => sheet(state, seat).reputationAfter)).toEqual([4, 6]);
    const again = revealed(battle(1, { attacker: gang('a', { fought: ['d'] }) }));
    expect([0, 1].map((seat) => refusal(again, take(seat, 'xp')))).toEqual(['already-met', 'already-met']);
  });

  test('is chosen before it is rolled', () => {
    expect(refusal(over, roll(0))).toBe('choose-first');
    expect(refusal(play(over, take(0, 'xp')), apply)).toBe('diversity-unfinished');
    expect(sheet(play(over, take(0, 'xp'), roll(0), take(0, 'reputation')), 0).diversity?.roll).toBeNull();
  });

  test('takes a corrected die, and asks whose XP goes', () => {
    const die = (value: number) => choose({ kind: 'diversity-roll', seat: 0, roll: value });
    const give = (amount: number) => choose({ kind: 'share', index: 2, amount });
    expect(sheet(play(over, take(0, 'reputation'), die(3), die(1)), 0).reputationChange).toBe(1);
    const lowered = play(over, take(0, 'xp'), die(3), give(4), die(1));
    expect([sheet(lowered, 0).xpToShare, refusal(lowered, apply)]).toEqual([-2, 'diversity-unfinished']);
    expect(xp(play(lowered, give(3), give(2)), 0)).toEqual([1, 1, 3, 1]);
    expect(xp(play(lowered, take(0, 'reputation')), 0)).toEqual([1, 1, 1, 1]);
  });

  test('D3+1 XP goes to participants only', () => {
    const state = play(over, take(1, 'xp'), roll(1), share(5, 2));
    expect([share(4, 1), share(6, 2), apply].map((each) => refusal(state, each))).toEqual([
      'not-a-participant',
      'no-xp-left',
      'diversity-unfinished',
    ]);
    expect(xp(play(state, share(6, 1), apply), 1)).toEqual([1, 3, 2, 1]);
  });
});

test('only a beaten defender names an unusable Turf', () => {
  const defender = gang('d', { turf: ['Still', 'Pit'] });
  const state = battle(3, { defender, manifest: [EMPTY, EMPTY, EMPTY] });
  const lost = revealed(state, carry(0, 0), carry(1, 1));
  expect(refusal(lost, apply)).toBe('turf-missing');
  expect(sheet(play(lost, choose({ kind: 'turf', name: 'Pit' }), apply), 1).unusableTurf).toBe('Pit');
  const noRoles = play(rules.initial, start({ defender }), { type: 'declare', winners: [0] }, { type: 'reveal' });
  for (const other of [revealed(state), revealed(state, carry(0, 0)), noRoles])
    expect(sheet(other, 1).turfsAtStake).toEqual([]);
});

test('Captured and Recovery can both hold, and a milder result never replaces a worse one', () => {
  const note = choose({ kind: 'note', index: 0, text: 'Eye injury' });
  const state = play(
    revealed(battle(), ...all('out-of-action', 0)),
    injury(0, 'captured'),
    injury(0, 'recovery'),
    note,
    injury(0, 'fine'),
  );
  expect(sheet(state, 0).fighters[0]?.injury).toEqual({
    captured: true,
    recovery: true,
    dead: false,
    note: 'Eye injury',
  });
  expect(sheet(play(state, injury(0, 'clear')), 0).fighters[0]?.injury).toBeNull();
});

test('taking back one result keeps the others and the note', () => {
  const off = (result: 'captured' | 'recovery') => choose({ kind: 'injury', index: 0, result, off: true });
  const both = play(revealed(battle(), ...all('out-of-action', 0)), injury(0, 'captured'), injury(0, 'recovery'));
  const noted = play(both, choose({ kind: 'note', index: 0, text: 'Hobbled' }), off('captured'));
  expect(sheet(noted, 0).fighters[0]?.injury).toEqual({
    captured: false,
    recovery: true,
    dead: false,
    note: 'Hobbled',
  });
  expect(sheet(play(both, off('captured'), off('recovery')), 0).fighters[0]?.injury).toBeNull();
});

test('a one-off battle has a sheet, but nothing to apply it to', () => {
  const state = revealed(battle(1, { campaign: false }));
  expect(sheet(state, 1)).toMatchObject({ reputationChange: 2, reputationAfter: null });
  expect(refusal(state, apply)).toBe('one-off');
});
