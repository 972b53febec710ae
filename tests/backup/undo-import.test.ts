import { describe, expect, test, vi } from 'vitest';
import { rules } from '../../machines/the-raid';
import { rosterOf } from '../../machines/the-raid/gangs/gang';
import { compare, importFile as importCompared } from '../../src/backup/import';
import { lastImport } from '../../src/backup/receipt';
import { canUndo, planUndo } from '../../src/backup/undo-import';
import { changeGang, savedGangs } from '../../src/games/the-raid/library/saved-gangs';
import { knownPlayers } from '../../src/players/people';
import { profiles } from '../../src/players/profiles';
import { obstacleWords, undoTallies } from '../../src/screens/backup/plan-words';
import { disconnect } from '../../src/storage/database';
import { openMatch, saveNewMatch } from '../../src/match/matches';
import { seatPlayers } from '../../src/players/seating';
import { PlayedMeanwhile } from '../../src/storage/bulk';
import { saved } from '../../src/storage/queue';
import { newId } from '../../src/storage/rows';
import { records } from '../../src/records/store';
import { Battle, gang, Phone } from '../records/phone';
import {
  anyRules,
  backupText,
  everything,
  importFile,
  inspected,
  phones,
  redoLastImport,
  undoLastImport,
} from '../support/backup';
import { begin } from '../support/play';
import { PLAYERS } from '../support/rules';
import { breakWrites, freshStorage } from '../support/storage';
import { add, PURSE, START, tally } from '../support/tally';

freshStorage();

const purses = records('tally', 'purse', PURSE);
const play = (...commands: object[]) => saveNewMatch(begin(tally, [START, ...commands]), false);
const open = async (id: string) => ((await openMatch(id, anyRules)) as any).value.match;

/** This phone has one match. The file has that match finished, 45 more, a player and a changed record. */
async function fileFromFriend() {
  const [here, there] = phones();
  const id = await here(() => (purses.put('ann', { old: 1 }), play(add(4)).id.value));
  const start = await backupText();
  await there(() => importFile(start));
  (await open(id)).submit({ type: 'bank' });
  for (let amount = 1; amount <= 45; amount++) play(add(amount));
  await seatPlayers('tally', ['Bo']);
  const text = await backupText();
  return { id, text, before: await here(everything) };
}

/** What a backup holds, without what each change had seen. */
async function values() {
  const { matches, records: all } = await everything();
  return { matches, records: Object.fromEntries(all.map(({ kind, id, value }) => [`${kind} ${id}`, value])) };
}

/** Leaves nothing in memory that was read from the database. */
const reload = () => saved().then(disconnect);
const told = (undoing: any) => undoTallies(undoing).map(({ amount, meaning }) => `${amount} ${meaning}`);

test('Undo says what will go, puts everything back, and can be redone after a reload', async () => {
  const { text, before } = await fileFromFriend();
  await importFile(text);
  const after = await everything();
  expect(told(await planUndo((await lastImport())!, anyRules))).toEqual([
    '45 matches will go',
    '1 match will lose the steps that came with the file',
    '1 player will go (Bo)',
    '1 record will go (the names at setup)',
    '1 record will lose the file’s changes (purse)',
  ]);
  expect([after.matches.length, await everything()]).toEqual([46, after]);
  for (let round = 0; round < 2; round++) {
    await undoLastImport();
    await reload();
    expect([await everything(), await lastImport()]).toEqual([before, expect.objectContaining({ isUndone: true })]);
    await redoLastImport();
    expect(await everything()).toEqual(after);
  }
});

test('the file can be imported again after Undo', async () => {
  const { text } = await fileFromFriend();
  await importFile(text);
  const after = await everything();
  await undoLastImport();
  await importFile(text);
  expect(await everything()).toEqual(after);
});

test('Undo is refused whole once one of its matches has been played on', async () => {
  const { id, text } = await fileFromFriend();
  await importFile(text);
  (await open(id)).undo();
  const before = await everything();
  expect(obstacleWords(await undoLastImport())).toContain('You have played on in 1 match');
  expect(await everything()).toEqual(before);
});

test('an Undo that meets full storage changes nothing, and can be tried again', async () => {
  const { text, before } = await fileFromFriend();
  await importFile(text);
  const after = await everything();
  const mend = breakWrites();
  await expect(undoLastImport()).rejects.toThrow('Full');
  mend();
  expect(await everything()).toEqual(after);
  await undoLastImport();
  expect(await everything()).toEqual(before);
});

describe('an import that is cancelled or fails part-way', () => {
  const cancel = (done: number) => {
    if (done > 20) throw new Error('Cancelled');
  };
  function fillStorage(done: number) {
    if (done <= 20) return;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
  }
  const EARLIER = { matches: [], records: [{ game: 'tally', kind: 'purse', id: 'cy', updatedAt: 1, value: { a: 1 } }] };

  test('changes nothing', async () => {
    const { text, before } = await fileFromFriend();
    await expect(importFile(text, new Map(), cancel)).rejects.toThrow('Cancelled');
    expect([await everything(), await lastImport()]).toEqual([before, undefined]);
  });

  test.each([
    ['Cancelled', cancel],
    ['Full', fillStorage],
  ])('leaves the earlier import’s Undo and Redo in place (%s)', async (error, stop) => {
    const { text, before } = await fileFromFriend();
    await importFile(await backupText(EARLIER));
    const earlier = await everything();
    await expect(importFile(text, new Map(), stop)).rejects.toThrow(error);
    expect(await everything()).toEqual(earlier);
    await undoLastImport();
    await expect(importFile(text, new Map(), stop)).rejects.toThrow(error);
    expect(await everything()).toEqual(before);
    await redoLastImport();
    expect(await everything()).toEqual(earlier);
  });
});

describe('with gangs', () => {
  const BOLTGUN = [{ kind: 'item', name: 'Boltgun' }, { kind: 'empty' }] as any;
  const gangOf = async (id: string) => (await savedGangs.get(id))!;
  const edit = async (id: string, part: object) => changeGang(await gangOf(id), () => part);
  /** Each gang that has a Boltgun, once for each that it has. */
  const owners = async () =>
    [...(await savedGangs.all()).values()].flatMap(({ id, items }) =>
      items.flatMap(({ name }) => (name === 'Boltgun' ? id : [])),
    );

  async function raid(attacker: string, defender: string, contents = BOLTGUN, players: object[] = PLAYERS) {
    const gangs = [rosterOf(await gangOf(attacker)), rosterOf(await gangOf(defender))];
    const match = begin(rules, [{ type: 'start', game: rules.id, rulesVersion: 1, players, campaign: true, gangs }]);
    const battle = new Battle(new Phone(newId), match).raid(contents);
    await saveNewMatch(match, false).ready;
    return battle.apply();
  }

  /** Both phones had the Rats, the Moths, and the Kings with a Boltgun. This one imports what the other did next. */
  async function imported(onTheirPhone: () => Promise<unknown>, file = () => backupText()) {
    const [here, there] = phones();
    const gangs = [gang('rats', { credits: 10 }), gang('kings', { stash: ['Boltgun'] }), gang('moths')];
    await here(() => gangs.forEach((each) => savedGangs.put(each.id, each)));
    for (const { id, name } of PLAYERS) profiles.put(id, { name, into: null });
    const start = await backupText();
    await there(() => importFile(start));
    await onTheirPhone();
    const text = await file();
    await here(() => importFile(text));
  }

  /** Undoes the import and runs `check`, and then sees that Redo brings back the same values with no question. */
  async function undone(check: (undoing: any) => Promise<void>) {
    const before = await values();
    const undoing = await undoLastImport();
    expect(canUndo(undoing)).toBe(true);
    await reload();
    await check(undoing);
    expect((await savedGangs.load()).questions).toEqual([]);
    await redoLastImport();
    expect([await values(), (await savedGangs.load()).questions]).toEqual([before, []]);
  }

  test('stolen loot goes back although the thieves have been edited since, and the edit stays', async () => {
    await imported(() => raid('rats', 'kings'));
    await edit('rats', { name: 'Ash Rats' });
    expect(await owners()).toEqual(['rats']);
    await undone(async (undoing) => {
      expect(told(undoing)).toEqual(['1 match will go', '2 gangs will lose the file’s changes (kings and Ash Rats)']);
      expect([await owners(), (await gangOf('rats')).name]).toEqual([['kings'], 'Ash Rats']);
    });
  });

  test('loot that has since been handed to a fighter is in one gang', async () => {
    await imported(() => raid('rats', 'kings'));
    const { fighters, items } = await gangOf('rats');
    await edit('rats', {
      stash: [],
      items: items.map((item) => ({ ...item, holder: 'rats0' })),
      fighters: fighters.with(0, { ...fighters[0]!, equipment: ['Boltgun'] }),
    });
    expect(await owners()).toEqual(['rats']);
    await undone(async () => expect(await owners()).toEqual(['kings']));
  });

  test('loot that a later battle has taken on is in one gang, and that battle stays', async () => {
    await imported(() => raid('rats', 'kings'));
    await raid('moths', 'rats');
    expect(await owners()).toEqual(['moths']);
    await undone(async () => {
      expect([await owners(), (await everything()).matches.length]).toEqual([['kings'], 1]);
      expect((await gangOf('moths')).battles).toMatchObject([{ lapses: [{ reason: 'item', name: 'Boltgun' }] }]);
    });
  });

  test('a battle that came without its match is undone and redone', async () => {
    await imported(
      () => raid('rats', 'kings'),
      async () => backupText({ ...(await everything()), matches: [] }),
    );
    expect(await owners()).toEqual(['rats']);
    await undone(async () => expect(await owners()).toEqual(['kings']));
  });

  test('the file’s edits go, and a figure that was typed over one of them stays', async () => {
    await imported(() => edit('rats', { credits: 70, name: 'Ash Rats' }));
    await edit('rats', { credits: 90 });
    await undone(async () => expect(await gangOf('rats')).toMatchObject({ credits: 90, name: 'rats' }));
  });

  test.each<[string, string, () => Promise<unknown>]>([
    ['a later match has one of its gangs', 'owls', () => raid('owls', 'kings')],
    ['one of its gangs has been edited', 'owls', () => edit('owls', { credits: 5 })],
  ])('Undo is refused whole where %s', async (_, name, later) => {
    await imported(async () => (savedGangs.put('owls', gang('owls')), seatPlayers('the-raid', ['Bo'])));
    await later();
    const before = await everything();
    expect(obstacleWords(await undoLastImport())).toContain(`Later matches or edits use ${name}.`);
    expect(await everything()).toEqual(before);
  });

  test('a player who came with the file stays if a later match has them', async () => {
    await imported(async () => (savedGangs.put('owls', gang('owls')), seatPlayers('the-raid', ['Bo', 'Cy'])));
    await raid('rats', 'kings', BOLTGUN, [PLAYERS[0]!, (await knownPlayers()).find(({ name }) => name === 'Bo')!]);
    expect(canUndo(await undoLastImport())).toBe(true);
    expect((await knownPlayers()).map(({ name }) => name)).toEqual(['Amy', 'Bo', 'Zara']);
    expect((await savedGangs.all()).has('owls')).toBe(false);
  });

  test('an edit to a fighter who came with the file is back after Redo', async () => {
    await imported(async () =>
      edit('rats', { fighters: [...(await gangOf('rats')).fighters, gang('new').fighters[2]] }),
    );
    await edit('rats', { fighters: (await gangOf('rats')).fighters.map((each) => ({ ...each, xp: 4 })) });
    await undone(async () => expect((await gangOf('rats')).fighters.map(({ xp }) => xp)).toEqual([4, 4, 4, 4]));
  });
});

test('a tap made during an import is never overwritten', async () => {
  const { id, text } = await fileFromFriend();
  const comparison = await compare(await inspected(text), anyRules);
  (await open(id)).submit(add(10));
  await saved();
  const before = await everything();
  await expect(importCompared(comparison, 'file.json', new Map())).rejects.toThrow(PlayedMeanwhile);
  expect(await everything()).toEqual(before);
});

test('an import that brought back a deleted gang can be undone, though an earlier battle used the gang', async () => {
  const [mine, theirs] = phones();
  const file = await mine(async () => {
    for (const id of ['a', 'b']) savedGangs.put(id, gang(id));
    for (const { id, name } of PLAYERS) profiles.put(id, { name, into: null });
    const gangs = [...(await savedGangs.all()).values()].map(rosterOf);
    saveNewMatch(
      begin(rules, [{ type: 'start', game: rules.id, rulesVersion: 1, players: PLAYERS, campaign: true, gangs }]),
      false,
    );
    return backupText();
  });
  savedGangs.remove('a');
  const edited = await theirs(async () => {
    await importFile(file);
    changeGang((await savedGangs.get('a'))!, () => ({ reputation: 9 }));
    return backupText();
  });
  await mine(() => importFile(edited));
  expect([...(await savedGangs.all()).keys()]).toEqual(['a', 'b']);
  expect(canUndo(await undoLastImport())).toBe(true);
  expect([...(await savedGangs.all()).keys()]).toEqual(['b']);
});
