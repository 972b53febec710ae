// Two and three phones' copies of a record meet. The clocks are wrong throughout, and must not matter.
import * as v from 'valibot';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { sameJson } from '../../machines/kit/json';
import { handover } from '../../src/backup/gather';
import { savedDefinitions } from '../../src/games/own/library/definitions';
import { READY } from '../../src/games/own/library/quick';
import { saveNewMatch } from '../../src/match/matches';
import { changesAnything, tallies } from '../../src/screens/backup/plan-words';
import { records } from '../../src/records/store';
import { loadRulings, rememberRuling } from '../../src/records/rulings';
import { changeSettings, loadSettings, settings } from '../../src/records/settings';
import { questionWords } from '../../src/ui/record-words';
import {
  backupText,
  everything,
  importFile,
  lookAt,
  phones,
  preview,
  undoLastImport,
  type Phone,
} from '../support/backup';
import { begin, oneOf, picker } from '../support/play';
import { freshStorage } from '../support/storage';
import { add, PURSE, START, tally } from '../support/tally';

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
    motto: v.optional(v.nullable(v.string())),
    members: v.array(v.object({ id: v.string(), name: v.string(), xp: v.number() })),
  }),
  v.check(({ size, members }) => members.length <= size),
);
const crews = records('tally', 'crew', { schema: Crew });
Object.assign(tally.records, { crew: crews.kind });
const purses = records('tally', 'purse', PURSE);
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
const send = async (from: Phone, to: Phone) => {
  const text = await from(() => backupText());
  return to(() => importFile(text));
};

/** Each open question, as its place in the crew and the words of its options. */
async function asked() {
  const fold = await crews.load();
  return fold.questions.map((question: any) => {
    const { places, options } = questionWords(question, fold.root('c'), fold.values);
    return [places.join(' · '), ...options.toSorted()];
  });
}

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
      (rats) => (rats.size = 5),
    );
    const text = (await b(() => backupText())).replace('"value":5', '"value":"many"');
    expect((await a(() => importFile(text))).records).toMatchObject([{ outcome: 'unsound' }]);
    expect(await crew()).toEqual(RATS);
  });

  test('the preview names it', async () => {
    const [a, b] = await parted(
      () => {},
      (rats) => (rats.size = 5),
    );
    expect(tallies(await send(b, a))).toEqual([{ amount: '1 record', meaning: 'updated from the file (Rats)' }]);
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
    await send(b, a);
    expect([await crew(), await asked()]).toEqual([{ ...RATS, ...expected }, []]);
  });

  test.each<[string, Change, Change, string[]]>([
    ['one figure', (rats) => (rats.members[0].xp = 1), (rats) => (rats.members[0].xp = 2), ['Vex · XP', '1', '2']],
    [
      'a member deleted and edited',
      (rats) => rats.members.shift(),
      (rats) => (rats.members[0].xp = 2),
      ['Vex', 'Deleted', 'Kept, as last edited'],
    ],
    ['a crew edited and deleted', (rats) => (rats.size = 5), 'delete', ['', 'Deleted', 'Kept, as last edited']],
    // Either change is sound alone, but three members don't fit a size of two.
    [
      'a size and a recruit',
      (rats) => (rats.size = 2),
      (rats) => rats.members.push(member('Jo')),
      ['', 'Rats (size: 2; members: Vex and Mo)', 'Rats (size: 9; members: Vex, Mo and Jo)'],
    ],
  ])(
    '%s: the player is asked, can take either, and the other phone isn’t asked again',
    async (_, ours, theirs, words) => {
      for (const takeTheirs of [false, true]) {
        const [a, b] = await parted(ours, theirs);
        const expected = await (takeTheirs ? b : a)(crew);
        const text = await b(() => backupText());
        expect((await a(() => importFile(text))).records).toMatchObject([{ outcome: expect.any(String), asks: 1 }]);
        expect([await crew(), await asked()]).toEqual([expect.objectContaining({ name: 'Rats' }), [words]]);
        const [question]: any[] = (await crews.load()).questions;
        const wanted = question.path.reduce(
          (part: any, key: string) => (Array.isArray(part) ? part.find(({ id }) => id === key) : part[key]),
          expected,
        );
        crews.answer(
          question,
          question.options.findIndex(({ value }: any) => sameJson(value, wanted)),
        );
        expect([await crew(), await asked()]).toEqual([expected, []]);
        expect(changesAnything(await preview(text))).toBe(false);
        await send(a, b);
        expect([await crew(), await asked()]).toEqual([expected, []]);
      }
    },
  );

  // Ids break ties, and each run draws others.
  test(
    'a blank gives way to a figure on both phones, but a value that was cleared is asked about',
    { repeats: 9 },
    async () => {
      const [a, b] = phones();
      await a(() => crews.put('c', { ...RATS, motto: null }));
      await b(() => crews.put('c', { ...RATS, motto: 'Bite' }));
      for (const [from, to] of [
        [b, a],
        [a, b],
      ] as const) {
        await send(from, to);
        expect([(await crew())!.motto, await asked()]).toEqual(['Bite', []]);
      }
      await a(change((rats) => (rats.motto = null)));
      await b(change((rats) => (rats.motto = 'Gnaw')));
      await send(a, b);
      expect(await asked()).toEqual([['motto', 'Gnaw', 'none']]);
    },
  );

  test('a game whose counter one phone deletes and another uses in a formula is asked about, and either can be kept', async () => {
    const life = READY.get('ready-life')!;
    const game = { ...life, tracks: [...life.tracks, { ...life.tracks[0]!, id: 'poison', name: 'Poison' }] };
    const versions = [life, { ...game, scores: [{ ...life.scores[0]!, points: 'life - poison' }] }];
    for (const kept of versions) {
      const [a, b] = phones();
      await a(() => savedDefinitions.put('g', game));
      await send(a, b);
      await a(() => savedDefinitions.put('g', versions[0]!));
      await b(() => savedDefinitions.put('g', versions[1]!));
      await send(b, a);
      const { values, questions } = await savedDefinitions.load();
      const options = (questions[0] as any)?.options.map(({ value }: any) => value);
      expect(versions).toContainEqual(values.get('g'));
      expect([questions.length, options]).toEqual([1, expect.arrayContaining(versions)]);
      savedDefinitions.answer(
        questions[0]!,
        options.findIndex((option: unknown) => sameJson(option, kept)),
      );
      await send(a, b);
      expect([await savedDefinitions.get('g'), (await savedDefinitions.load()).questions]).toEqual([kept, []]);
    }
  });

  test('settings and rulings meet one by one', async () => {
    const [a, b] = phones();
    await a(() => (changeSettings({ theme: 'dark' }), rememberRuling('tally', 'ties', 'share')));
    await b(() => (changeSettings({ vibrate: false }), rememberRuling('tally', 'order', 'left')));
    expect((await send(a, b)).records.map(({ asks }) => asks)).toEqual([0, 0]);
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
    const text = await from(() => backupText());
    await to(() => lookAt(text));
  }

  test('still tells that the copies agree, so the next edit here isn’t asked about', async () => {
    // Each run draws other ids for the two changes.
    for (let run = 0; run < 8; run++) {
      const [a, b] = await parted(grow, grow);
      const text = await b(() => backupText());
      expect(changesAnything(await a(() => preview(text)))).toBe(false);
      await look(b, a);
      await a(change((rats) => (rats.size = 7)));
      await send(a, b);
      expect([(await crew())!.size, await asked()]).toEqual([7, []]);
    }
  });

  test('leaves the last import to be undone', async () => {
    const [a, b, c] = phones();
    await a(() => crews.put('c', RATS));
    await b(() => crews.put('c', RATS));
    await send(a, c);
    await look(b, c);
    expect((await undoLastImport()).records).toMatchObject([{ outcome: 'removed' }]);
    expect(await everything()).toEqual({ matches: [], records: [] });
  });
});

describe('a record that a file gives only as its value', () => {
  const file = (value: object, updatedAt = 1) =>
    backupText({ matches: [], records: [{ game: 'tally', kind: 'crew', id: 'c', updatedAt, value }] });

  test('imports, and is older than an edit of it, whatever its date', async () => {
    const text = await file(RATS, 3e12);
    expect(JSON.parse(text).version).toBe(3);
    expect((await importFile(text)).records).toMatchObject([{ outcome: 'added' }]);
    expect(await crew()).toEqual(RATS);
    change((rats) => (rats.size = 5))();
    expect((await importFile(text)).records).toMatchObject([{ outcome: 'older' }]);
    expect((await crew())!.size).toBe(5);
  });

  test.each([1, 2])('is asked about where it differs from another of date 1, with date %i', async (date) => {
    await importFile(await file(RATS));
    await importFile(await file({ ...RATS, size: 5 }, date));
    expect(await asked()).toEqual([['size', '5', '9']]);
  });

  test('is asked about where a backup was edited by hand, and its changes were taken out', async () => {
    crews.put('c', RATS);
    const { changes: _, ...record } = (await everything()).records[0];
    await importFile(await file({ ...record.value, size: 4 }, record.updatedAt));
    expect(await asked()).toEqual([['size', '4', '9']]);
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
