import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rules } from '../../../machines/tag-raid';
import { withFiguresMoved } from '../../../src/upgrade/cards';
import { loadCollection, savedBeasts, savedTags, savedTools } from '../../../src/games/tag-raid/library/records';
import { screens } from '../../../src/games/tag-raid/setup';
import { beast, start } from '../../machines/tag-raid/support';
import { importFile } from '../../support/backup';
import { freshStorage } from '../../support/storage';

freshStorage();

/** Imports the records of an export by the first release. */
async function importOld(name: string, change: (record: any) => void = () => {}) {
  const file = JSON.parse(readFileSync(new URL(`../../saved/${name}`, import.meta.url), 'utf8'));
  const records = file.records.filter(({ game }: any) => game === 'tag-raid');
  records.forEach(change);
  await importFile(JSON.stringify({ ...file, matches: [], records }));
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
  expect(beasts.get('MegaBeast')).toMatchObject({ wounds: 8, threat: { front: 8 } });
  expect(setups.get('last')).toMatchObject({ hasBeast: false, accessPoints: [{ high: 19 }, { high: 20 }] });
});

test('an unnamed Weapon is named after its TAG, and the old setup names its MegaBeast by id', async () => {
  await importOld('v1-seeded-play.json');
  const { tags, tools, beasts, setups } = await loadCollection();
  expect(tags.get('rocaworks')).toMatchObject({ armor: 4, weapon: 'Rockeater' });
  expect(tools.get('Rockeater')).toMatchObject({ damage: 11, ammunition: 'AP' });
  expect([setups.get('last')?.beastId, setups.get('last')?.beast, beasts.size]).toEqual(['Stoorworm', undefined, 1]);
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
  const moved = await loadCollection();
  expect(withFiguresMoved(moved)).toEqual(moved);
  savedTools.remove('Rattler 2');
  savedTags.update('rocaworks', (tag) => ({ ...tag!, armor: null }));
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
