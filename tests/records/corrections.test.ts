import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { savedGangs } from '../../src/games/the-raid/library/saved-gangs';
import { wealth } from '../../machines/the-raid/gangs/gang';
import { rules } from '../../machines/the-raid';
import { openMatch } from '../../src/match/matches';
import { saved } from '../../src/storage/queue';
import { lastImport, undoneContents } from '../../src/backup/receipt';
import { anyRules, backupText, importFile, phones as storedPhones, undoLastImport } from '../support/backup';
import { freshStorage } from '../support/storage';
import { gang, kindOf, Phone, phonesWith, type Battle } from './phone';

const EMPTY = { kind: 'empty' } as const;
const BOLTGUN = { kind: 'item', name: 'Boltgun' } as const;
const ORDERS = [1, 2, 3, 4, 5, 6, 7, 8];
const fought = (phone: Phone, ...fallen: number[]) => phone.begin(['a', 'b'], 'Ambush')!.fight(...fallen);
const trading = (phone: Phone) => fought(phone).apply().skipTo('trading');
const buy = (item: string, price: number) => ({ type: 'buy', seat: 0, item, price });
const roll = (...dice: number[]) => ({ type: 'roll', ask: 0, dice });
const reply = (answer: string | null) => ({ type: 'answer', ask: 0, answer });
const without = (phone: Phone, id: string) =>
  phone.edit('a', { fighters: phone.gang('a').fighters.filter((each) => each.id !== id) });
const undoTo = (battle: Battle, step: string) => {
  while (battle.view.step !== step) battle.undo();
  return battle;
};
/** Runs a case with several runs of ids, and expects one value of them all. */
const always = (run: (order: number) => unknown, right: unknown) =>
  expect(ORDERS.map(run)).toEqual(ORDERS.map(() => right));
/** What the gang page's export holds, taken in by an empty phone. */
function exported(from: Phone, ...ids: string[]) {
  const to = new Phone(from.newId);
  to.library.merge(JSON.parse(JSON.stringify(from.library.records(kindOf, ({ id }) => ids.includes(id)))));
  return to;
}
/** Answers a question about a step with the version that this battle took. */
function prefer(phone: Phone, battle: Battle) {
  const { changes } = phone.fold.questions[0] as any;
  phone.answer(
    0,
    changes.findIndex(({ id }: any) => battle.match.entries.some((entry) => entry.id === id)),
  );
}

describe('a single gang’s export', () => {
  test('keeps a stolen item', () => {
    const [one] = phonesWith([gang('a'), gang('d', { stash: ['Boltgun'], prices: { Boltgun: 55 } })]);
    one.begin(['a', 'd'])!.raid([BOLTGUN, EMPTY]).apply();
    expect(one.gang('a').stash).toEqual(['Boltgun']);
    expect(exported(one, 'a').gang('a').stash).toEqual(['Boltgun']);
  });

  test('keeps what a captive was sold for', () => {
    const [one] = phonesWith([gang('a'), gang('b')]);
    fought(one, 2)
      .apply()
      .enter(roll(5, 5))
      .skipTo('captives')
      .enter(roll(1), { type: 'deal', seat: 0, id: 'a2', deal: 'sold' });
    expect(one.gang('b').credits).toBe(50);
    expect(exported(one, 'b').gang('b').credits).toBe(50);
  });
});

test('a gang’s export leaves out a gang that it has only fought', () => {
  const [one] = phonesWith([gang('a'), gang('b')]);
  fought(one).apply();
  expect([...exported(one, 'a').fold.values.keys()]).toEqual(['a']);
  expect(exported(one, 'a').gang('a')).toEqual(one.gang('a'));
});

describe('an open question', () => {
  test('goes with the item that it is about', () => {
    const [one, two] = phonesWith([gang('a'), gang('d', { stash: ['Boltgun'] })]);
    const raid = one.begin(['a', 'd'])!.raid([BOLTGUN, EMPTY]).apply();
    const price = (phone: Phone, credits: number) =>
      phone.edit('a', { items: phone.gang('a').items.map((item) => ({ ...item, price: credits })) });
    const other = price(two.import(one), 110);
    expect(price(one, 90).import(other).fold.questions).toHaveLength(1);
    expect(raid.undo().phone.fold.questions).toEqual([]);
  });

  test('is open again once its answer is undone', () => {
    const [one, two] = phonesWith([gang('a')]);
    const shown = one
      .edit('a', { credits: 5 })
      .import(two.edit('a', { credits: 7 }))
      .gang('a').credits;
    const { id, records } = one.history.answer(kindOf(), one.fold.questions[0]!, 1, { id: 'answer', at: 0 })!;
    one.history.append({ id: 'undo', at: 0, records, withdraws: id });
    expect([one.gang('a').credits, one.fold.questions.length]).toEqual([shown, 1]);
  });
});

describe('an earlier battle that is undone and entered again', () => {
  test('leaves a later sale of its purchase standing', () => {
    const [one] = phonesWith([gang('a', { credits: 100 }), gang('b')]);
    const first = trading(one).enter(buy('Boltgun', 55));
    trading(one).enter({ type: 'ask', kind: 'sale', seat: 0, item: 'Boltgun', amount: 55 }, roll(1));
    expect(one.gang('a')).toMatchObject({ credits: 90, stash: [] });
    undoTo(first, 'rewards').apply().skipTo('trading').enter(buy('Boltgun', 55));
    expect([one.gang('a').credits, one.gang('a').stash]).toEqual([90, []]);
  });

  test('leaves a later ransom of its captive standing', () => {
    const [one] = phonesWith([gang('a', { credits: 100 }), gang('b')]);
    const capture = (battle: Battle) => battle.apply().enter(roll(5, 5)).skipTo('captives').enter(roll(1));
    const first = capture(fought(one, 2));
    fought(one).apply().skipTo('captives').enter({ type: 'deal', seat: 0, id: 'a2', deal: 'released', ransom: 30 });
    const figures = () => [one.fighter('a2').captured, one.gang('b').credits];
    expect(figures()).toEqual([false, 30]);
    capture(undoTo(first, 'rewards'));
    expect(figures()).toEqual([false, 30]);
  });

  test('keeps different spoils from an edit of the first ones', () => {
    const [one] = phonesWith([gang('a'), gang('b')]);
    const spoils = (name: string) => ({ type: 'choose', choice: { kind: 'spoils', seat: 0, items: [name] } });
    const battle = fought(one).enter(spoils('Axe')).apply();
    one.edit('a', { stash: [] });
    battle.undo().enter(spoils('Sword')).apply();
    expect(one.gang('a').stash).toEqual(['Sword']);
  });
});

describe('one step on two phones with different dice', () => {
  test('the roll that loses takes its fee and its death with it', () => {
    const [one, two] = phonesWith([gang('a', { credits: 100 }), gang('b')]);
    const first = fought(one, 2).apply();
    first.copyTo(two).enter(roll(6, 1)).skipTo('escort').enter(reply('a1'), roll(3, 3), reply('yes'), roll(1));
    first.enter(roll(2, 2));
    prefer(one.import(two), first);
    expect([one.fold.questions.length, one.gang('a').credits, one.fighter('a2').dead]).toEqual([0, 100, false]);
  });

  test('the roll that loses takes its Lesson Learned with it', () => {
    const [one, two] = phonesWith([gang('a'), gang('b')]);
    const first = fought(one, 2).apply();
    first.copyTo(two).enter(roll(1, 1), roll(3));
    first.enter(roll(2, 2));
    prefer(one.import(two), first);
    expect(one.fighter('a2').xp).toBe(1);
  });

  test('a Ganger’s one Advancement roll counts once', () => {
    const [one, two] = phonesWith([gang('a'), gang('b')]);
    const first = fought(one.editFighter('a', 'a2', { xp: 5 }))
      .apply()
      .skipTo('advancements');
    const second = first.copyTo(two);
    const ask = { type: 'ask', kind: 'ganger', seat: 0, id: 'a2' };
    first.enter(ask, roll(1, 2), reply('weaponSkill'));
    second.enter(ask, roll(2, 3), reply('toughness'));
    const { xp, advancements } = one.import(two).fighter('a2');
    expect([xp, advancements.length, one.fold.questions.length > 0]).toEqual([0, 1, true]);
  });

  test('an escape on one phone and none on the other is a question', () => {
    const [one, two] = phonesWith([gang('a'), gang('b')]);
    const first = fought(one, 2).apply().enter(roll(5, 5)).skipTo('captives');
    first.copyTo(two).enter(roll(6));
    first.enter(roll(1));
    expect(one.import(two).fold.questions).not.toEqual([]);
  });

  test('Redo brings back a step that both copies had undone', () => {
    const [one, two] = phonesWith([gang('a', { credits: 100 }), gang('b')]);
    const first = trading(one).enter(buy('Boltgun', 55));
    first.copyTo(two).undo();
    first.undo();
    one.import(two);
    first.redo();
    expect(one.gang('a').stash).toEqual(['Boltgun']);
  });
});

describe('hand edits beside battles', () => {
  test('removing the dead Leader doesn’t unseat another phone’s successor', () =>
    always((order) => {
      const [one, two] = phonesWith([gang('a'), gang('b')], 3, order);
      const battle = fought(one, 0).apply().enter(roll(6, 6)).skipTo('successor');
      without(two.import(one), 'a0');
      battle.enter({ type: 'succeed', seat: 0, id: 'a1' });
      return one.import(two).fighter('a1').leader;
    }, true));

  test('a removed Leader who is kept is still the Leader', () => {
    const [one, two] = phonesWith([gang('a')]);
    without(one, 'a0')
      .import(two.editFighter('a', 'a0', { xp: 7 }))
      .answer(0, 0);
    expect(one.fighter('a0')).toMatchObject({ xp: 7, leader: true });
  });

  test('a gang deleted on one phone and played on another is a question', () => {
    const [one, two] = phonesWith([gang('a', { credits: 100 }), gang('b')]);
    one.history.edit(kindOf(), 'a', undefined, { id: one.newId(), at: 0 });
    trading(two).enter(buy('Boltgun', 55));
    expect([two.import(one).gang('a')?.stash, two.fold.questions.length]).toEqual([['Boltgun'], 1]);
  });

  test('a card corrected in a battle keeps another battle’s Advancement', () => {
    const [one] = phonesWith([gang('a', {}, { xp: 10 }), gang('b')]);
    const first = trading(one).skipTo('advancements');
    const second = one
      .begin(['a', 'b'], 'Ambush')!
      .enter({ type: 'edit', index: 0, profile: { toughness: 4 } })
      .fight();
    first.enter({ type: 'advance', seat: 0, id: 'a0', advancement: 'toughness' });
    second.apply();
    expect(one.fighter('a0').toughness).toBe(5);
  });

  test('applying a battle doesn’t overwrite a name typed meanwhile, unasked', () => {
    const [one] = phonesWith([gang('a'), gang('b')]);
    const battle = one
      .begin(['a', 'b'], 'Ambush')!
      .enter({ type: 'edit', index: 0, profile: { name: 'Vx' } })
      .fight();
    one.editFighter('a', 'a0', { name: 'Vex' });
    battle.apply();
    expect(one.fighter('a0').name === 'Vex' || one.fold.questions.length > 0).toBe(true);
  });

  test('removing an injury doesn’t remove the one that another phone’s battle gave', () =>
    always(
      (order) => {
        const [one, two] = phonesWith([gang('a', {}, { injuries: ['hand-injury'] }), gang('b')], 3, order);
        one.edit('a', { name: 'A' }).edit('a', { name: 'Aa' }).editFighter('a', 'a2', { injuries: [] });
        fought(two, 2).apply().enter(roll(4, 5));
        return one.import(two).fighter('a2').injuries;
      },
      ['hand-injury'],
    ));

  test('a fighter and a gang that are removed and restored are as they were', () => {
    const [one] = phonesWith([gang('a', { credits: 100 }, { equipment: ['Axe'] }), gang('b')]);
    const battle = fought(one, 2).apply().enter(roll(4, 5)).skipTo('trading').enter(buy('Boltgun', 55));
    const was = one.gang('a');
    without(one, 'a2').edit('a', { fighters: was.fighters });
    one.history.edit(kindOf(), 'a', undefined, { id: one.newId(), at: 0 });
    expect(one.save(was).gang('a')).toEqual(was);
    undoTo(battle, 'rewards');
    expect([one.gang('a').credits, one.gang('a').stash]).toEqual([100, []]);
    expect(one.fighter('a2')).toMatchObject({ xp: 0, injuries: [], recovery: false, weaponSkill: 3 });
  });
});

test('edits stay in order after two phones took the same two battles in different orders', () =>
  always(
    (order) => {
      const [one, two] = phonesWith([gang('a', { credits: 100 }), gang('b')], 3, order);
      const [first, second] = [fought(one).apply(), fought(two).apply()];
      one.take([...second.match.entries]);
      two.take([...first.match.entries]);
      one.edit('a', { credits: 1 }).edit('a', { credits: 12 }).edit('a', { credits: 120 }).import(two);
      return [one.gang('a').credits, one.fold.questions.length];
    },
    [120, 0],
  ));

describe('with storage', () => {
  freshStorage();
  const text = (name: string) => readFileSync(new URL(`../saved/two-phones/${name}`, import.meta.url), 'utf8');
  const named = async (word: string) => [...(await savedGangs.all()).values()].find(({ name }) => name.includes(word))!;
  const asked = async () =>
    (await savedGangs.load()).questions.map(({ path, options }: any) => [
      path,
      options?.map(({ value }: any) => value),
    ]);

  test('an import that is undone and made again leaves a later edit as it was', async () => {
    const [one, two] = storedPhones();
    const first = await one(() => (savedGangs.put('a', gang('a', { credits: 100 })), backupText()));
    const second = await two(async () => {
      await importFile(first);
      for (const credits of [4, 40]) savedGangs.update('a', (now) => ({ ...now!, credits }));
      return backupText();
    });
    await one(() => importFile(second));
    savedGangs.update('a', (now) => ({ ...now!, credits: 500 }));
    await saved();
    await undoLastImport();
    expect((await lastImport())?.isUndone).toBe(true);
    await importFile(second);
    expect([(await savedGangs.get('a'))!.credits, await asked()]).toEqual([500, []]);
  });

  test('a figure typed after upgrading isn’t questioned by a later old copy that only fought', async () => {
    await importFile(text('v2-campaign-shared.json'));
    for (const word of ['Kings', 'Rats', 'Moths'])
      savedGangs.update((await named(word)).id, (now) => ({ ...now!, credits: 999, reputation: 77 }));
    await saved();
    await importFile(text('v2-campaign-phone-b.json'));
    expect(await asked()).toEqual([]);
  });

  // The last release's own code made these files.
  const old = (name: string) => readFileSync(new URL(`../saved/removed/v2-${name}.json`, import.meta.url), 'utf8');
  async function both(name: string) {
    await importFile(old(`${name}-a`));
    await importFile(old(`${name}-b`));
  }
  /** The old release's export of one gang. */
  async function gangFile(name: string, word: string) {
    const [file, { id }] = [JSON.parse(text(name)), await named(word)];
    return JSON.stringify({ ...file, matches: [], records: file.records.filter((each: any) => each.id === id) });
  }

  test('upgraded copies keep a captive’s price when one had removed the sold fighter', async () => {
    await both('sold');
    expect([(await named('Kings')).credits, await asked()]).toEqual([130, []]);
  });

  test('upgraded copies pay once for the gun of a fighter whom one had removed', async () => {
    await both('bought');
    expect((await named('Rats')).credits).toBe(60);
  });

  test('upgraded copies have one stolen item when one had deleted its first gang', async () => {
    await both('deleted');
    expect((await named('Rats')).stash).toEqual(['Boltgun']);
  });

  test('Undo refunds an upgraded purchase for a fighter who was removed since', async () => {
    await importFile(old('bought-a'));
    const { match } = ((await openMatch(JSON.parse(old('bought-a')).matches[0].summary.id, anyRules)) as any).value;
    while (rules.view(match.state).step !== 'rewards') match.undo();
    await saved();
    expect((await named('Rats')).credits).toBe(100);
  });

  test('upgrading says of no battle that a removed fighter’s part didn’t count', async () => {
    await importFile(text('v2-campaign-phone-a.json'));
    expect((await named('Eels')).battles.flatMap(({ lapses }) => lapses)).toEqual([]);
  });

  const figures = ({ credits, reputation, stash, fighters }: any) => ({
    credits,
    reputation,
    stash: stash.toSorted(),
    fighters: fighters.map((each: any) => ({ ...each, equipment: each.equipment.toSorted() })),
  });

  test.each(['a', 'b'].flatMap((phone) => ['Rats', 'Kings', 'Eels'].map((name) => [phone, name] as const)))(
    'phone %s’s old file of the %s is whole before and after its logs arrive, on a phone that has part of one',
    async (phone, name) => {
      const [one, two] = storedPhones();
      const file = `v2-campaign-phone-${phone}.json`;
      const right = await one(async () => (await importFile(text(file)), figures(await named(name))));
      await two(async () => {
        await importFile(text('v2-campaign-shared.json'));
        await importFile(await gangFile(file, name));
        expect(figures(await named(name))).toEqual(right);
        await importFile(text(file));
        expect(figures(await named(name))).toEqual(right);
      });
    },
  );

  test('an old gang file that is ahead of this phone’s log brings that battle’s income', async () => {
    await importFile(text('v2-campaign-shared.json'));
    await importFile(await gangFile('v2-campaign-phone-a.json', 'Rats'));
    expect((await named('Rats')).credits).toBe(385);
  });

  test('income that is collected here, after an old gang file has brought it, is paid once', async () => {
    await importFile(text('v2-campaign-shared.json'));
    await importFile(await gangFile('v2-campaign-phone-a.json', 'Rats'));
    const { summary } = JSON.parse(text('v2-campaign-shared.json')).matches.find(
      (each: any) => each.entries[0].id === '3l4i5lgil9h1on9u',
    );
    const { match } = ((await openMatch(summary.id, anyRules)) as any).value;
    const commands = [
      { type: 'collect', seat: 0, turf: 'Sample Tunnels', amount: 60 },
      { type: 'next' },
      { ...buy('Autogun', 15), id: 'll4lk9t90i6mvmil' },
    ];
    expect(commands.map((command) => match.submit(command).ok)).toEqual([true, true, true]);
    await saved();
    expect((await named('Rats')).credits).toBe(385);
  });

  test('an old gang file of this phone’s own gang changes nothing', async () => {
    await importFile(text('v2-campaign-phone-a.json'));
    const before = await named('Rats');
    await importFile(await gangFile('v2-campaign-phone-a.json', 'Rats'));
    const after = await named('Rats');
    expect([wealth(after), after.stash.toSorted(), await asked()]).toEqual([
      wealth(before),
      before.stash.toSorted(),
      [],
    ]);
  });

  test('redoing an import brings back its edits to a gang that was here', async () => {
    const [one, two] = storedPhones();
    const first = await one(() => (savedGangs.put('a', gang('a', { credits: 100 })), backupText()));
    const second = await two(async () => {
      await importFile(first);
      savedGangs.update('a', (now) => ({ ...now!, credits: 40 }));
      return backupText();
    });
    await one(() => importFile(second));
    expect((await savedGangs.get('a'))!.credits).toBe(40);
    await undoLastImport();
    expect((await savedGangs.get('a'))!.credits).toBe(100);
    await importFile(await backupText(await undoneContents()));
    expect((await savedGangs.get('a'))!.credits).toBe(40);
  });
});
