import { describe, expect, test } from 'vitest';
import { battlesOf, GANG, league, pairsDue, rules, withinCampaign } from '../../../machines/the-raid';
import { gang, kindOf, Phone, phonesWith } from '../../records/phone';

const RUINS = 'Old Ruins';
const IDS = ['a', 'b', 'c', 'd'];

/** Phones with a campaign of four gangs, of which `owners` came with Old Ruins. */
function campaign(owners = ['a'], order = 1) {
  const phones = phonesWith(
    IDS.map((id) => gang(id, { turf: owners.includes(id) ? [RUINS] : [] })),
    3,
    order,
  );
  phones[0].found('x', IDS, owners.length === 0 ? [RUINS] : []);
  for (const phone of phones) phone.import(phones[0]);
  return phones;
}

const fight = (phone: Phone, ids: string, ...winners: number[]) =>
  phone
    .begin(ids.split(''), 'Ambush', RUINS)!
    .fight()
    .wonBy(...winners)
    .apply();
const holders = (phone: Phone) => [...phone.fold.values.values()].flatMap(({ id, turf }) => turf.map(() => id));
const claimants = (phone: Phone) =>
  phone.turfOf('x').map(({ holder, rivals }) => (holder ? [holder, ...rivals].toSorted() : [null]));
const lapses = (phone: Phone) => IDS.filter((id) => phone.gang(id).battles.some((each) => each.lapses.length > 0));

describe('a battle for a Turf', () => {
  test('moves it to the winner, who collects from it, and Undo and Redo follow', () => {
    const [phone] = campaign();
    const battle = fight(phone, 'ab', 1);
    const collect = (seat: number) => battle.match.preview({ type: 'collect', seat, turf: RUINS, amount: 10 }).ok;
    expect([holders(phone), collect(0), collect(1)]).toEqual([['b'], false, true]);
    expect(holders(battle.undo().phone)).toEqual(['a']);
    expect(holders(battle.redo().phone)).toEqual(['b']);
  });

  test.each([[[0, 1]], [[]]])('leaves it where the winners are %j', (winners) => {
    const [phone] = campaign();
    fight(phone, 'ab', ...winners);
    expect(holders(phone)).toEqual(['a']);
  });

  test('is refused if a third gang holds it', () => {
    expect(campaign()[0].begin(['b', 'c'], 'Ambush', RUINS)).toBeUndefined();
  });

  test('takes it from a beaten defender, who doesn’t also have to name it as unusable', () => {
    const [phone] = campaign();
    const battle = phone.begin(['b', 'a'], undefined, RUINS)!.raid([{ kind: 'empty' }, { kind: 'empty' }], 2);
    expect(battle.view.rewards![1]!.turfsAtStake).toEqual([]);
    expect(holders(battle.apply().phone)).toEqual(['b']);
  });

  test('corrected after a later one, comes to what the right result would have', () => {
    const [phone] = campaign();
    const first = fight(phone, 'ab', 1);
    fight(phone, 'bc', 1);
    first.enter({ type: 'reopen-sheet' }).wonBy(0).apply();
    expect([holders(phone), claimants(phone), lapses(phone)]).toEqual([['a'], [['a']], ['b', 'c']]);
    first.enter({ type: 'reopen-sheet' }).wonBy(1).apply();
    expect([holders(phone), claimants(phone), lapses(phone)]).toEqual([['c'], [['c']], []]);
  });

  test('counts after handovers that were made while it was being fought', () => {
    const [phone] = campaign();
    const battle = phone.begin(['a', 'b'], 'Ambush', RUINS)!;
    phone.give(RUINS, 'b').give(RUINS, 'a');
    battle.fight().wonBy(1).apply();
    expect(claimants(phone)).toEqual([['b']]);
  });
});

describe.each([1, 2, 3, 4])('on two phones at once, with ids in order %i', (order) => {
  test('two handovers leave one holder and a question, and so do two different answers', () => {
    const [one, two] = campaign(['a'], order);
    for (let round = 0; round < 2; round++) {
      two.give(RUINS, 'c');
      two.import(one.give(RUINS, 'b').import(two));
      expect([holders(one).length, claimants(one), holders(two)]).toEqual([1, [['b', 'c']], holders(one)]);
    }
    expect(claimants(two.import(one.give(RUINS, 'c')))).toEqual([['c']]);
  });

  test.each([
    [['a'], 'ac'],
    [[], 'cd'],
  ])('two battles give it to one winner, and tell the other', (owners, second) => {
    const [one, two] = campaign(owners, order);
    fight(one, 'ab', 1);
    fight(two, second, 1);
    two.import(one.import(two));
    expect([holders(one).length, lapses(one).length, holders(two)]).toEqual([1, 2, holders(one)]);
    expect(lapses(one)).not.toContain(holders(one)[0]);
  });

  test('typing its name twice makes one Turf', () => {
    const [one, two] = campaign([], order);
    one.edit('a', { turf: ['Still'] }).import(two.edit('b', { turf: ['still'] }));
    expect([holders(one).length, claimants(one)]).toEqual([1, [['a', 'b'], [null]]]);
  });
});

describe('joining and leaving', () => {
  test('gangs that claim one Turf are asked, and each has its own again outside the campaign', () => {
    const [phone] = campaign(IDS);
    expect([holders(phone), claimants(phone)]).toEqual([['a'], [IDS]]);
    for (const id of IDS) phone.edit(id, { campaignId: undefined });
    expect(holders(phone)).toEqual(IDS);
  });

  test('a newcomer’s claim doesn’t take a Turf that was won, and a battle leaves a third gang’s claim open', () => {
    const [phone] = campaign(['a', 'd']);
    fight(phone, 'ab', 1);
    phone.save(gang('0', { turf: [RUINS], campaignId: 'x' }));
    expect([holders(phone), claimants(phone)]).toEqual([['b'], [['0', 'b', 'd']]]);
  });

  test('a gang with two of one name keeps both', () => {
    const [phone] = phonesWith([gang('a', { turf: ['Pit', 'Pit'] }), gang('b')]);
    expect(phone.found('x', ['a', 'b']).gang('a').turf).toEqual(['Pit', 'Pit 2']);
    expect(phone.give('Pit', 'b').gang('a').turf).toEqual(['Pit 2']);
  });

  test('a gang leaves with what it holds and not what it lost, and the campaign can fight for that again', () => {
    const [phone] = campaign();
    fight(phone, 'ab', 1);
    phone.edit('a', { campaignId: undefined }).edit('b', { campaignId: undefined });
    expect([holders(phone), claimants(phone)]).toEqual([['b'], [[null]]]);
    expect(claimants(phone.edit('b', { campaignId: 'x' }))).toEqual([['b']]);
    fight(phone.edit('b', { campaignId: undefined }), 'cd', 0);
    expect(claimants(phone)).toEqual([['c']]);
    expect(phone.edit('a', { turf: [RUINS] }).gang('a').turf).toEqual([RUINS]);
  });

  test('a Turf that is taken off a gang’s list is nobody’s, and can be typed again', () => {
    const [phone] = campaign();
    fight(phone, 'ab', 1);
    expect(claimants(phone.edit('b', { turf: [] }))).toEqual([[null]]);
    expect(claimants(phone.edit('a', { turf: [RUINS] }))).toEqual([['a']]);
  });

  test('a deleted gang holds nothing, and has it all again when that is undone', () => {
    const [phone] = campaign();
    const before = phone.give(RUINS, 'b').gang('b');
    phone.history.edit(GANG, 'b', undefined, { id: phone.newId(), at: 0 });
    expect(claimants(phone)).toEqual([[null]]);
    expect(phone.save(before).gang('b')).toEqual(before);
  });
});

/** A new phone that has imported what goes with a match between these gangs. */
function receiverOf(phone: Phone, ids: string[]) {
  const { state } = phone.begin(ids, 'Ambush')!.match;
  const other = new Phone(phone.newId);
  other.library.merge(phone.library.records(kindOf, (record) => record.value && rules.needs!(state, record)));
  return other;
}

describe('another phone', () => {
  test('gets no more of a campaign from a battle outside it than the gang’s own Turf depends on', () => {
    const [phone] = campaign(['a', 'b']);
    const other = receiverOf(phone.save(gang('stranger')), ['b', 'stranger']);
    expect([[...other.fold.values.keys()], holders(other)]).toEqual([['a', 'b', 'stranger'], ['a']]);
  });

  test('finds the same holder although a gang that once held the Turf is deleted', () => {
    const [phone] = campaign();
    phone.give(RUINS, 'c').give(RUINS, 'b').history.edit(GANG, 'c', undefined, { id: phone.newId(), at: 0 });
    expect(claimants(receiverOf(phone, ['a', 'b']))).toEqual([['b']]);
  });

  test('doesn’t give a gang that has left a Turf that it handed over', () => {
    const [phone] = campaign();
    phone.give(RUINS, 'b').edit('a', { campaignId: undefined }).save(gang('stranger'));
    expect(receiverOf(phone, ['a', 'stranger']).gang('a').turf).toEqual([]);
  });
});

describe('income', () => {
  const collect = { type: 'collect', seat: 1, turf: RUINS, amount: 30 };

  test.each([1, 2, 3, 4])('is paid once where two phones each fight for one Turf, with ids in order %i', (order) => {
    const [one, two] = campaign(['a'], order);
    fight(one, 'ab', 1).enter(collect);
    fight(two, 'ac', 1).enter(collect);
    const paid = IDS.filter((id) => one.import(two).gang(id).credits !== 0);
    expect(paid).toEqual(holders(one));
  });

  test('follows a corrected earlier battle, under a figure that was typed meanwhile', () => {
    const [phone] = campaign();
    const first = fight(phone, 'ab', 1);
    fight(phone, 'bc', 1).enter(collect);
    first.enter({ type: 'reopen-sheet' }).wonBy(0).apply();
    expect([phone.gang('c').credits, phone.edit('c', { credits: 5 }).gang('c').credits]).toEqual([0, 5]);
    first.enter({ type: 'reopen-sheet' }).wonBy(1).apply();
    expect(phone.gang('c').credits).toBe(35);
  });

  test('stands if the players have handed the Turf to the winner after all', () => {
    const [phone] = campaign();
    const battle = phone.begin(['a', 'b'], 'Ambush', RUINS)!;
    phone.give(RUINS, 'c');
    battle.fight().wonBy(1).apply().phone.give(RUINS, 'b');
    battle.enter(collect);
    expect(phone.gang('b').credits).toBe(30);
  });
});

describe('a corrected stake', () => {
  const stake = (phone: Phone) => ({ type: 'stake', turf: phone.turfOf('x')[0] });

  test('moves the right Turf, or none', () => {
    const [phone] = campaign();
    const battle = fight(phone, 'ab', 1).enter({ type: 'reopen-sheet' }, { type: 'stake', turf: null }).apply();
    expect(holders(phone)).toEqual(['a']);
    expect(holders(battle.enter({ type: 'reopen-sheet' }, stake(phone)).apply().phone)).toEqual(['b']);
  });

  test.each([
    ['ab', 0, 'a'],
    ['ab', 1, 'b'],
    ['ac', 1, 'b'],
  ])('counts before a later battle of %s that seat %i won', (ids, winner, holder) => {
    const [phone] = campaign();
    const first = phone.begin(['a', 'b'], 'Ambush')!.fight().wonBy(1).apply();
    fight(phone, ids, winner);
    first.enter({ type: 'reopen-sheet' }, stake(phone)).apply();
    expect(claimants(phone)).toEqual([[holder]]);
  });

  test('is refused for a third gang’s Turf, and once the rewards are applied', () => {
    const [phone] = campaign();
    const battle = phone.begin(['b', 'c'], 'Ambush')!.fight();
    expect(battle.try(stake(phone))).toMatchObject({ error: { code: 'turf-elsewhere' } });
    expect(battle.apply().try({ type: 'stake', turf: null }).ok).toBe(false);
  });
});

describe('a renamed Turf', () => {
  const held = (phone: Phone) => phone.turfOf('x').map(({ name, holder, rivals }) => [name, holder, ...rivals].join());

  test('is still moved by the battles for it, and pays once', () => {
    const [phone] = campaign();
    const battle = phone.begin(['a', 'b'], 'Ambush', RUINS)!;
    expect(held(phone.renameTurf('x', RUINS, 'Pit'))).toEqual(['Pit,a']);
    battle.fight().wonBy(1).apply().enter({ type: 'collect', seat: 1, turf: 'Pit', amount: 10 });
    expect(held(phone.renameTurf('x', 'Pit', RUINS))).toEqual([`${RUINS},b`]);
    expect(battle.try({ type: 'collect', seat: 1, turf: RUINS, amount: 10 }).ok).toBe(false);
    expect(held(battle.undo(2).phone)).toEqual([`${RUINS},a`]);
  });

  test('stays with its holder when a roster that has its old name is imported', () => {
    const [phone] = campaign();
    expect(held(phone.renameTurf('x', RUINS, 'Pit').edit('a', { turf: [RUINS] }))).toEqual(['Pit,a']);
  });

  test('is claimed by any of its names, and its holder leaves with the last', () => {
    const [phone] = campaign();
    phone
      .renameTurf('x', RUINS, 'Pit')
      .edit('b', { turf: ['pit'] })
      .edit('c', { turf: [RUINS] });
    expect(held(phone)).toEqual(['Pit,a,b,c']);
    expect(phone.edit('a', { campaignId: undefined }).gang('a').turf).toEqual(['Pit']);
  });

  test.each([1, 2, 3, 4])('is one Turf after two phones rename it and hand it over, with ids in order %i', (order) => {
    const [one, two, three] = campaign([], order);
    one.renameTurf('x', RUINS, 'Pit');
    two.renameTurf('x', RUINS, 'Still');
    three.give(RUINS, 'c').import(two, one);
    expect(held(one.import(two, three))).toEqual(held(three));
    expect(held(one).join(' ')).toMatch(/^(Pit|Still),c$/);
  });
});

test('a gang leaves with one Turf, although it typed the name in other letters', () => {
  const [phone] = campaign();
  phone
    .edit('b', { turf: ['old ruins'] })
    .give(RUINS, 'a')
    .edit('b', { turf: ['old ruins'] });
  phone.edit('a', { turf: [] }).edit('b', { campaignId: undefined });
  expect(phone.gang('b').turf).toEqual([RUINS]);
});

test('a match takes its campaign and all its gangs with it, so another phone finds the same holder', () => {
  const [phone] = campaign();
  const other = receiverOf(phone.give(RUINS, 'd').save(gang('stranger')), ['a', 'b']);
  expect([[...other.fold.values.keys()], claimants(other)]).toEqual([IDS, [['d']]]);
});

test('a campaign counts its own battles, and earlier ones between its gangs only if asked to', () => {
  const [phone] = phonesWith(IDS.map((id) => gang(id)));
  const play = (ids: string) => phone.begin(ids.split(''), 'Ambush')!.fight().wonBy(1).apply();
  play('ab');
  phone.found('x', ['a', 'b', 'c']);
  for (const ids of ['bc', 'ad', 'ca']) play(ids);
  const counted = (countsEarlier: boolean) => {
    const gangs = withinCampaign({ ...phone.campaign('x'), countsEarlier }, [...phone.fold.values.values()]);
    const { pairs, met } = pairsDue(gangs.slice(0, 3));
    const winners = battlesOf(gangs).map((each) => each.gang.id);
    return [
      league(gangs)
        .map(({ played }) => played)
        .join(''),
      winners.join(''),
      pairs.length,
      met,
    ];
  };
  expect(counted(false)).toEqual(['1210', 'ca', 1, 0]);
  expect(counted(true)).toEqual(['2220', 'bca', 3, 1]);
});
