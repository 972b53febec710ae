import { chromium } from '@playwright/test';
import { range, sum } from '../../machines/kit/lists';
import { openSample } from '../e2e/support/app';
import { LAUNCH, PHONE } from '../e2e/support/phone';
import { COUNTS, simulate } from '../sharing/simulation';
import { startRelay } from './relay';
import { inTurns, throttle, timeTapAndUndo, withClock } from './timing';

const TAPS = 30;

/** A lone phone's taps and a guest's, through a relay on loopback. Each pair is [next step, undo]. */
export async function guestTaps(game: string) {
  const relay = await startRelay();
  const browser = await chromium.launch(LAUNCH);
  async function phone() {
    const page = await browser.newPage({ ...PHONE, baseURL: relay.url, serviceWorkers: 'block' });
    await withClock(page);
    return { page, session: await throttle(page, 1), undo: 'undo' };
  }

  const [lone, host, guest] = [await phone(), await phone(), await phone()];
  await openSample(lone.page, game);
  await host.page.goto((await openSample(host.page, game)).replace('match', 'invite'));
  await guest.page.goto((await host.page.getByTestId('invite-link').getAttribute('href'))!);
  await guest.page.getByTestId('seat').last().click();
  await host.page.getByRole('link', { name: 'Back to the table' }).click();
  const [alone, shared] = await inTurns([lone, guest], TAPS, timeTapAndUndo);
  await browser.close();
  relay.stop();
  return { alone: alone!, shared: shared! };
}

export async function simulations(count: number) {
  const runs: Awaited<ReturnType<typeof simulate>>[] = [];
  for (const seed of range(1, count)) runs.push(await simulate(seed));
  return {
    faults: runs.flatMap(({ faults }) => faults),
    counts: COUNTS.map((what) => `${sum(runs.map((run) => run[what]))} ${what}`).join(', '),
  };
}
