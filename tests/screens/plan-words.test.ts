import { expect, test } from 'vitest';
import { tallies, undoTallies } from '../../src/screens/backup/plan-words';

const met = (outcome: string, game: string, kind: string, value: unknown) => ({ outcome, game, kind, value, asks: 0 });

test('an import’s preview calls each kind of record by its name, and leaves out unchanged settings', () => {
  const records = [
    met('added', 'the-raid', 'gang', { name: 'Rats' }),
    met('added', 'the-raid', 'gang', { name: 'Kings' }),
    met('added', 'tag-team', 'board', { name: 'Ogre' }),
    met('known', 'tag-raid', 'weapon', { name: 'Drill' }),
    met('known', 'app', 'seating', []),
  ];
  const plan: any = { matches: [], questions: [], lookAlikes: [], records };
  expect(tallies(plan).map(({ amount, meaning }) => `${amount} ${meaning}`)).toEqual([
    '2 gangs new (Rats and Kings)',
    '1 Fighter new (Ogre)',
    '1 Tool already here',
  ]);
});

test('a preview tells first of what the player will be asked', () => {
  const records = [
    met('added', 'the-raid', 'gang', { name: 'Owls' }),
    { ...met('combined', 'the-raid', 'gang', { name: 'Rats' }), asks: 1 },
  ];
  expect(tallies({ matches: [], questions: [], lookAlikes: [], records } as any)[0]!.meaning).toMatch(
    /asked which is right \(Rats\)/,
  );
});

test('Undo doesn’t say that a player will go when only the file’s copy of them does', () => {
  const records = [
    met('removed', 'app', 'player', { name: 'Lena', into: 'mine' }),
    met('removed', 'app', 'player', { name: 'Kofi', into: null }),
  ];
  expect(undoTallies({ receipt: { matches: [] }, edited: [], records } as any)).toEqual([
    { amount: '1 player', meaning: 'will go (Kofi)' },
  ]);
});
