// A club in real browsers, through the real command on loopback.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { range, sum } from '../../machines/kit/lists';
import { ROOT } from '../../src/cli/project.js';
import { importText } from '../e2e/support/files';
import { spaceOutTaps } from '../e2e/support/fixtures';
import { LAUNCH, PHONE } from '../e2e/support/phone';
import { admit, clubState, putEverythingIn, recoveryCode, startClub } from '../phones/support/club';
import { openServer } from '../phones/support/relay';
import { manyMatches } from './matches';
import { median } from './timing';

const CODE = 'benchmark admission code';
const WEEK = 10;
const WEEKS = 5;
/** How many matches go in one file, which keeps it within the limit. */
const FILE = 500;
/** Ten phones make much garbage, and more room for new objects shortens the time spent on it. */
const NODE_FLAG = '--max-semi-space-size=128';
const PATIENCE = 600_000;

/** Runs in the page. It resolves with the time since the page began to load. */
async function stored(count: number) {
  const result = (request: IDBRequest) => new Promise<any>((done) => (request.onsuccess = () => done(request.result)));
  const db: IDBDatabase = await result(indexedDB.open('roundkeeper'));
  while ((await result(db.transaction('summaries').objectStore('summaries').count())) < count)
    await new Promise((done) => setTimeout(done, 20));
  db.close();
  return performance.now();
}

async function inStep(page: Page) {
  await page.goto('#/club');
  await clubState(page).getByText('In step').waitFor();
}

/** Counts the bytes of every WebSocket frame, in both directions. */
function meter(page: Page) {
  const total = { bytes: 0 };
  const count = ({ payload }: { payload: string | Buffer }) => (total.bytes += payload.length);
  page.on('websocket', (socket) => socket.on('framereceived', count).on('framesent', count));
  return total;
}

/** Restores a club of this many matches to a new phone, and then brings that phone a week's news several times. */
export async function clubOfSize(size: number) {
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-'));
  const relay = await openServer(true, '--data', join(folder, 'relay'), '--admission-code', CODE);
  const [amy, bo] = (await Promise.all(
    ['amy', 'bo'].map(async (name) => {
      const context = await chromium.launchPersistentContext(join(folder, name), {
        ...LAUNCH,
        ...PHONE,
        baseURL: relay.url,
      });
      context.setDefaultTimeout(PATIENCE);
      await context.addInitScript(spaceOutTaps);
      return context;
    }),
  )) as [BrowserContext, BrowserContext];
  try {
    const sender = await amy.newPage();
    const play = async (count: number, first: number) => {
      for (let from = 0; from < count; from += FILE)
        await importText(sender, manyMatches(Math.min(FILE, count - from), first + from, true));
      await putEverythingIn(sender);
      await inStep(sender);
    };
    await startClub(sender);
    await admit(sender, CODE);
    await play(size, 0);

    let page = await bo.newPage();
    const restored = meter(page);
    await page.goto('#/club/restore');
    await page.getByLabel('recovery code').fill(await recoveryCode(sender));
    await page.getByRole('button', { name: 'Use this code' }).click();
    await page.getByTestId('advance').waitFor();
    const began = await page.evaluate(() => {
      const shown = ((globalThis as any).progress = new Set());
      const note = () => shown.add(document.querySelector('progress')?.value);
      new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
      return performance.now();
    });
    await page.getByTestId('advance').click();
    await page.evaluate(stored, size);
    await clubState(page).getByText('In step').waitFor();
    const [ended, steps] = await page.evaluate(() => [performance.now(), (globalThis as any).progress.size]);

    const weeks = [];
    for (const week of range(1, WEEKS)) {
      await page.close();
      await play(WEEK, size + (week - 1) * WEEK);
      page = await bo.newPage();
      const used = meter(page);
      await page.goto('#/', { waitUntil: 'commit' });
      const time = await page.evaluate(stored, size + week * WEEK);
      await inStep(page);
      weeks.push({ time, bytes: used.bytes });
    }
    return {
      restore: { time: ended - began, steps, bytes: restored.bytes },
      news: { time: median(weeks.map(({ time }) => time)), bytes: Math.max(...weeks.map(({ bytes }) => bytes)) },
    };
  } finally {
    await Promise.all([amy.close(), bo.close(), relay.stop()]);
    rmSync(folder, { recursive: true });
  }
}

export async function clubSimulations(runs: number) {
  const share = Math.ceil(runs / availableParallelism());
  const shares = range(0, Math.ceil(runs / share) - 1).map(async (index) => {
    const seeds = [1 + index * share, Math.min(share, runs - index * share)].map(String);
    const { stdout } = await promisify(execFile)(process.execPath, [
      NODE_FLAG,
      join(ROOT, 'tests/bench/club-seeds.js'),
      ...seeds,
    ]);
    return JSON.parse(stdout);
  });
  const all = await Promise.all(shares);
  const counts = Object.keys(all[0].counts).map((what) => `${sum(all.map((each) => each.counts[what]))} ${what}`);
  return { faults: all.flatMap(({ faults }) => faults), counts: counts.join(', ') };
}
