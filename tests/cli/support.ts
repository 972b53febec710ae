// What the tests of `--data` share. They run before the app is built, so they bundle the relay's code themselves.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { bundleClubServer } from '../../src/build/club-server';
import { CLI, FromPage, startClubServer, type Member } from '../support/club-server';

const parent = mkdtempSync(join(tmpdir(), 'roundkeeper-data-'));
export const DIST = join(parent, 'dist');

beforeAll(async () => {
  vi.stubGlobal('WebSocket', FromPage);
  await bundleClubServer(DIST);
  writeFileSync(join(DIST, 'index.html'), 'the app');
}, 60_000);
afterAll(() => rmSync(parent, { recursive: true }));

export const newFolder = () => mkdtempSync(join(parent, 'clubs-'));
export const until = (check: () => unknown) => vi.waitUntil(check, { interval: 10, timeout: 40_000 });

export async function relayOn(folder: string | undefined, flags: string[] = [], env = {}, before: string[] = []) {
  const relay = await startClubServer([...(folder ? ['--data', folder] : []), ...flags], { DIST, ...env }, before);
  onTestFinished(() => relay.kill());
  return relay;
}

export function run(args: string[], before: string[] = []) {
  const [command, ...rest] = [...before, process.execPath, CLI, '--port', '0', ...args];
  return spawnSync(command!, rest, { env: { ...process.env, DIST }, encoding: 'utf8', timeout: 30_000 });
}

export function dial(phone: Member, relay: { url: string }) {
  onTestFinished(() => phone.hangUp());
  return phone.dial(relay);
}

export async function inStep(phone: Member, relay?: { url: string }) {
  if (relay) dial(phone, relay);
  await until(() => phone.isInStep);
  return phone;
}

/** A new phone with no ticket gets from the relay exactly what this one holds. */
export async function expectKept(phone: Member, relay: { url: string }) {
  const restored = await inStep(phone.newPhone(), relay);
  expect(restored.heads).toEqual(phone.heads);
  restored.hangUp();
}
