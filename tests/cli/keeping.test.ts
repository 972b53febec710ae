// Whom `roundkeeper --relay --data` lets in, what it keeps for them, and what its owner can do.
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { ticketFor } from '../../src/club/links/server-link';
import { Member } from '../support/club-server';
import { dial, expectKept, inStep, newFolder, relayOn, run, until } from './support';

const CODE = '01AB-CDEF-GH10-JKMN';
const listed = (folder: string) => run(['--data', folder, '--list-clubs']).stdout;
const refusal = (message: string) => ({ status: 1, stdout: '', stderr: expect.stringContaining(message) });

test('keeps two phones in step that are never on together, and tells one that is on at once', async () => {
  const folder = join(newFolder(), 'made', 'for it');
  const first = await relayOn(folder);
  const amy = await (await Member.found(first.code)).write(3, 900_000);
  await inStep(amy, first);
  expect([amy.status, first.code]).toEqual(['kept', expect.stringMatching(/^(\w{4}-){3}\w{4}$/)]);
  amy.hangUp();
  await first.kill();

  const relay = await relayOn(folder);
  expect(relay.code).toBe(first.code);
  const bo = await inStep(amy.newPhone().admit(relay.code), relay);
  await inStep(await bo.write(2));
  await inStep(amy, relay);
  await bo.write(1);
  await until(() => amy.count === 6);
  expect(amy.heads).toEqual(bo.heads);
});

test('stores nothing without the right ticket, and takes a new one at once', async () => {
  const folder = newFolder();
  const relay = await relayOn(folder, ['--admission-code', CODE]);
  const [amy, other] = [await (await Member.found()).write(2), await Member.found(CODE)];
  const before = readFileSync(join(folder, 'clubs.db'));
  dial(amy, relay);
  for (const ticket of [undefined, ticketFor('another code', amy.id), other.ticket.value, CODE]) {
    amy.ticket.value = ticket;
    await until(() => amy.status === 'not-admitted');
  }
  expect(readFileSync(join(folder, 'clubs.db')).equals(before)).toBe(true);
  await inStep(amy.admit(' oIab cdef\ngh lO jkmn'));
  await expectKept(amy, relay);
});

test('a new code leaves a stored club readable and open to joins and removals, and to no more items', async () => {
  const folder = newFolder();
  const first = await relayOn(folder);
  const amy = await inStep(await (await Member.found(first.code)).write(2), first);
  await first.kill();
  const relay = await relayOn(folder, ['--admission-code', 'new']);
  dial(amy, relay);
  await until(() => amy.status === 'not-admitted');
  await amy.write(1);
  const bo = await inStep(amy.newPhone(), relay);
  await until(() => amy.journal.roster.members.length === 2);
  await amy.remove(bo);
  await until(() => bo.journal.roster.members.length === 1);
  expect([bo.count, amy.count]).toEqual([2, 3]);
});

test('a removed member gets no more items and stores none, though it has the ticket', async () => {
  const relay = await relayOn(newFolder());
  const amy = await inStep(await (await Member.found(relay.code)).write(1), relay);
  const bo = await inStep(amy.newPhone().admit(relay.code), relay);
  const asItWas = bo.journal.roster;
  await until(() => amy.journal.roster.members.length === 2);
  await amy.remove(bo);
  await until(() => bo.journal.roster.members.length === 1);
  await inStep(await amy.write(1));

  // This phone takes no notice of its removal, so only the relay stands in its way.
  bo.journal.roster = asItWas;
  bo.journal.addStatements = async () => undefined;
  dial(await bo.write(1), relay);
  await until(() => bo.exchange?.peer);
  await inStep(await amy.write(1));
  await inStep(amy, relay);
  expect([bo.exchange!.theirs, bo.count, amy.count]).toEqual([undefined, 2, 3]);
});

test('phones refill a wiped relay by themselves, each with all that it holds', async () => {
  const env = { ROUNDKEEPER_ADMISSION_CODE: CODE };
  const first = await relayOn(newFolder(), [], env);
  const amy = await inStep(await (await Member.found(CODE)).write(2), first);
  const bo = await inStep(await (await inStep(amy.newPhone().admit(CODE), first)).write(2));
  amy.hangUp();
  await first.kill();
  await until(() => bo.status === 'unreachable');
  const relay = await relayOn(newFolder(), ['--port', first.port], env);
  await inStep(bo);
  await expectKept(bo, relay);
  expect(bo.count).toBe(4);
});

test('without --data it says that it keeps nothing, and its code for clubs is never served', async () => {
  const relay = await relayOn(undefined, [], { NODE_DEBUG: 'esm' });
  const amy = dial(await Member.found(CODE), relay);
  await until(() => amy.status === 'keeps-nothing');
  expect(relay.said()).toMatch(/sockets\.js/);
  expect(relay.said()).not.toMatch(/libsql|club-server\.mjs/);
  for (const path of ['.relay/club-server.mjs', '%2erelay/club-server.mjs', '.%72elay/club-server.mjs?%']) {
    expect((await fetch(relay.url + path)).status).toBe(404);
  }
});

test('lists its clubs while it runs, and deletes one once it has stopped', async () => {
  const folder = newFolder();
  const relay = await relayOn(folder);
  const large = await inStep(await (await Member.found(relay.code)).write(4, 500_000), relay);
  const small = await inStep(await (await Member.found(relay.code)).write(1), relay);
  expect(listed(folder)).toMatch(new RegExp(`^${large.id} +2 MB .*\n${small.id} .*\n2 clubs, 2 MB in all`));
  expect(run(['--data', folder, '--delete-club', large.id])).toMatchObject(refusal('another relay is using'));
  await relay.kill();
  expect(run(['--data', folder, '--delete-club', 'Rats'])).toMatchObject(refusal('no club "Rats"'));
  expect(run(['--data', folder, '--delete-club', large.id]).stdout).toContain('\n1 club,');
  expect(statSync(join(folder, 'clubs.db')).size).toBeLessThan(100_000);
  await expectKept(small, await relayOn(folder));
});

test('says why it can’t use a folder, and leaves it as it was', async () => {
  const [used, newer, damaged] = [newFolder(), newFolder(), newFolder()];
  await relayOn(used);
  new Sqlite(join(newer, 'clubs.db')).exec('PRAGMA user_version = 2');
  writeFileSync(join(damaged, 'clubs.db'), 'not a database'.repeat(100));
  for (const [folder, message] of [
    [used, 'another relay is using'],
    [newer, 'a newer release'],
    [damaged, 'is damaged'],
  ] as const) {
    const before = readFileSync(join(folder, 'clubs.db'));
    expect(run(['--relay', '--data', folder])).toMatchObject(refusal(message));
    expect(readFileSync(join(folder, 'clubs.db')).equals(before)).toBe(true);
  }
  expect(run(['--relay', '--data', join(used, 'lock')])).toMatchObject(refusal('is not a folder'));
  const empty = newFolder();
  expect(run(['--list-clubs', '--data', empty])).toMatchObject(refusal('no relay has kept clubs'));
  expect(run(['--relay', '--data', empty, '--admission-code', 'letmein'])).toMatchObject(refusal('at least 16'));
  expect(readdirSync(empty)).toEqual([]);
});

test('opens a folder that the first release stored', async () => {
  const folder = newFolder();
  cpSync('tests/saved/relay-1', folder, { recursive: true });
  const relay = await relayOn(folder);
  const amy = await inStep((await Member.found(undefined, '00'.repeat(16))).newPhone().admit(CODE), relay);
  expect([relay.code, amy.status, amy.journal.roster.members.length]).toEqual([CODE, 'kept', 3]);
  expect([...amy.feeds.values()].map(({ length }) => length).toSorted((a, b) => a - b)).toEqual([2, 3]);
  await expectKept(await inStep(await amy.write(1)), relay);
});
