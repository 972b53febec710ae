// What applying, undoing and redoing a reward sheet does to the saved gangs.
import { describe, expect, test } from 'vitest';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import type { Gang } from '../../../machines/the-raid/gangs/gang';
import { Phone } from '../../records/phone';
import { Campaign } from './campaign';
import { all, carry, choose, CREDITS, edit, EMPTY, gang, item } from './support';

const apply: Command = { type: 'apply' };
const injure = (index: number, result: 'recovery' | 'captured' = 'recovery') =>
  choose({ kind: 'injury', index, result });
const note = (index: number, text: string) => choose({ kind: 'note', index, text });
const column = ({ fighters }: Gang, field: 'xp' | 'recovery' | 'note') => fighters.map((fighter) => fighter[field]);
const lapses = ({ battles }: Gang) => battles.map((battle) => battle.lapses);
const pair = () => new Campaign([gang('a'), gang('d')]);

/** The attacker has carried off an Axe and 25 credits, and the sheet is filled in. */
function raided(reputation = 2) {
  const resting = { recovery: true };
  return new Campaign([
    gang('a', { credits: 10, reputation }, [{}, {}, {}, resting]),
    gang('d', { credits: 30, stash: ['Axe'] }, [resting, resting, resting]),
    gang('bystanders'),
  ])
    .raid([item('Axe'), CREDITS], [carry(0, 0), carry(1, 1), ...all('out-of-action', 2, 4)], { rolls: [6, 6, 1] })
    .enter(injure(2), note(2, 'Hobbled'), injure(4));
}

test('nothing changes before the sheet is applied', () => {
  const game = raided();
  expect(game.battle.match.changes().size).toBe(0);
  expect(game.gangs).toMatchObject([{ credits: 10, battles: [] }, { credits: 30, stash: ['Axe'] }, {}]);
});

test('applying updates both gangs, and no other', () => {
  const game = raided();
  const bystanders = game.gang('bystanders');
  const [winner, loser, other] = game.enter(apply).gangs;
  expect(winner).toMatchObject({ credits: 35, stash: ['Axe'], reputation: 6, fought: ['d'] });
  expect(loser).toMatchObject({ credits: 5, stash: [], reputation: 2, fought: ['a'] });
  expect(column(winner!, 'xp')).toEqual([3, 2, 1, 0]);
  expect(column(winner!, 'note')).toEqual(['', '', 'Hobbled', '']);
  expect(other).toEqual(bystanders);
});

test('old Recovery clears in both gangs, and new Recovery stays', () => {
  const game = raided().enter(apply);
  expect(column(game.gang('a'), 'recovery')).toEqual([false, false, true, false]);
  expect(column(game.gang('d'), 'recovery')).toEqual([true, false, false, false]);
});

test('it happens once, whether the match is live or was read back from storage', () => {
  const game = raided().enter(apply);
  const reopened = new Phone(game.phone.newId).import(game.phone);
  reopened.take(JSON.parse(JSON.stringify(game.battle.match.entries)));
  expect(reopened.history.changes.size).toBe(game.phone.history.changes.size);
  expect(game.gangs.map(({ id }) => reopened.gang(id))).toEqual(game.gangs);
  expect(game.refusal(apply)).toBe('already-applied');
});

test.each([2, 0])('Undo restores both gangs, one with Reputation %i, and Redo applies them again', (reputation) => {
  const game = raided(reputation);
  const [before, after] = [game.gangs, game.enter(apply).gangs];
  expect(before[0]!.reputation).toBe(reputation);
  expect(game.undo().gangs).toEqual(before);
  expect(game.redo().gangs).toEqual(after);
});

test('Undo keeps later edits', () => {
  const game = raided().enter(apply);
  const fighters = game
    .gang('a')
    .fighters.map((each) => ({ ...each, xp: each.xp + 5, note: `${each.note}\nScarred`.trim() }));
  game.edit('a', { name: 'Renamed', credits: 135, stash: ['Axe', 'Rope'], reputation: 9, fighters }).undo();
  expect(game.gang('a')).toMatchObject({ name: 'Renamed', credits: 110, stash: ['Rope'], reputation: 5 });
  expect(column(game.gang('a'), 'xp')).toEqual([5, 5, 5, 5]);
  // A note that the players have edited is all their own text.
  expect(column(game.gang('a'), 'note')).toEqual(['Scarred', 'Scarred', 'Hobbled\nScarred', 'Scarred']);
});

test('Undo of rewards that were spent leaves debts, and Redo clears them', () => {
  const game = raided().enter(apply).editFighter('a1', null).editFighter('a0', { xp: 1 });
  const spent = game.edit('a', { credits: 5, stash: [], reputation: 3 }).gangs;
  expect(game.undo().gangs).toMatchObject([
    { credits: -20, stash: [], reputation: 1 },
    { credits: 30, stash: ['Axe'] },
    {},
  ]);
  expect(column(game.gang('a'), 'xp')).toEqual([-2, 0, 0]);
  expect(game.redo().gangs).toEqual(spent);
});

test('loot that was spent before the sheet is a debt or lapses, and Undo gives back only what was taken', () => {
  const game = raided().edit('d', { credits: 10, stash: [] });
  const before = game.gangs;
  expect(game.enter(apply).gangs).toMatchObject([{ credits: 35, stash: [] }, { credits: -15, stash: [] }, {}]);
  expect(lapses(game.gang('a'))).toEqual([[{ reason: 'item', name: 'Axe' }]]);
  expect(game.undo().gangs).toEqual(before);
});

test('a second battle starts from the first’s results, and outlasts its Undo', () => {
  const game = raided().enter(apply);
  const first = game.battle;
  expect(game.raid().view.rewards![0]!.diversityDue).toBe(false);
  const { key } = game.enter(injure(2), apply).battle.match;
  first.undo();
  expect(game.gang('a')).toMatchObject({ credits: 10, fought: ['d'], battles: [{ key }] });
  expect(column(game.gang('a'), 'xp')).toEqual([1, 1, 0, 1]);
  expect(game.fighter('a2').recovery).toBe(true);
});

describe('a sheet never pays twice', () => {
  const stocked = () => new Campaign([gang('a'), gang('d', { credits: 30, stash: ['Plasma gun'] })]);
  const steal = (game: Campaign) =>
    game
      .raid([item('Plasma gun'), CREDITS], [carry(0, 0), carry(1, 1)])
      .enter(
        choose({ kind: 'diversity', seat: 0, reward: 'reputation' }),
        choose({ kind: 'diversity-roll', seat: 0, roll: 3 }),
      ).battle;
  const TWICE = [
    { credits: 50, stash: ['Plasma gun'], reputation: 2 + 4 + 3 + 4 },
    { credits: -20, stash: [] },
  ];

  test('when two battles began from the same Stash', () => {
    const game = stocked();
    for (const battle of [steal(game), steal(game)]) battle.enter(apply);
    expect(game.gangs).toMatchObject(TWICE);
    expect(lapses(game.gang('a'))).toEqual([[], [{ reason: 'diversity' }, { reason: 'item', name: 'Plasma gun' }]]);
  });

  test('when another battle took the loot between Undo and Redo', () => {
    const game = stocked();
    const first = steal(game).enter(apply).undo();
    steal(game).enter(apply);
    first.redo();
    expect(game.gangs).toMatchObject(TWICE);
  });

  test('when the loot was sold before Undo, as the sale then lapses', () => {
    const game = stocked();
    const raid = steal(game).enter(apply);
    game.freeBattle().skipTo('trading').enter({ type: 'ask', kind: 'sale', seat: 0, item: 'Plasma gun', amount: 100 });
    const sold = game.roll(2).gangs;
    expect(sold).toMatchObject([
      { credits: 105, stash: [] },
      { credits: 5, stash: [] },
    ]);
    raid.undo();
    expect(game.gangs).toMatchObject([
      { credits: 0, stash: [] },
      { credits: 30, stash: ['Plasma gun'] },
    ]);
    expect(lapses(game.gang('a'))).toEqual([[{ reason: 'item', name: 'Plasma gun' }]]);
    raid.redo();
    expect(game.gangs).toEqual(sold);
  });
});

test('Redo spares the gang the Reputation that the floor of 1 first spared it', () => {
  const game = new Campaign([gang('a'), gang('d', { reputation: 1 })]);
  game.raid([EMPTY, EMPTY], [carry(0, 0), carry(1, 1)]).enter(apply);
  expect(game.gang('d').reputation).toBe(1);
  expect(game.edit('d', { reputation: 6 }).undo().redo().gang('d').reputation).toBe(6);
});

describe('marks', () => {
  /** The first battle sends `a2` into Recovery and has `a3` captured. */
  const hurt = () => pair().raid().enter(injure(2), injure(3, 'captured'), note(2, 'Hobbled'), apply);
  function healed() {
    const game = hurt();
    const first = game.battle;
    return { game, first, second: game.raid().enter(note(2, 'Scarred'), apply).battle };
  }
  const recovery = (game: Campaign) => game.fighter('a2').recovery;

  test('Undo and Redo of an earlier battle leave a served Recovery served', () => {
    const { game, first } = healed();
    expect([recovery(hurt()), recovery(game)]).toEqual([true, false]);
    expect([recovery(game.open(first).undo()), recovery(game.redo())]).toEqual([false, false]);
  });

  test('undoing the later battle brings the Recovery back only while the earlier one stands', () => {
    const { game, first, second } = healed();
    expect([recovery(game.open(second).undo()), recovery(game.open(first).undo())]).toEqual([true, false]);
  });

  test.each([
    ['a battle', hurt],
    ['a tick on their card', () => pair().editFighter('a2', { recovery: true })],
  ])('undoing the battle that ended a Recovery from %s leaves out a fighter who has fought since', (_, begin) => {
    const game = begin();
    const rest = game.raid().enter(apply).battle;
    expect(game.raid().view.fighters[2]!.status).toBe('active');
    const last = game.enter(apply).battle;
    expect(recovery(game.open(rest).undo())).toBe(false);
    expect(recovery(game.open(last).undo())).toBe(true);
  });

  test('a sheet applied late doesn’t clear a Recovery that it knew nothing of', () => {
    const game = pair().editFighter('a2', { recovery: true });
    const early = game.raid().battle;
    game.raid().enter(injure(2), apply);
    expect(recovery(game.open(early).enter(apply))).toBe(true);
  });

  test('a captive whom the players freed stays free through Undo and Redo', () => {
    const game = hurt().editFighter('a3', { captured: false });
    const freed = game.gangs;
    expect(game.undo().redo().gangs).toEqual(freed);
  });

  test('each battle’s note is a line of its own', () => {
    const { game, first } = healed();
    expect(game.fighter('a2').note).toBe('Hobbled\nScarred');
    expect(game.open(first).undo().fighter('a2').note).toBe('Scarred');
  });

  test('Undo takes back a note of several lines', () => {
    expect(hurt().raid().enter(note(2, 'Eye\nHand'), apply).undo().fighter('a2').note).toBe('Hobbled');
  });

  test('one gang’s file holds all that its battles did to it, with no other gang', () => {
    const { game } = healed();
    const alone = new Phone(game.phone.newId);
    alone.library.merge(game.phone.library.records(undefined, ({ id }) => id === 'a'));
    expect([...alone.fold.values.values()]).toEqual([game.gang('a')]);
  });
});

describe('cards', () => {
  const recruit: Command = { type: 'recruit', seat: 0, fighter: blankFighter('new', 'Stray') };
  const corrected = () =>
    pair().raid([EMPTY, EMPTY], [recruit, edit(8, { name: 'Nix' }), edit(1, { name: 'Moll', cost: null })]);

  test('a fighter added or edited in the match reaches the gang, and Undo takes that back', () => {
    const game = corrected();
    const [before, paid] = [game.gangs, game.enter(apply).gangs];
    expect(paid[0]!.fighters).toMatchObject([
      {},
      { name: 'Moll', cost: null },
      {},
      {},
      { id: 'new', name: 'Nix', xp: 1 },
    ]);
    expect(game.undo().gangs).toEqual(before);
    expect(game.redo().gangs).toEqual(paid);
  });

  test('later edits outlast Undo and Redo, though a recruit goes with the Undo', () => {
    const game = corrected().enter(apply).editFighter('a1', { name: 'Molly' }).editFighter('new', { cost: 40 });
    const edited = game.gangs;
    expect(game.undo().gang('a').fighters).toMatchObject([{}, { name: 'Molly', cost: 100 }, {}, {}]);
    expect(game.redo().gangs).toEqual(edited);
  });

  test.each([
    ['left alone', [], ['Axe', 'Knife', 'Rope'], 110],
    ['corrected too', [edit(0, { equipment: ['Axe', 'Club'], cost: 105 })], ['Axe', 'Club', 'Rope'], 115],
  ])(
    'applying keeps equipment added on the gang’s page meanwhile, if the card was %s',
    (_, inBattle, equipment, cost) => {
      const game = new Campaign([gang('a', {}, [{ equipment: ['Axe', 'Knife'] }]), gang('d')]);
      game.raid([EMPTY, EMPTY], inBattle).editFighter('a0', { equipment: ['Axe', 'Knife', 'Rope'], cost: 110 });
      const card = game.enter(apply).fighter('a0');
      expect([card.equipment.toSorted(), card.cost]).toEqual([equipment, cost]);
      expect(game.undo().fighter('a0')).toMatchObject({ equipment: ['Axe', 'Knife', 'Rope'], cost: 110 });
    },
  );
});
