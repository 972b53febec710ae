import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { collectionOf } from '../../src/records/collection';
import { History } from '../../src/records/history';
import { records } from '../../src/records/store';

const KIND = { schema: v.object({ name: v.string(), credits: v.number() }) };

test('a record that two phones deleted comes back as it was, once, and can be deleted again', async () => {
  const gangs = records('test', 'gang', KIND);
  await gangs.load();
  gangs.put('rats', { name: 'Rats', credits: 10 });
  gangs.put('rats', { name: 'Rats', credits: 35 });
  const { history } = collectionOf('test', 'gang');
  const elsewhere = new History(history.changes.values()).edit(KIND, 'rats', undefined, { id: 'elsewhere', at: 1 })!;
  gangs.remove('rats');
  history.add(elsewhere);
  expect(await gangs.get('rats')).toBeUndefined();

  gangs.restore('rats');
  gangs.restore('rats');
  expect(await gangs.get('rats')).toEqual({ name: 'Rats', credits: 35 });
  expect((await gangs.load()).questions).toEqual([]);
  expect(history.changes.size).toBe(6);

  gangs.remove('rats');
  expect(await gangs.get('rats')).toBeUndefined();
  gangs.restore('rats');
  expect(await gangs.get('rats')).toEqual({ name: 'Rats', credits: 35 });
});
