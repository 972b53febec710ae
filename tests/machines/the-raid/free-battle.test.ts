import { expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import { Campaign } from './campaign';
import { all, battle, draw, gang, mark, mustered, next, play, until, view } from './support';

const started = () =>
  new Campaign([gang('a', {}, [{}, {}, {}, { cool: 7 }]), gang('d', {}, [{}, {}, {}, { recovery: true }])]).begin(
    'Ambush',
  );

test('both gangs pick a crew, and nobody in Recovery can come', () => {
  const game = started();
  expect(game.view.fighters.map(({ status }) => status === 'active')).toEqual([
    true,
    true,
    true,
    true,
    true,
    true,
    true,
    false,
  ]);
  expect(game.refusal({ type: 'pick', index: 7, picked: true })).toBe('not-eligible');
  game.enter(...[4, 5, 6].map((index) => ({ type: 'pick', index, picked: false })));
  expect(game.refusal(next)).toBe('crew-empty');
});

test('Bottle tests come from round 1, with one die for either gang', () => {
  const game = started().enter(next, next, ...all('out-of-action', 0, 4), next);
  expect(game.view.due.bottleTests.map(({ rolls, passesOn }) => [rolls.length, passesOn])).toEqual([
    [1, 3],
    [1, 2],
  ]);
});

test('the battle ends with no extra round once a gang has nobody standing', () => {
  const game = started()
    .enter(next, next, ...all('out-of-action', 4, 5, 6))
    .skipTo('check');
  expect(game.enter(next).view.step).toBe('reveal');
});

test('Victory Points decide it, and earn none of The Raid’s rewards', () => {
  const game = started().enter(
    next,
    { type: 'award', seat: 0, points: 3, reason: 'Relic' },
    { type: 'award', seat: 1, points: 2 },
  );
  game.enter(
    { type: 'award', seat: 1, points: 5 },
    { type: 'end-battle' },
    { type: 'withdraw-award', award: 2 },
    { type: 'reveal' },
  );
  expect(rules.standing(game.state)).toMatchObject({
    title: 'Ambush',
    seats: [
      { score: 3, rank: 1 },
      { score: 2, rank: 2 },
    ],
  });
  expect(game.view.rewards![0]).toMatchObject({ reputation: [], diversityDue: false });
  expect(game.view.rewards![0]!.fighters.map(({ totalXp }) => totalXp)).toEqual([1, 1, 1, 1]);
});

test('the gangs activate in turn, and one with nobody Ready is passed over', () => {
  const game = started().enter(next, { type: 'priority', seat: 1 });
  const turns = [4, 0, 5, 1, 6, 2, 3].map((index) => game.enter(mark(index, { ready: false })).view.activeSeat);
  expect(turns).toEqual([0, 1, 0, 1, 0, 0, null]);
});

test('only Home Turf lowers the number to rally on', () => {
  expect(started().view.fighters[3]).toMatchObject({ stays: 7, rallies: 7 });
  const raid = battle(1, { defender: gang('d', {}, [{ cool: 7 }]) });
  expect(view(raid).fighters[4]).toMatchObject({ stays: 7, rallies: 6 });
});

test('The Raid deals the hands less the cards traded, and a card’s name is secret until it is played', () => {
  const dealt = until(
    play(until(mustered({ rolls: [6, 6, 6, 1], rulings: { underdog: 'none' } }), 'tactics'), draw),
    'action',
  );
  expect(view(dealt).handSizes).toEqual([2, 2]);
  const naming = { type: 'name-card', seat: 1, card: 1, name: 'Ricochet' } as const;
  const named = play(dealt, naming);
  expect(JSON.stringify([view(named), rules.redact!(naming)])).not.toContain('Ricochet');
  expect(rules.decide(named, { type: 'play-card', seat: 1, card: 1 })).toMatchObject({ value: { name: 'Ricochet' } });
});
