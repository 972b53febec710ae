// Whatever goes wrong, all that the relay has acknowledged is still there.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { sum } from '../../machines/kit/lists';
import { Member } from '../support/club-server';
import { dial, expectKept, inStep, newFolder, relayOn, run, until } from './support';

const acknowledged = (phone: Member) => sum([...(phone.exchange?.theirs?.values() ?? [])]);

const works = (command: string, ...args: string[]) => spawnSync(command, args).status === 0;
const canMount = works('unshare', '--mount', 'mount', '-t', 'tmpfs', 'tmpfs', newFolder());
const canLimit = works('prlimit', '--version');

/** A small disk that only the commands run with `inside` have. It is gone when the test ends. */
async function smallDisk(options: string) {
  const folder = newFolder();
  const script = 'mount -t tmpfs -o "$1" tmpfs "$2" && echo && exec cat';
  const holder = spawn('unshare', ['--mount', 'sh', '-c', script, 'sh', options, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const filler = join(`/proc/${holder.pid}/root`, folder, 'filler');
  return {
    folder,
    inside: ['nsenter', '--mount', '--target', `${holder.pid}`],
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(20e6), { flag: 'a' })).toThrow('ENOSPC'),
    free: () => rmSync(filler),
  };
}

test('a kill in the middle of writing loses nothing that was acknowledged', async () => {
  const folder = newFolder();
  let relay = await relayOn(folder);
  const phones = await Promise.all([1, 2, 3].map(() => Member.found(relay.code)));
  for (const delay of [0, 1, 2, 3, 5, 8]) {
    for (const phone of phones) await inStep(phone, relay);
    const before = phones[0]!.count;
    for (const phone of phones) await phone.write(8, 200_000);
    await until(() => acknowledged(phones[0]!) > before);
    await sleep(delay);
    await relay.kill();
    await until(() => phones.every(({ status }) => status === 'unreachable'));
    for (const phone of phones) phone.hangUp();

    relay = await relayOn(folder);
    for (const phone of phones) {
      // With no ticket, the phone hears what the relay holds and can't add to it.
      const promised = acknowledged(phone);
      dial(phone.admit(), relay).exchange = undefined;
      await until(() => phone.exchange?.theirs);
      expect(acknowledged(phone)).toBeGreaterThanOrEqual(promised);
      phone.admit(relay.code);
    }
  }
  for (const phone of phones) await expectKept(await inStep(phone), relay);
}, 180_000);

test('a quota stops one club or all, leaves reads and removals working, and can be raised', async () => {
  const folder = newFolder();
  const relay = await relayOn(folder, ['--club-quota', '1', '--total-quota', '1.5']);
  const [amy, cy] = [await Member.found(relay.code), await Member.found(relay.code)];
  for (const [phone, status, kept] of [
    [amy, 'club-full', 3],
    [cy, 'relay-full', 1],
  ] as const) {
    await inStep(await phone.write(kept, 300_000), relay);
    await phone.write(1, 300_000);
    await until(() => phone.status === status);
    const bo = await inStep(phone.newPhone(), relay);
    await until(() => phone.journal.roster.members.length === 2 && phone.exchange!.theirs);
    expect([acknowledged(phone), bo.count]).toEqual([kept, kept]);
    await phone.remove(bo);
    await until(() => bo.journal.roster.members.length === 1);
  }
  expect(relay.said()).toMatch(/--club-quota \(1 MB\).*--total-quota \(1.5 MB\)/s);
  await relay.kill();
  await relayOn(folder, ['--port', relay.port]);
  for (const phone of [amy, cy]) expect((await inStep(phone)).status).toBe('kept');
});

test('a club that a damaged file has made unreadable is named, and the relay goes on for the others', async () => {
  const folder = newFolder();
  const first = await relayOn(folder);
  const sound = await inStep(await (await Member.found(first.code)).write(1), first);
  const harmed = await inStep(await (await Member.found(first.code)).write(1, 200_000), first);
  await first.kill();
  const file = join(folder, 'clubs.db');
  writeFileSync(file, readFileSync(file).fill(0xff, 100_000, 150_000));
  const relay = await relayOn(folder);
  dial(harmed.newPhone(), relay);
  await until(() => relay.said().includes(`club ${harmed.id} can't be read`));
  await expectKept(sound, relay);
});

test.runIf(canMount)('on a full disk it starts, serves reads, deletes a club and recovers', async () => {
  const { folder, inside, fill, free } = await smallDisk('size=12m');
  const first = await relayOn(folder, [], {}, inside);
  const amy = await inStep(await (await Member.found(first.code)).write(2), first);
  const bo = await inStep(amy.newPhone(), first);
  const other = await inStep(await (await Member.found(first.code)).write(300, 3000), first);
  for (const phone of [bo, other]) phone.hangUp();
  await inStep(await amy.write(1));
  fill();
  await amy.write(1, 100_000);
  await until(() => amy.status === 'relay-full');
  expect([acknowledged(amy), first.said()]).toEqual([3, expect.stringContaining('the disk is full')]);
  await first.kill();

  expect(run(['--relay', '--data', join(folder, 'new')], inside).stderr).toContain('is full');
  expect(run(['--data', folder, '--delete-club', other.id], inside)).toMatchObject({ status: 0, stderr: '' });
  fill();
  const relay = await relayOn(folder, [], {}, inside);
  expect((await inStep(bo, relay)).count).toBe(3);
  dial(amy, relay);
  await until(() => amy.status === 'relay-full');
  free();
  await until(() => bo.count === 4);
  expect([amy.status, bo.heads]).toEqual(['kept', amy.heads]);
});

test.runIf(canMount)('says when it may not write in the folder', async () => {
  const { folder, inside } = await smallDisk('ro');
  expect(run(['--relay', '--data', folder], inside).stderr).toContain(`you are not allowed to write in ${folder}`);
});

test.runIf(canLimit)('a write that fails halfway is not acknowledged, and is taken when it can be', async () => {
  const relay = await relayOn(newFolder(), [], {}, ['prlimit', '--fsize=500000:']);
  const amy = await inStep(await (await Member.found(relay.code)).write(1, 300_000), relay);
  await amy.write(1, 300_000);
  await until(() => amy.status === 'relay-full');
  expect([acknowledged(amy), (await inStep(amy.newPhone(), relay)).count]).toEqual([1, 1]);
  expect(works('prlimit', '--pid', `${relay.pid}`, '--fsize=unlimited:')).toBe(true);
  await expectKept(await inStep(amy), relay);
});
