// Two and three phones' copies of a record meet. The clocks are wrong throughout, and must not matter.
import * as v from 'valibot';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { handover } from '../../src/backup/gather';
import { compare, takeHistories } from '../../src/backup/import';
import { undoImport } from '../../src/backup/undo-import';
import { saveNewMatch } from '../../src/match/matches';
import { collisionWords } from '../../src/screens/backup/collision-words';
import { changesAnything, tallies } from '../../src/screens/backup/plan-words';
import { records } from '../../src/records/store';
import { loadRulings, rememberRuling } from '../../src/records/rulings';
import { changeSettings, loadSettings, settings } from '../../src/records/settings';
import { backupText, everything, importFile, inspected, phones, preview, type Phone } from '../support/backup';
import { begin, oneOf, picker } from '../support/play';
import { freshStorage } from '../support/storage';
import { add, START, tally } from '../support/tally';

freshStorage();

// A clock that runs backwards.
beforeEach(() => {
  let now = 2e12;
  vi.spyOn(Date, 'now').mockImplementation(() => (now -= 1000));
});

const Crew = v.pipe(
  v.object({
    name: v.string(),
    size: v.number(),
    members: v.array(v.object({ id: v.string(), name: v.string(), xp: v.number() })),
  }),
  v.check(({ size, members }) => members.length <= size),
);
Object.assign(tally.records, { crew: Crew });
const crews = records('tally', 'crew', Crew);
const purses = records('tally', 'purse', tally.records['purse']!);
const member = (name: string, xp = 0) => ({ id: name.toLowerCase(), name, xp });
const RATS = { name: 'Rats', size: 9, members: [member('Vex'), member('Mo')] };

type Change = ((crew: any) => unknown) | 'delete';
const change = (how: Change) => () =>
  how === 'delete'
    ? crews.remove('c')
    : crews.update('c', (crew) => {
        const copy = structuredClone(crew ?? RATS);
        how(copy);
        return copy;
      });
const crew = () => crews.get('c');
const send = async (from: Phone, to: Phone, answers = {}) => {
  const text = await from(() => backupText());
  return to(() => importFile(text, answers));
};
const collisionsOf = ({ records: merged }: any) =>
  merged.flatMap(({ record, collisions }: any) => collisions.map((each: any) => collisionWords(record, each)));

/** Two phones that had one crew, and have each changed it since. */
async function parted(ours: Change, theirs: Change) {
  const [a, b, c] = phones();
  await a(() => crews.put('c', RATS));
  await send(a, b);
  await a(change(ours));
  await b(change(theirs));
  return [a, b, c] as const;
}

describe('one copy is later', () => {
  test.each<[string, Change, string, unknown]>([
    ['an edit', (rats) => (rats.name = 'Kings'), 'replaced', { ...RATS, name: 'Kings' }],
    ['a deletion', 'delete', 'removed', undefined],
  ])('%s comes in, and the older backup doesn’t take it back', async (_, how, outcome, left) => {
    const [a, b] = await parted(() => {}, how);
    const older = await a(() => backupText());
    expect((await send(b, a)).records).toMatchObject([{ outcome }]);
    expect((await importFile(older)).records).toMatchObject([{ outcome: 'older' }]);
    expect(await crew()).toEqual(left);
  });

  test('a later copy that is damaged is left out', async () => {
    const [a, b] = await parted(
      () => {},
      (rats) => (rats.size = 'many'),
    );
    expect((await send(b, a)).records).toMatchObject([{ outcome: 'unsound' }]);
    expect(await crew()).toEqual(RATS);
  });

  test('the preview names it', async () => {
    const [a, b] = await parted(
      () => {},
      (rats) => (rats.size = 5),
    );
    expect(tallies(await send(b, a))).toEqual([
      { amount: '1 record', meaning: 'with later changes, which come in (Rats)' },
    ]);
  });
});

describe('both have changed', () => {
  test.each<[string, Change, Change, object]>([
    ['two fields', (rats) => (rats.name = 'Kings'), (rats) => (rats.size = 5), { name: 'Kings', size: 5 }],
    ['one field alike', (rats) => (rats.size = 5), (rats) => (rats.size = 5), { size: 5 }],
    [
      'two members',
      (rats) => (rats.members[0].xp = 1),
      (rats) => (rats.members[1].xp = 2),
      { members: [member('Vex', 1), member('Mo', 2)] },
    ],
    [
      'a removal and a recruit',
      (rats) => rats.members.shift(),
      (rats) => rats.members.push(member('Jo')),
      { members: [member('Mo'), member('Jo')] },
    ],
  ])('%s: both changes stand, with no question', async (_, ours, theirs, expected) => {
    const [a, b] = await parted(ours, theirs);
    expect(collisionsOf(await send(b, a))).toEqual([]);
    expect(await crew()).toEqual({ ...RATS, ...expected });
  });

  test.each<[Change, Change, object]>([
    [
      (rats) => (rats.members[0].xp = 1),
      (rats) => (rats.members[0].xp = 2),
      { title: 'Rats · Vex · XP', here: '1', there: '2' },
    ],
    [
      (rats) => rats.members.shift(),
      (rats) => (rats.members[0].xp = 2),
      { title: 'Rats · Vex', here: 'Deleted', there: 'Vex, as last changed' },
    ],
    [(rats) => (rats.size = 5), 'delete', { title: 'Rats', here: 'Rats, as last changed', there: 'Deleted' }],
    // Either change is sound alone, but three members don't fit a size of two.
    [
      (rats) => (rats.size = 2),
      (rats) => rats.members.push(member('Jo')),
      { title: 'Rats', here: 'Rats (size: 2; members: Vex and Mo)' },
    ],
  ])(
    'collision %# shows both sides, takes either, and isn’t asked again on the other phone',
    async (ours, theirs, words) => {
      for (const takeTheirs of [false, true]) {
        const [a, b] = await parted(ours, theirs);
        const expected = await (takeTheirs ? b : a)(crew);
        const text = await b(() => backupText());
        const plan = await a(() => preview(text));
        expect(collisionsOf(plan)).toMatchObject([words]);
        await importFile(text, { taken: new Set(takeTheirs ? [plan.records[0]!.collisions[0]!.id] : []) });
        expect(await crew()).toEqual(expected);
        expect(collisionsOf(await preview(text))).toEqual([]);
        expect(collisionsOf(await send(a, b))).toEqual([]);
        expect(await crew()).toEqual(expected);
      }
    },
  );

  test('a backup edited by hand is asked about', async () => {
    crews.put('c', RATS);
    expect(collisionsOf(await preview((await backupText()).replace('"size":9', '"size":4')))).toEqual([
      { title: 'Rats', here: 'Rats (size: 9)', there: 'Rats (size: 4)' },
    ]);
  });

  test('settings and rulings meet one by one', async () => {
    const [a, b] = phones();
    await a(() => (changeSettings({ theme: 'dark' }), rememberRuling('tally', 'ties', 'share')));
    await b(() => (changeSettings({ vibrate: false }), rememberRuling('tally', 'order', 'left')));
    expect(collisionsOf(await send(a, b))).toEqual([]);
    await loadSettings();
    expect(settings.value).toMatchObject({ theme: 'dark', vibrate: false });
    expect(await loadRulings('tally')).toEqual({ ties: 'share', order: 'left' });
  });

  test('each phone’s match pays into one record, even where only the record travels', async () => {
    const [a, b] = phones();
    await a(() => purses.put('ann', {}));
    await send(a, b);
    const bank = (amount: number) => () => saveNewMatch(begin(tally, [START, add(amount), { type: 'bank' }]), false);
    const [first, second] = [await a(bank(4)), await b(bank(7))];
    const alone = async (phone: Phone) => phone(async () => backupText({ ...(await everything()), matches: [] }));
    const text = await alone(a);
    await b(() => importFile(text));
    expect(await purses.get('ann')).toEqual({ [first.match.key]: 4, [second.match.key]: 7 });

    const stale = await a(async () => backupText(await handover(first)));
    first.match.undo();
    const undone = await alone(a);
    await b(() => importFile(undone));
    await importFile(stale);
    expect(await purses.get('ann')).toEqual({ [second.match.key]: 7 });
  });
});

describe('a file with nothing new', () => {
  const grow = (rats: any) => (rats.size = 5);
  async function look(from: Phone, to: Phone) {
    const file = await inspected(await from(() => backupText()));
    await to(async () => takeHistories(await compare(file)));
  }

  test.each([0, 1])('still tells that the copies agree, so phone %i’s next edit isn’t asked about', async (editor) => {
    // Each run draws other ids for the two changes.
    for (let run = 0; run < 8; run++) {
      const [a, b] = await parted(grow, grow);
      const text = await b(() => backupText());
      expect(changesAnything(await a(() => preview(text)))).toBe(false);
      await look(b, a);
      const [from, to] = editor ? [b, a] : [a, b];
      await from(change((rats) => (rats.size = 7)));
      expect(collisionsOf(await send(from, to))).toEqual([]);
      expect((await crew())!.size).toBe(7);
    }
  });

  test('leaves the last import to be undone', async () => {
    const [a, b, c] = phones();
    await a(() => crews.put('c', RATS));
    await b(() => crews.put('c', RATS));
    await send(a, c);
    await look(b, c);
    expect([await undoImport(), await crew()]).toEqual([{ matches: 0, records: 0 }, undefined]);
  });

  test('taking histories changes no value', async () => {
    const [a, b] = await parted(() => {}, grow);
    const before = await a(everything);
    await look(b, a);
    expect(await everything()).toEqual(before);
  });
});

describe('rows of version 1', () => {
  const old = (updatedAt: number, value: object) =>
    JSON.stringify({
      format: 'roundkeeper',
      version: 1,
      matches: [],
      records: [{ game: 'tally', kind: 'crew', id: 'c', updatedAt, value }],
    });

  test('the backup that a record was edited from is older, whatever its date', async () => {
    await importFile(old(3e12, RATS));
    change((rats) => (rats.size = 5))();
    expect((await importFile(old(3e12, RATS))).records).toMatchObject([{ outcome: 'older' }]);
  });

  test('two that differ have no history to go by, so the player is asked', async () => {
    await importFile(old(1, RATS));
    expect(collisionsOf(await importFile(old(2, { ...RATS, size: 5 })))).toEqual([
      { title: 'Rats · size', here: '9', there: '5' },
    ]);
    expect(await crew()).toEqual(RATS);
  });
});

test('three phones that edit and swap at random end alike, and a field that one phone owns has its last value', async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const pick = picker(seed);
    const all = phones();
    await all[0](() => crews.put('c', { ...RATS, members: [member('A'), member('B'), member('C')] }));
    for (const phone of all.slice(1)) await send(all[0], phone);
    const last = [0, 0, 0];
    for (let step = 1; step <= 16; step++) {
      const own = pick(3);
      if (pick(2)) await send(oneOf(all, pick), all[own]!);
      else if (pick(3)) await all[own]!(change((rats) => (rats.members[own].xp = last[own] = step)));
      else await all[own]!(change((rats) => (rats.name = `Rats ${step}`)));
    }
    for (const [from, to] of [
      [1, 0],
      [2, 0],
      [0, 1],
      [0, 2],
    ] as const)
      await send(all[from], all[to]);
    const ends = [];
    for (const phone of all) ends.push(await phone(crew));
    expect(
      ends[0]!.members.map(({ xp }) => xp),
      `seed ${seed}`,
    ).toEqual(last);
    expect(ends, `seed ${seed}`).toEqual([ends[0], ends[0], ends[0]]);
  }
});
