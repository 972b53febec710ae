import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { range } from '../../machines/kit/lists';
import { SHELF } from '../../machines/own/shelf';
import { DIST, ROOT } from '../../src/cli/project.js';
import { openSample, readyOffline, saved, tap } from '../e2e/support/app';
import { choose, importText } from '../e2e/support/files';
import { spaceOutTaps } from '../e2e/support/fixtures';
import { openOwn } from '../e2e/support/own';
import { launchPhone } from '../e2e/support/phone';
import { openSite } from '../e2e/support/site';
import { longCampaign } from './campaign';
import { manyMatches } from './matches';
import { watchMemory } from './memory';
import { inTurns, throttle, timeOpening, timeTap, timeTapAndUndo, withClock } from './timing';
import { traced } from './trace';

const OPENINGS = 7;
const TAPS = 50;
const TRACED_TAPS = 21;

/** A phone with a site installed and `prepare` done on it. After that it has no signal and its browser is closed. */
async function installed(build: string, prepare: (page: Page) => Promise<unknown>) {
  const site = await openSite(build);
  const profile = mkdtempSync(join(tmpdir(), 'roundkeeper-bench-'));
  process.once('exit', () => rmSync(profile, { recursive: true, force: true }));
  const { page, context } = await launchPhone(profile, site.url);
  await page.addInitScript(spaceOutTaps);
  await prepare(page);
  await context.close();
  await site.stop();
  return {
    url: site.url,
    async launch() {
      const phone = await launchPhone(profile, site.url);
      await withClock(phone.page);
      // The browser's own start-up work would otherwise take both cores from the page.
      await phone.page.waitForTimeout(1000);
      return { ...phone, session: await throttle(phone.page) };
    },
  };
}
type Installed = Awaited<ReturnType<typeof installed>>;

const bare = () =>
  installed(join(ROOT, 'tests/bench/bare'), async (page) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  });

const withSample = (game: string) =>
  installed(DIST, async (page) => {
    await readyOffline(page);
    await openSample(page, game);
  });

export const withFiles = (files: Iterable<string>) =>
  installed(DIST, async (page) => {
    page.setDefaultTimeout(600_000);
    await readyOffline(page);
    for (const file of files) await importText(page, file);
  });

async function coldStart(phone: Installed) {
  const { page, context } = await phone.launch();
  const time = await timeOpening(page, phone.url, 'table');
  await context.close();
  return [time];
}

async function bareAndSamples(games: string[]) {
  const phones = [await bare()];
  for (const game of games) phones.push(await withSample(game));
  return phones;
}

export async function coldStarts(games: string[]) {
  const [baseline, ...times] = (await inTurns(await bareAndSamples(games), OPENINGS, coldStart)).flat();
  return { baseline: baseline!, times };
}

/** Where the time of a cold start and of a next step goes, for the bare page and then each game. */
export async function traces(games: string[]) {
  const phones = await bareAndSamples(games);
  const starts = await inTurns(phones, OPENINGS, async (phone) => {
    const { page, context } = await phone.launch();
    const work = await traced(page, () => timeOpening(page, phone.url, 'table'));
    await context.close();
    return work;
  });
  const steps = [];
  for (const phone of phones) {
    const { page, context } = await phone.launch();
    await timeOpening(page, phone.url, 'table');
    const [medians] = await inTurns([page], TRACED_TAPS, async () => {
      const work = await traced(page, () => timeTap(page, 'advance'));
      if (phone !== phones[0]) await timeTap(page, 'undo');
      return work;
    });
    steps.push(medians!);
    await context.close();
  }
  return { 'cold start': starts, 'next step': steps };
}

/** Each pair is [next step, undo]. The bare page has one button, which stands for both. */
export async function taps(game: string) {
  return tapsOn(await withSample(game));
}

/** The same on a score sheet of Skyjo's kind with no target, for six players who have written this many rounds. */
export async function sheetTaps(rounds: number) {
  const written = range(1, rounds).flatMap((round) => [
    ...range(0, 5).map((seat) => ({ type: 'enter', seat, field: 0, round, value: (round * 7 + seat * 5) % 40 })),
    { type: 'enter', seat: round % 6, field: 1, round, value: 1 },
    { type: 'next' },
  ]);
  const game = { ...SHELF.get('skyjo'), target: null };
  return tapsOn(
    await installed(DIST, async (page) => {
      await readyOffline(page);
      await openOwn(page, game, 6, written.slice(0, -1));
      await saved(page);
    }),
  );
}

async function tapsOn(table: Installed) {
  const phones = [await bare(), table];
  const open = [];
  for (const phone of phones) {
    const launched = await phone.launch();
    await timeOpening(launched.page, phone.url, 'table');
    // An idle page's throttle still spins a core.
    await launched.session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    open.push({ ...launched, undo: phone === phones[0] ? 'advance' : 'undo' });
  }
  const [baseline, sample] = await inTurns(open, TAPS, timeTapAndUndo);
  for (const { context } of open) await context.close();
  return { baseline: baseline!, sample: sample! };
}

/** Each pair is [home, history]. */
export async function lists() {
  const phones = [await withFiles([manyMatches(200)]), await withFiles([manyMatches(2000)])];
  const [few, many] = await inTurns(phones, OPENINGS, async (phone) => {
    const { page, context } = await phone.launch();
    const pair = [await timeOpening(page, `${phone.url}#/`, 'list')];
    pair.push(await timeOpening(page, `${phone.url}#/history`, 'list'));
    await context.close();
    return pair;
  });
  return { few: few!, many: many! };
}

/** For 20 battles and for 200: opening a gang, applying one more battle, and merging in a copy that was renamed. */
export async function growth() {
  const phones = [];
  for (const battles of [20, 200]) {
    const { backup: file, renamed } = await longCampaign(battles, OPENINGS);
    phones.push({ ...(await withFiles([file])), renamed });
  }
  const [few, many] = await inTurns(phones, OPENINGS, async (phone) => {
    const { url, renamed } = phone;
    const { page, context } = await phone.launch();
    page.setDefaultTimeout(600_000);
    const opening = await timeOpening(page, `${url}#/tools/the-raid/gangs/a`, 'gang');
    await timeOpening(page, `${url}#/match/next`, 'table');
    const applying = await timeTap(page, 'advance');
    await timeTap(page, 'undo');
    await page.goto(`${url}#/settings`);
    await page.getByText('Last backup').waitFor();
    const started = performance.now();
    await choose(page, renamed.shift()!);
    await tap(page, 'Import');
    await page.getByRole('dialog', { name: 'Imported' }).waitFor();
    const merging = performance.now() - started;
    await context.close();
    return [opening, applying, merging];
  });
  return { few: few!, many: many! };
}

/** Backs up a phone with this many matches: the browser's peak memory, and the page's longest time without a frame. */
export async function backup(count: number) {
  const perFile = 1000;
  const phone = await withFiles(Array.from({ length: count / perFile }, (_, n) => manyMatches(perFile, n * perFile)));
  const { page, context } = await phone.launch();
  page.setDefaultTimeout(600_000);
  await page.goto(`${phone.url}#/settings`);
  await page.getByText('Last backup: never').waitFor();
  await page.evaluate(() => {
    let [last, longest] = [performance.now(), 0];
    requestAnimationFrame(function frame() {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      Reflect.set(window, 'longest', longest);
      requestAnimationFrame(frame);
    });
  });
  const peak = await watchMemory(context);
  const [started, download] = [performance.now(), page.waitForEvent('download')];
  await tap(page, 'Export a backup');
  await (await download).path();
  const figures = { memory: peak(), stall: await page.evaluate<number>('longest'), time: performance.now() - started };
  await context.close();
  return figures;
}

export async function gzippedScripts(game: string) {
  const phone = await withSample(game);
  const { page, context } = await phone.launch();
  const scripts = new Set<string>();
  page.on('request', (request) => scripts.add(request.url().slice(phone.url.length)));
  await timeOpening(page, `${phone.url}#/`, 'list');
  await timeOpening(page, phone.url, 'table');
  await page.waitForTimeout(500);
  await context.close();
  const files = [...scripts].filter((file) => file.endsWith('.js') && file !== 'sw.js');
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
}

export function precached() {
  const listed = readFileSync(join(DIST, 'sw.js'), 'utf8').matchAll(/"url":"([^"]+)"/g);
  return [...new Set(Array.from(listed, ([, file]) => file!))].reduce(
    (sum, file) => sum + statSync(join(DIST, file)).size,
    0,
  );
}
