// A club over the real database, with a phone in memory at the other end.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare, importFile } from '../../src/backup/import';
import { inspect } from '../../src/backup/inspect';
import { readLibrary } from '../../src/backup/kinds';
import { readFile } from '../../src/backup/read-file';
import { membershipSlot, putInClub } from '../../src/club/choices';
import { Club } from '../../src/club/club';
import { storedDevice } from '../../src/club/device';
import { joinClub, type Membership } from '../../src/club/membership';
import { rulesOf } from '../../src/games/registry';
import { saveNewMatch } from '../../src/match/matches';
import { readMatches, readMatchIds } from '../../src/storage/bulk';
import { openClubDatabase } from '../../src/storage/club-database';
import { markMatch, readSummary } from '../../src/storage/summaries';
import { gang } from '../records/phone';
import { breakWrites, freshStorage } from '../support/storage';
import { openMatch, quickMatch, reopen } from './play';
import { clubOf, ClubPhone, contentsOf, meet } from './world';

freshStorage();

/** The one phone whose storage is real. */
async function launch(membership: Membership) {
  const phone = new ClubPhone('Real');
  const device = storedDevice({ rulesOf, conflictsOf: phone.device.conflictsOf, pause: async () => {} });
  membershipSlot.set(membership);
  phone.club = await Club.open(membership, await openClubDatabase(membership.seed, () => {}), device);
  return phone;
}

async function stored() {
  const matches = new Map((await readMatches(await readMatchIds())).map((match) => [match.summary.id, match]));
  return contentsOf({ matches, library: await readLibrary() } as ClubPhone);
}

async function importSaved(name: string) {
  const file: any = readFile(readFileSync(`tests/saved/${name}`, 'utf8'));
  await importFile(await compare(await inspect(file.value, rulesOf), rulesOf), name, new Map());
}

test('a match that is begun is in the club, and a sample or an import only if it is put in', async () => {
  const [amy] = await clubOf(['Amy']);
  const real = await launch(joinClub(amy.club.invitation!, 'Real'));
  await importSaved('v1-backup.json');
  saveNewMatch(quickMatch(), true);
  const { id } = saveNewMatch(quickMatch(), false);
  await meet(real, amy);
  expect([...amy.matches.keys()]).toEqual([id.value]);

  const { matches } = await real.club.holdings();
  putInClub(matches.map(({ summary }) => summary.id));
  await meet(real, amy);
  const left = (await real.club.holdings()).matches.filter(({ whereabouts }) => whereabouts !== 'shared');
  expect(left.map(({ summary, whereabouts }) => (summary.deleted ? 'deleted' : whereabouts))).toEqual([
    'deleted',
    'secret',
  ]);
  expect(amy.matches.size).toBe(matches.length - left.length);
});

test('every kind of match and record reaches another of one’s own devices, and nothing comes back', async () => {
  const [tablet] = await clubOf(['Tablet'], true);
  const real = await launch(joinClub(tablet.club.invitation!, 'Real'));
  for (const name of ['v1-backup.json', 'v2-own-games.json', 'v3/v3-past-plays.json', 'v3-evenings.json'])
    await importSaved(name);
  for (const id of await readMatchIds()) expect((await readSummary(id))!.damaged).toBeUndefined();
  const own = tablet.store.feeds.get(tablet.key)?.length ?? 1;
  await meet(real, tablet);
  const { matches } = await real.club.holdings();
  expect([tablet.status.refused, tablet.matches.size]).toEqual([0, matches.length]);
  expect(contentsOf(tablet).changes).toEqual((await stored()).changes);
  expect(tablet.store.feeds.get(tablet.key)).toHaveLength(own);
});

test('what arrives is stored, extended, deleted and restored, through launches and a full disk', async () => {
  const [amy] = await clubOf(['Amy']);
  const membership = joinClub(amy.club.invitation!, 'Real');
  const sync = async () => meet(await launch(membership), amy);
  const id = amy.keep(openMatch());
  amy.keep(amy.save(gang('a'), gang('b')).begin(['a', 'b'], 'Ambush')!.fight().apply().match);
  await sync();
  expect([await stored(), (await readSummary(id))!.received]).toEqual([contentsOf(amy), true]);

  const match = reopen(amy, id);
  match.submit({ type: 'next' });
  amy.mark(amy.edit('a', { credits: 40 }).keep(match), true);
  const real = await launch(membership);
  const mend = breakWrites();
  await meet(real, amy).catch(() => {});
  mend();
  expect(await stored()).not.toEqual(contentsOf(amy));
  await sync();
  expect(await stored()).toEqual(contentsOf(amy));

  markMatch(id, { deleted: false });
  await sync();
  expect(amy.matches.get(id)!.summary.deleted).toBe(false);
});
