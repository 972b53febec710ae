import { describe, expect, test } from 'vitest';
import { wealth } from '../../machines/the-raid/gangs/gang';
import { gang, Phone, phonesWith } from './phone';

const CREDITS = { kind: 'credits' } as const;
const EMPTY = { kind: 'empty' } as const;
const trading = (phone: Phone, ...gangs: string[]) => phone.begin(gangs, 'Ambush')!.fight().apply().skipTo('trading');
const buy = (item: string, price: number, seat = 0) => ({ type: 'buy', seat, item, price });
const options = (phone: Phone) =>
  phone.fold.questions.map((each: any) => each.options.map(({ value }: any) => value).toSorted());
const reasons = (phone: Phone, id: string) =>
  phone.gang(id).battles.flatMap(({ lapses }) => lapses.map(({ reason }) => reason));

// Ids break ties, so each case is tried with several runs of them.
describe.each([1, 2, 3, 4, 5, 6])('with ids in order %i', (order) => {
  const phones = (...gangs: ReturnType<typeof gang>[]) => phonesWith(gangs, 3, order);

  test('each phone’s own Post-Battle steps stay, whatever is tapped after a swap', () => {
    const [one, two] = phones(gang('a', { credits: 100 }), gang('b', { credits: 100 }));
    const first = one.begin(['a', 'b'], 'Ambush')!.fight().apply().skipTo('income');
    const second = first.copyTo(two);
    first.enter({ type: 'collect', seat: 0, amount: 60 }).skipTo('trading').enter(buy('Autogun', 15));
    second
      .enter({ type: 'collect', seat: 1, amount: 45 })
      .skipTo('trading')
      .enter(buy('Chainsword', 25, 1));
    one.import(two.import(one));
    first.enter({ type: 'next' });
    second.enter(buy('Knife', 10, 1)).undo();
    for (const phone of [one.import(two), two.import(one)]) {
      expect(phone.gang('a')).toMatchObject({ credits: 145, stash: ['Autogun'] });
      expect(phone.gang('b')).toMatchObject({ credits: 120, stash: ['Chainsword'] });
      expect(phone.fold.questions).toEqual([]);
    }
  });

  test('a step that both copies of a match took counts once', () => {
    const [one, two] = phones(gang('a', { credits: 100, turf: ['Pit'] }), gang('b'));
    const first = one.begin(['a', 'b'], 'Ambush')!.fight();
    for (const copy of [first.copyTo(two), first]) {
      copy.apply().skipTo('income').enter({ type: 'collect', seat: 0, turf: 'Pit', amount: 60 });
    }
    expect(one.import(two).gang('a')).toMatchObject({ credits: 160, battles: [{}] });
    expect(one.fighter('a0').xp).toBe(1);
    expect(one.fold.questions).toEqual([]);
  });

  test('a step that they took differently is a question, and its answer reaches the other phone', () => {
    const [one, two, three] = phones(gang('a', { turf: ['Pit'] }), gang('b'));
    const first = one.begin(['a', 'b'], 'Ambush')!.fight().apply().skipTo('income');
    first.copyTo(two).enter({ type: 'collect', seat: 0, turf: 'Pit', amount: 40 });
    first.enter({ type: 'collect', seat: 0, turf: 'Pit', amount: 60 });
    const shown = one.import(two).gang('a').credits;
    expect([40, 60]).toContain(shown);
    three.import(one).answer(0, 0);
    one.answer(0, 1);
    expect(two.import(one).gang('a').credits).toBe(100 - shown);
    expect(two.fold.questions).toEqual([]);
    // A third phone had answered the other way.
    expect(two.import(three).fold.questions).not.toEqual([]);
  });

  test('100, less 100 on each of two phones, and 150 more on a third, is 50', () => {
    const [one, two, three] = phones(gang('a', { credits: 100 }), gang('b'));
    trading(one, 'a', 'b').enter(buy('Boltgun', 100));
    trading(two, 'a', 'b').enter(buy('Flamer', 100));
    three
      .begin(['a', 'b'], 'Ambush')!
      .fight()
      .apply()
      .skipTo('income')
      .enter({ type: 'collect', seat: 0, amount: 150 });
    expect(new Phone(one.newId).import(one, two).gang('a').credits).toBe(-100);
    expect(new Phone(one.newId).import(one, two, three).gang('a').credits).toBe(50);
    expect(new Phone(one.newId).import(three, two, one).gang('a').credits).toBe(50);
  });

  test('a typed 5 stands once another phone’s purchase is undone', () => {
    const [one, two] = phones(gang('a', { credits: 200 }), gang('b'));
    one.edit('a', { credits: 5 });
    const battle = trading(two, 'a', 'b').enter(buy('Boltgun', 150));
    expect(two.import(one).gang('a').credits).toBe(-145);
    battle.undo();
    expect([two.gang('a').credits, one.import(two).gang('a').credits]).toEqual([5, 5]);
  });

  test('a figure typed after a battle isn’t paid again when the sheet is undone and applied again', () => {
    const [one] = phones(gang('a', { credits: 100 }), gang('b'));
    const battle = one
      .begin(['a', 'b'], 'Ambush')!
      .fight()
      .enter({ type: 'choose', choice: { kind: 'payout', seat: 0, credits: 50 } })
      .apply();
    one.edit('a', { credits: 110 });
    expect(battle.undo().phone.gang('a').credits).toBe(60);
    expect(battle.apply().phone.gang('a').credits).toBe(110);
  });

  test('two raids that each take 25 of 30 credits leave a debt of 20', () => {
    const [one, two] = phones(gang('a'), gang('b'), gang('d', { credits: 30 }));
    one.begin(['a', 'd'])!.raid([CREDITS, EMPTY]).apply();
    two.begin(['b', 'd'])!.raid([CREDITS, EMPTY]).apply();
    one.import(two);
    expect(['a', 'b', 'd'].map((id) => one.gang(id).credits)).toEqual([25, 25, -20]);
    // A gang in debt can still defend.
    expect(one.begin(['a', 'd'])!.raid([EMPTY, EMPTY]).view.step).toBe('rewards');
  });

  test('an item that two raids take is in one gang, at its price, and in the other if that raid is undone', () => {
    const [one, two] = phones(gang('a'), gang('b'), gang('d', { stash: ['Boltgun'], prices: { Boltgun: 55 } }));
    const raids = [one.begin(['a', 'd'])!, two.begin(['b', 'd'])!];
    for (const raid of raids) raid.raid([{ kind: 'item', name: 'Boltgun' }, EMPTY]).apply();
    one.import(two.import(one));
    const [winner, loser] = one.gang('a').stash.length > 0 ? ['a', 'b'] : ['b', 'a'];
    expect([winner, loser, 'd'].map((id) => wealth(one.gang(id)))).toEqual([455, 400, 400]);
    expect(reasons(one, loser)).toEqual(['item']);
    const { phone } = raids[winner === 'a' ? 0 : 1]!.undo();
    expect([winner, loser, 'd'].map((id) => wealth(phone.gang(id)))).toEqual([400, 455, 400]);
  });

  test('merged Advancements stop at the limit, and the one too many costs nothing', () => {
    const [one, two] = phones(gang('a', {}, { xp: 10 }), gang('b'));
    for (const phone of [one, two]) {
      trading(phone, 'a', 'b')
        .skipTo('advancements')
        .enter({ type: 'advance', seat: 0, id: 'a0', advancement: 'weaponSkill' });
    }
    expect(one.import(two).fighter('a0')).toMatchObject({
      weaponSkill: 2,
      xp: 6,
      cost: 120,
      advancements: ['weaponSkill'],
    });
    expect(reasons(one, 'a')).toEqual(['limit']);
  });

  test('two phones’ successors leave one living Leader', () => {
    const [one, two] = phones(gang('a'), gang('b'));
    for (const [phone, id] of [
      [one, 'a1'],
      [two, 'a2'],
    ] as const) {
      const battle = phone
        .begin(['a', 'b'], 'Ambush')!
        .fight(0)
        .apply()
        .enter({ type: 'roll', ask: 0, dice: [6, 6] });
      battle.skipTo('successor').enter({ type: 'succeed', seat: 0, id });
    }
    expect(
      one
        .import(two)
        .gang('a')
        .fighters.filter(({ leader, dead }) => leader && !dead),
    ).toHaveLength(1);
    expect(reasons(one, 'a')).toEqual(['leader']);
  });

  test('a Leader whom another phone brings back to life leads again', () => {
    const [one, two] = phones(gang('a'), gang('b'));
    const battle = one
      .begin(['a', 'b'], 'Ambush')!
      .fight(0)
      .apply()
      .enter({ type: 'roll', ask: 0, dice: [6, 6] });
    battle.skipTo('successor');
    two.import(one).editFighter('a', 'a0', { dead: false });
    battle.enter({ type: 'succeed', seat: 0, id: 'a1' });
    expect(
      one
        .import(two)
        .gang('a')
        .fighters.map(({ leader, champion }) => [leader, champion])
        .slice(0, 2),
    ).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('Leaders ticked on two phones are a question', () => {
    const [one, two] = phones(gang('a', {}, { leader: false }));
    one.editFighter('a', 'a1', { leader: true }).import(two.editFighter('a', 'a2', { leader: true }));
    expect(one.gang('a').fighters.filter(({ leader }) => leader)).toHaveLength(1);
    expect(options(one)).toEqual([[['a1'], ['a2']]]);
  });

  test('two typed figures stay a question through later battles, until a player answers', () => {
    const [one, two] = phones(gang('a', { credits: 100 }), gang('b'));
    one.edit('a', { credits: 5 }).edit('a', { credits: 50 }).edit('a', { credits: 500 });
    one.import(two.edit('a', { credits: 40 }));
    expect(options(one)).toEqual([[40, 500]]);
    trading(one, 'a', 'b').enter(buy('Knife', 10));
    expect(options(one.edit('a', { name: 'Renamed' }))).toEqual([[30, 490]]);
    const other = 520 - one.gang('a').credits;
    one.answer(0, 1);
    expect([two.import(one).gang('a').credits, two.fold.questions]).toEqual([other, []]);
  });

  test('different edits on two phones all stay, unasked', () => {
    const [one, two] = phones(gang('a'));
    one
      .editFighter('a', 'a0', { skills: ['Nerves'], equipment: ['Axe'], xp: 3 })
      .edit('a', { turf: ['Pit'], stash: ['Rope'] });
    two
      .editFighter('a', 'a0', { skills: ['Dodge'], equipment: ['Club'], name: 'Vex' })
      .edit('a', { turf: ['Well'], stash: ['Rope'] });
    const { turf, stash } = one.import(two).gang('a');
    const { skills, equipment, ...card } = one.fighter('a0');
    expect([turf, stash, skills, equipment].map((list) => list.toSorted().join())).toEqual([
      'Pit,Well',
      'Rope,Rope',
      'Dodge,Nerves',
      'Axe,Club',
    ]);
    expect([card.name, card.xp, one.fold.questions]).toEqual(['Vex', 3, []]);
  });

  test('a fighter removed on one phone and edited on another stays, and is a question', () => {
    const [one, two] = phones(gang('a'));
    one.edit('a', { fighters: one.gang('a').fighters.slice(0, 3) }).import(two.editFighter('a', 'a3', { xp: 7 }));
    expect(one.fighter('a3').xp).toBe(7);
    one.answer(0, 1);
    expect(two.import(one).gang('a').fighters).toHaveLength(3);
  });
});
