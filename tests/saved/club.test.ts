// `club-1/database.json` is a phone's membership and the club's own database, after a campaign battle, a deletion and a removal.
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Club } from '../../src/club/club';
import { Membership } from '../../src/club/membership';
import { openClubDatabase } from '../../src/storage/club-database';
import { ClubPhone, contentsOf, meet } from '../club/world';
import { freshStorage } from '../support/storage';

freshStorage();

const revive = (_: string, value: any) =>
  value?.bytes ? new Uint8Array(Buffer.from(value.bytes, 'base64')) : value?.pairs ? new Map(value.pairs) : value;
const saved = JSON.parse(readFileSync(new URL('club-1/database.json', import.meta.url), 'utf8'), revive);

test('a club’s database of version 1 opens, and gives a new phone all that the club held', async () => {
  const store = await openClubDatabase('saved', () => {});
  const db = await openDB('roundkeeper-club-saved');
  for (const [name, rows] of Object.entries<any[]>(saved.stores)) {
    const { keyPath } = db.transaction(name).store;
    for (const [key, value] of rows) await db.put(name, value, keyPath ? undefined : key);
  }
  const old = new ClubPhone('Old');
  old.club = await Club.open(v.parse(Membership, saved.membership), store, old.device);
  expect(old.status.members.map(({ name, heardAt }) => [name, heardAt !== undefined])).toEqual([
    ['Amy', true],
    ['Bo', true],
  ]);

  const fresh = await new ClubPhone('New').join(old.club.invitation!);
  await meet(fresh, old);
  expect([fresh.status.refused, contentsOf(fresh)]).toEqual([0, saved.contents]);
  expect(fresh.gang('a').turf).toEqual(['Old Ruins']);
});
