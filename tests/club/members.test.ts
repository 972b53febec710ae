import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { range } from '../../machines/kit/lists';
import { unseal } from '../../src/club/bundle';
import { Membership } from '../../src/club/membership';
import { HELLO, UPDATE } from '../../src/club/protocol/exchange';
import { bodyOf, clientOf, updateOf } from '../../src/club/protocol/feed';
import { CLUB_LIMITS, CLUB_PROTOCOL } from '../../src/club/protocol/limits';
import { beginEpoch, joinEpoch } from '../../src/club/protocol/roster';
import { Signer } from '../../src/club/protocol/signing';
import { picker, SEEDED, seeds } from '../support/play';
import { quickMatch } from './play';
import { clock, clubOf, ClubPhone, contentsOf, meet, memoryStore, Relay, Wire, writeRaw } from './world';

const namesOn = ({ status }: ClubPhone) => status.members.map(({ name }) => name).toSorted();

/** How many of one phone's items another could decrypt, were it handed them all. */
function readable(phone: ClubPhone, by: ClubPhone) {
  const secrets = phone.club.journal.roster.secretsOf(new Signer(by.membership.seed));
  return [...phone.store.feeds.values()].flat().filter((item) => unseal(bodyOf(item), secrets).ok).length;
}

test('news passes on through any member, and each phone knows when it last heard from the others', async () => {
  const [amy, bo, cy] = await clubOf(['Amy', 'Bo', 'Cy']);
  const [id, sentAt] = [amy.keep(quickMatch()), (clock.now += 1000)];
  await meet(amy, bo);
  const metAt = (clock.now += 1000);
  await meet(bo, cy);
  expect([...cy.matches.keys()]).toEqual([id]);
  expect(cy.status.members.slice(0, 2).map(({ name, heardAt }) => [name, heardAt])).toEqual([
    ['Amy', sentAt],
    ['Bo', metAt],
  ]);
  expect((await cy.launch()).status.members[1]!.heardAt).toBe(metAt);
});

test('a phone joins and restores everything through a relay, which can read none of it', async () => {
  const [amy] = await clubOf(['Amy']);
  const [relay, sent] = [new Relay(amy.club.id), [] as Uint8Array[]];
  amy.keep(quickMatch());
  await meet(amy, relay, { carry: (message) => (sent.push(message), message) });
  const bo = await new ClubPhone('Bo').join(amy.club.invitation!);
  expect(bo.status.standing).toBe('joining');
  await meet(bo, relay);
  expect(contentsOf(bo)).toEqual(contentsOf(amy));
  expect([namesOn(bo), bo.membership.settings.name?.value]).toEqual([['Amy', 'Bo'], 'The club']);
  expect(Buffer.concat(sent).toString('latin1')).not.toMatch(
    new RegExp(`Amy|Zara|club|${amy.club.invitation!.secret}`),
  );
});

test('the updates are Yjs’s own, and give any document one array for each phone', async () => {
  const [amy] = await clubOf(['Amy']);
  const [relay, doc] = [new Relay(amy.club.id), new Y.Doc()];
  const carry = (message: Uint8Array) => (message[0] === UPDATE && Y.applyUpdate(doc, message.subarray(1)), message);
  for (const _ of [1, 2, 3]) await meet(amy, relay, { carry }).then(() => amy.keep(quickMatch()));
  expect(doc.getArray(amy.key).toArray()).toEqual(amy.store.feeds.get(amy.key));
  expect(Y.decodeStateVector(Y.encodeStateVector(doc))).toEqual(relay.journal.stateVector);
});

test('a removed phone is told, keeps what it had, is given nothing later and could read none of it', async () => {
  const [amy, bo, cy] = await clubOf(['Amy', 'Bo', 'Cy']);
  const relay = new Relay(amy.club.id);
  amy.keep(quickMatch());
  for (const phone of [amy, bo, cy, amy]) await meet(phone, relay);
  const before = readable(amy, cy);
  await amy.club.renew([cy.key]);
  await meet(amy, relay);
  // Bo hasn't heard of the removal when he plays.
  for (const phone of [bo, amy, cy]) phone.keep(quickMatch());
  for (const phone of [bo, amy, cy, bo]) await meet(phone, relay);
  await meet(cy, bo);
  expect([amy, bo, cy].map(({ matches }) => matches.size)).toEqual([3, 3, 2]);
  expect([cy.status.standing, namesOn(bo), readable(bo, cy)]).toEqual(['removed', ['Amy', 'Bo'], before]);
});

test('a removal ends every earlier invitation, and a new one gives the whole past', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const old = amy.club.invitation!;
  bo.keep(quickMatch());
  await meet(bo, amy);
  await amy.club.renew([bo.key]);
  const late = await new ClubPhone('Late').join(old);
  await meet(late, amy);
  expect([late.status.standing, late.status.items]).toEqual(['expired', 0]);
  await meet(await late.join(amy.club.invitation!), amy);
  expect([late.status.standing, late.matches.size]).toEqual(['member', 1]);
});

test('a removed phone can’t come back by statements of its own making', async () => {
  const [amy, bo, cy] = await clubOf(['Amy', 'Bo', 'Cy']);
  const { secret } = cy.club.invitation!;
  const [epoch, own] = [cy.club.epoch!, new Signer(cy.membership.seed)];
  await amy.club.renew([cy.key]);
  await meet(amy, bo);
  const twin = await new ClubPhone('Twin').join(cy.club.invitation!);
  const other = new Signer(twin.membership.seed);
  const made = [
    joinEpoch(other, secret),
    beginEpoch(own, '1'.repeat(32), [own.key, other.key, bo.key], new Map([[epoch, secret]])),
  ];
  await cy.club.journal.addStatements(made);
  await twin.club.journal.addStatements(cy.club.journal.roster.statements);
  expect(twin.status.standing).toBe('member');
  for (const phone of [cy, twin]) await meet(phone, bo);
  expect([namesOn(bo), twin.status.items]).toEqual([['Amy', 'Bo'], 0]);
});

test('two removals that hadn’t seen each other both stand, and neither phone can read what follows', async () => {
  const [amy, bo, cy, di] = await clubOf(['Amy', 'Bo', 'Cy', 'Di']);
  await amy.club.renew([cy.key]);
  await bo.club.renew([di.key]);
  await meet(amy, di);
  await meet(bo, cy);
  await meet(amy, bo);
  const before = [readable(amy, cy), readable(amy, di)];
  for (const phone of [amy, bo]) phone.keep(quickMatch());
  await meet(amy, bo);
  expect([namesOn(amy), bo.matches.size, amy.matches.size]).toEqual([['Amy', 'Bo'], 2, 2]);
  expect([readable(amy, cy), readable(amy, di)]).toEqual(before);
  expect(bo.club.invitation).toEqual(amy.club.invitation);
});

test('two phones that write at the same moments don’t go on making new secrets after removals have crossed', async () => {
  const [amy, bo, cy, di] = await clubOf(['Amy', 'Bo', 'Cy', 'Di']);
  await amy.club.renew([cy.key]);
  await bo.club.renew([di.key]);
  const wire = new Wire([amy, bo]);
  await wire.flush();
  for (const _ of range(1, 3)) {
    for (const phone of [amy, bo]) phone.keep(quickMatch());
    await Promise.all([amy.club.giveNews(), bo.club.giveNews()]);
    await wire.flush();
  }
  const { latest } = amy.club.journal.roster;
  (await wire.exchange()).close();
  expect([latest.length, bo.matches.size, contentsOf(bo)]).toEqual([1, 6, contentsOf(amy)]);
});

test('a phone that is put back to an earlier state takes its own items again before it writes', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const [earlier, { statements, heads, listings }] = [memoryStore(), await amy.store.load()];
  await earlier.saveRoster(statements);
  await earlier.saveListings(listings);
  for (const [writer, items] of amy.store.feeds) await earlier.append({ writer, from: 0, items }, heads.get(writer)!);
  amy.keep(quickMatch());
  await meet(amy, bo);
  amy.store = earlier;
  amy.matches.clear();
  (await amy.launch()).keep(quickMatch());
  await meet(amy, bo, { carry: (message, from) => (from === bo && message[0] === UPDATE ? undefined : message) });
  await meet(amy, bo);
  expect([bo.matches.size, contentsOf(bo)]).toEqual([2, contentsOf(amy)]);
});

test('a full club tells a new phone so, and takes it once a member has been removed', async () => {
  const [amy] = await clubOf(['Amy']);
  const others = range(2, CLUB_LIMITS.members).map((number) => new Signer(String(number)));
  await amy.club.journal.addStatements(others.map((other) => joinEpoch(other, amy.club.invitation!.secret)));
  const late = await new ClubPhone('Late').join(amy.club.invitation!);
  await meet(late, amy);
  expect([late.status.standing, late.status.items]).toEqual(['full', 0]);
  await amy.club.renew([others[0]!.key]);
  await meet(await late.join(amy.club.invitation!), amy);
  expect([late.status.standing, late.status.members.length]).toEqual(['member', CLUB_LIMITS.members]);
});

test('a phone that has lost the club’s database joins again under a new key', async () => {
  const [amy, bo, cy] = await clubOf(['Amy', 'Bo', 'Cy']);
  amy.keep(quickMatch());
  await meet(amy, bo);
  amy.store = memoryStore();
  await expect(amy.launch()).rejects.toThrow('lost');
  (await amy.launch()).keep(quickMatch());
  for (const other of [cy, bo, cy]) await meet(amy, other);
  expect([bo.matches.size, contentsOf(bo), contentsOf(cy)]).toEqual([2, contentsOf(amy), contentsOf(amy)]);
});

test('a phone of another club gets no item', async () => {
  const [[amy], [zed]] = [await clubOf(['Amy', 'Bo']), await clubOf(['Zed', 'Yan'])];
  const before = [amy.status.items, zed.status.items];
  await meet(amy, zed);
  expect([amy.status.items, zed.status.items, namesOn(amy)]).toEqual([...before, ['Amy', 'Bo']]);
});

test('a Yjs deletion, an item in another’s name and a changed item all do nothing', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const items = bo.store.feeds.get(amy.key)!;
  const doc = new Y.Doc();
  Y.applyUpdate(doc, updateOf({ writer: amy.key, from: 0, items }));
  doc.getArray(amy.key).delete(0, items.length);
  const forged = (item: Uint8Array) => updateOf({ writer: amy.key, from: items.length, items: [item] });
  const updates = [Y.encodeStateAsUpdate(doc), forged(items[0]!), forged(bo.store.feeds.get(bo.key)![0]!)];
  for (const update of updates) await bo.club.journal.applyUpdate(update);
  expect([bo.store.feeds.get(amy.key), bo.club.journal.stateVector.get(clientOf(amy.key))]).toEqual([
    items,
    items.length,
  ]);
});

test('whatever a link loses or changes, nothing false is stored, and a retry brings the two in step', () =>
  fc.assert(
    fc.asyncProperty(seeds, async (seed) => {
      const [[amy, bo], pick] = [await clubOf(['Amy', 'Bo']), picker(seed)];
      let faults = 6;
      function carry(message: Uint8Array) {
        if (faults === 0 || pick(3) > 0) return message;
        const place = (faults--, pick(message.length));
        return pick(2) ? undefined : message.with(place, message[place]! ^ (1 << pick(8)));
      }
      const wire = new Wire([amy, bo], { carry });
      for (let turn = 0; turn < 4; turn++) await (amy.keep(quickMatch()), bo.keep(quickMatch()), wire.exchange());
      faults = 0;
      for (let turn = 0; turn < 4; turn++) await (wire.exchanges.forEach((each) => each.retry()), wire.exchange());
      wire.close();
      expect([bo.matches.size, bo.store.feeds, contentsOf(bo)]).toEqual([8, amy.store.feeds, contentsOf(amy)]);
    }),
    SEEDED,
  ));

test('of two phones with different protocols, the older is told to update', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const hello = (by: number) =>
    concatBytes(Uint8Array.of(HELLO), utf8ToBytes(JSON.stringify({ protocol: CLUB_PROTOCOL + by })));
  const wire = await new Wire([amy, bo], { carry: (_, from) => hello(from === amy ? 1 : -1) }).exchange();
  expect([amy.status.outdated, bo.status.outdated]).toEqual(['there', 'here']);
  wire.close();
});

test('a setting reaches every member, and two that are changed at once end the same', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  amy.club.set('name', 'Sump Kings');
  amy.club.set('ticket', 'ticket');
  bo.club.set('name', 'Underhive');
  await meet(amy, bo);
  for (const { club } of [amy, bo])
    expect([club.membership.value.settings.name?.value, club.ticket.value]).toEqual(['Underhive', 'ticket']);
});

test('a setting with the highest version leaves the phone’s membership readable when it is changed', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  await writeRaw(amy, { settings: { name: { value: 'Last', version: Number.MAX_SAFE_INTEGER } } });
  await meet(amy, bo);
  bo.club.set('name', 'Sump Kings');
  expect(v.is(Membership, bo.membership)).toBe(true);
});
