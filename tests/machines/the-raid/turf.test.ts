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

test('a match takes its campaign and all its gangs with it, so another phone finds the same holder', () => {
  const [phone] = campaign();
  const { state } = phone.give(RUINS, 'd').save(gang('stranger')).begin(['a', 'b'], 'Ambush')!.match;
  const other = new Phone(phone.newId);
  other.library.merge(phone.library.records(kindOf, (record) => rules.needs!(state, record)));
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
