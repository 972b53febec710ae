import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rules, TAG } from '../../../machines/tag-raid';
import { blankTag } from '../../../machines/tag-raid/cards';
import { matchParties } from '../../../machines/tag-raid/dice/parties';
import { BLANK_TOOL, filledFrom } from '../../../machines/tag-raid/tools';
import {
  loadCards,
  mergeTools,
  savedBeasts,
  savedSetups,
  savedTags,
  savedTools,
  toolsFor,
} from '../../../src/games/tag-raid/library/records';
import { screens } from '../../../src/games/tag-raid/setup';
import { cardQuestionWords } from '../../../src/games/tag-raid/wording/questions';
import type { FieldQuestion } from '../../../src/records/fold';
import { History } from '../../../src/records/history';
import { disconnect, transact } from '../../../src/storage/database';
import { questionWords, recordWords } from '../../../src/ui/record-words';
import { beast, replay, start, view } from '../../machines/tag-raid/support';
import { backupText, importFile, phones } from '../../support/backup';
import { freshStorage } from '../../support/storage';

freshStorage();

const read = (name: string) => JSON.parse(readFileSync(new URL(`../../saved/${name}`, import.meta.url), 'utf8'));
const cardsIn = (name: string) => read(name).records.filter(({ game }: any) => game === 'tag-raid');
const [A, B] = ['two-phones/v2-cards-phone-a.json', 'two-phones/v2-cards-phone-b.json'];

/** Imports the cards of an earlier release's export. */
async function importOld(name: string, change: (record: any) => void = () => {}) {
  const records = cardsIn(name);
  records.forEach(change);
  await importFile(JSON.stringify({ ...read(name), matches: [], records }));
}

/** Puts them in the database instead, as the first launch after an update finds them. */
async function install(name: string) {
  await transact((tx) => Promise.all(cardsIn(name).map((row: any) => tx.objectStore('records').put(row))));
  disconnect();
}

const loadCollection = async () => ({ ...(await loadCards()), setups: await savedSetups.all() });
const beastNames = async () => [...(await savedBeasts.all()).values()].map(({ name }) => name).toSorted();
const idOfBeast = async (name: string) => [...(await savedBeasts.all())].find(([, card]) => card.name === name)![0];
const startIn = (name: string) => read(name).matches[0].entries[0].event;

/** The open questions, as the cards' pages word them. */
async function asked() {
  const reword = cardQuestionWords(await loadCards());
  const folds = await Promise.all([savedTags.load(), savedBeasts.load(), savedTools.load()]);
  return folds
    .flatMap((fold) =>
      (fold.questions as FieldQuestion[]).map((question) => {
        const { record } = question;
        const plain = recordWords({ kind: 'card', id: record, value: fold.values.get(record) });
        const words = reword(question, { name: plain, ...questionWords(question, fold.root(record), fold.values) });
        return `${[words.name, ...words.places].join(' · ')}: ${words.options.toSorted().join(' or ')}`;
      }),
    )
    .toSorted();
}

test('figures typed into the old dice reach their cards, and a Weapon that differs is filed beside the saved one', async () => {
  await importOld('v1-backup.json');
  const { tags, tools, beasts, setups } = await loadCollection();
  expect(tags.get('minescorp')).toMatchObject({
    wounds: 1,
    rangedAttack: 12,
    evade: 10,
    armor: null,
    weapon: 'Rattler',
  });
  expect(tags.get('rocaworks')).toMatchObject({ wounds: 1, rangedAttack: 9, armor: 3, weapon: 'Rattler' });
  expect([...tools].map(([id, { burst }]) => [id, burst])).toEqual([
    ['Rattler', 1],
    ['Rattler 2', 2],
  ]);
  expect([...beasts.values()]).toMatchObject([{ wounds: 8, threat: { front: 8 } }]);
  expect(setups.get('last')).toMatchObject({ hasBeast: false, accessPoints: [{ high: 19 }, { high: 20 }] });
});

test('an unnamed Weapon is named after its TAG, and the old setup names its MegaBeast by id', async () => {
  await importOld('v1-seeded-play.json');
  const { tags, tools, beasts, setups } = await loadCollection();
  expect(tags.get('rocaworks')).toMatchObject({ armor: 4, weapon: 'Rockeater' });
  expect(tools.get('Rockeater')).toMatchObject({ damage: 11, ammunition: 'AP' });
  expect([setups.get('last')?.beastId, beasts.size]).toEqual(['Stoorworm', 1]);
});

test('a MegaBeast that was typed at setup but never played becomes a record, and a card outranks a pairing', async () => {
  await importOld('v1-seeded-play.json', ({ kind, value }) => {
    if (kind === 'setup') value.beast.wounds = 14;
    if (kind === 'pairing') value.active.armor = 9;
  });
  const { tags, beasts, setups } = await loadCollection();
  expect([beasts.get('Stoorworm')?.wounds, beasts.get(setups.get('last')!.beastId!)?.wounds]).toEqual([12, 14]);
  expect(tags.get('minescorp')?.armor).toBe(5);
});

test('the move is made once, so what the players then delete or blank stays so', async () => {
  await importOld('v1-backup.json');
  savedTools.remove('Rattler 2');
  savedTags.update('rocaworks', (tag) => ({ ...tag!, armor: null }));
  await importOld('v1-backup.json');
  const { tags, tools } = await loadCollection();
  expect([tags.get('rocaworks')?.armor, tools.size]).toEqual([null, 1]);
});

test('a rematch reads the records, and goes through setup when one is gone', async () => {
  await importOld('v1-seeded-play.json');
  const first: any = start(2);
  savedTags.update('minescorp', (tag) => ({ ...tag!, wounds: 6 }));
  savedBeasts.put('Stoorworm', { ...beast(20), name: 'Old Stoorworm' });
  const [again] = (await screens.rematch(first))!;
  expect(again).toMatchObject({
    tags: [{ wounds: 6, armor: 5 }, { armor: 4 }],
    beast: { name: 'Old Stoorworm', wounds: 20 },
    beastId: 'Stoorworm',
  });
  expect(rules.decide(rules.initial, again!).ok).toBe(true);
  savedBeasts.remove('Stoorworm');
  expect(await screens.rematch(first)).toBeUndefined();
});

describe.each([
  [A, B],
  [B, A],
])('%s takes in %s', (own, other) => {
  test.each(['old files', 'upgraded databases'])('from %s, with both MegaBeasts and every figure', async (how) => {
    const [here, there] = phones();
    const open = how === 'old files' ? importOld : install;
    const backup = await there(() => open(other).then(() => backupText()));
    await here(() => open(own));
    await (how === 'old files' ? importOld(other) : importFile(backup));

    const { tags, beasts, tools } = await loadCards();
    const [worm, crab] = [await idOfBeast('Sample Worm'), await idOfBeast('Sample Crab')];
    expect(beasts.size).toBe(2);
    expect(beasts.get(worm)).toMatchObject({
      wounds: 16,
      fury: [12, 8, 4],
      threat: { front: 8, side: 5, rear: 2 },
      equipment: [{ id: 'sample sting' }],
    });
    expect(beasts.get(crab)).toMatchObject({
      wounds: 10,
      fury: [5],
      threat: { front: 6, side: 6, rear: null },
      equipment: [{ id: 'sample claw' }],
    });
    expect(tags.get('minescorp')).toMatchObject({ wounds: 4, armor: 5, evade: 11, slots: 2 });
    expect(tags.get('rocaworks')).toMatchObject({ wounds: 5, armor: 6, evade: 11, slots: 2 });
    expect(tools.get('sample rifle')).toMatchObject({ burst: 2, damage: 14, mods: { short: 0, mid: 3, long: -3 } });
    expect([tools.size, await asked()]).toEqual([3, []]);

    for (const [file, id] of [
      [A, worm],
      [B, crab],
    ] as const) {
      expect(matchParties(view(replay([startIn(file)])), await loadCards(), false).at(-1)?.card.id).toBe(id);
      expect(await screens.rematch(startIn(file))).toMatchObject([{ beastId: id }]);
    }
  });

  test('and a default on a card that nobody filled in gives way', async () => {
    const fill = ({ id, value }: any) => {
      if (id === 'sample rifle' && value.damage)
        Object.assign(value, { ammunition: 'AP', melee: true, ignoresArmor: true, mods: { short: 0 } });
    };
    await importOld(own, fill);
    await importOld(other, fill);
    expect(await savedTools.get('sample rifle')).toEqual({
      name: 'Sample rifle',
      burst: 2,
      damage: 14,
      ammunition: 'AP',
      melee: true,
      ignoresArmor: true,
      mods: { short: 0 },
    });
    expect(await asked()).toEqual([]);
  });
});

test('an old match follows its MegaBeast through a renaming, and never takes another phone’s for it', async () => {
  await importOld(A);
  await importOld(B);
  savedBeasts.update(await idOfBeast('Sample Worm'), (card) => ({ ...card!, name: 'Old Worm' }));
  savedBeasts.remove(await idOfBeast('Sample Crab'));
  expect(await screens.rematch(startIn(A))).toMatchObject([{ beast: { name: 'Old Worm' } }]);
  expect(await screens.rematch(startIn(B))).toBeUndefined();
  const [id, value] = [await idOfBeast('Old Worm'), [...(await savedBeasts.all()).values()][0]];
  expect(rules.needs!(replay([startIn(A)]), { kind: 'beast', id, value })).toBe(true);
});

test('copies of one MegaBeast stay one, though one was renamed, and the last setup still names it', async () => {
  await importOld('two-phones/v2-campaign-phone-a.json');
  await importOld('two-phones/v2-campaign-phone-b.json', ({ kind, value, history }) => {
    if (kind !== 'beast') return;
    value.name = 'Renamed';
    // The release sorted `seen` whenever it combined two copies.
    history.seen.unshift('0');
    history.edits['/name'] = '0';
  });
  await importOld('two-phones/v2-campaign-shared.json');
  expect(await beastNames()).toEqual(['Renamed']);
  expect((await savedSetups.get('last'))?.beastId).toBe(await idOfBeast('Renamed'));
});

test('first MegaBeasts from version 1 are told apart by name', async () => {
  await importOld('v1-backup.json');
  await importOld('v1-tag-raid-cards.json');
  await importOld('v1-tag-raid-cards.json', (row) => row.updatedAt++);
  expect(await beastNames()).toEqual(['MegaBeast', 'Stoorworm']);
});

test('a Damage or Burst of 0 in an old log is blank', () => {
  const card = { ...BLANK_TOOL, name: 'Rifle', burst: 0, damage: 0 };
  expect(rules.parse(start(2, { toolCards: { rifle: card } }))).toMatchObject({
    value: { toolCards: { rifle: { burst: null, damage: null } } },
  });
});

test('questions use the cards’ own terms, and a figure counts before a blank', async () => {
  const [a, b] = phones();
  const shared = await a(() => importOld(B).then(() => backupText()));
  await b(() => importFile(shared));
  const edit = async (armor: number | null, long: number | undefined, side: number) => {
    savedTags.update('rocaworks', (tag) => ({ ...tag!, armor }));
    savedTools.update('sample rifle', (tool) => ({ ...tool!, mods: { ...tool!.mods, long } }));
    savedBeasts.update(await idOfBeast('Sample Crab'), (card) => ({ ...card!, threat: { ...card!.threat, side } }));
    return backupText();
  };
  await a(() => edit(null, undefined, 4));
  const fromB = await b(() => edit(7, 3, 5));
  await a(() => importFile(fromB));
  expect(await asked()).toEqual([
    'Rockeater · Armor: 7 or Blank',
    'Sample Crab · Threat at the sides: 4 or 5',
    'Sample rifle · MOD at Long Range: +3 or Can’t fire that far',
  ]);
  expect((await savedTags.get('rocaworks'))?.armor).toBe(7);
});

test('two phones that each merge two Tools of one name are left with one, and Undo brings both back', async () => {
  const [a, b] = phones();
  const [blank, full] = [
    { ...BLANK_TOOL, name: 'Rifle', burst: 2 },
    { ...BLANK_TOOL, name: 'Rifle', damage: 14 },
  ];
  const shared = await a(async () => {
    savedTools.put('x', blank);
    savedTools.put('y', full);
    savedTags.put('minescorp', { ...blankTag('minescorp'), weapon: 'y', equipment: [{ id: 'y', secured: true }] });
    return backupText();
  });
  const before = await loadCards();
  mergeTools(before, ['x', 'y'], filledFrom(blank, full))();
  expect(await loadCards()).toEqual(before);

  mergeTools(before, ['x', 'y'], filledFrom(blank, full));
  await b(() => importFile(shared));
  mergeTools(await loadCards(), ['y', 'x'], filledFrom(full, blank));
  const fromB = await backupText();
  await a(() => importFile(fromB));
  const { tools, tags } = await loadCards();
  expect([...tools]).toEqual([['x', { ...blank, damage: 14 }]]);
  expect(tags.get('minescorp')).toMatchObject({ weapon: 'x', equipment: [{ id: 'x', secured: true }] });
});

test('the Weapon last used takes no card out of any list', async () => {
  await importOld(B);
  savedTags.update('minescorp', (tag) => ({ ...tag!, weapon: 'sample rifle' }));
  savedBeasts.update(await idOfBeast('Sample Crab'), (card) => ({ ...card!, weapon: 'sample rifle' }));
  const saved = await loadCards();
  expect([...toolsFor('tag', saved).keys()]).toEqual(['sample rifle']);
  expect([...toolsFor('beast', saved).keys()]).toEqual(['sample claw', 'sample rifle']);
});

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('a figure that was cleared (%s) is asked about beside one that was typed (%s)', (clears, types) => {
  const card = { ...blankTag('minescorp'), armor: 5 };
  const [here, there] = [new History(), new History()];
  there.add(here.edit(TAG, 'minescorp', card, { id: 'made', at: 0 })!);
  here.edit(TAG, 'minescorp', { ...card, armor: null }, { id: clears, at: 0 });
  here.add(there.edit(TAG, 'minescorp', { ...card, armor: 6 }, { id: types, at: 0 })!);
  expect(here.fold(TAG).questions).toMatchObject([{ options: [{ value: 6 }, { value: null }] }]);
});
