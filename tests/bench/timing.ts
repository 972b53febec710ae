import type { CDPSession, Locator, Page } from '@playwright/test';

export const quantile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]!;
export const median = (times: number[]) => quantile(times, 0.5);

/** Takes turns between the subjects, so that a busy moment on the machine falls on them all. */
export async function inTurns<T>(subjects: T[], runs: number, measure: (subject: T) => Promise<number[]>) {
  const samples = subjects.map((): number[][] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, subject] of subjects.entries()) samples[index]!.push(await measure(subject));
  }
  return samples.map((rows) => rows[0]!.map((_, column) => median(rows.map((row) => row[column]!))));
}

export async function throttle(page: Page, rate = 4) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  return session;
}

/** Runs in the page. A task posted from an animation frame runs once that frame is painted. */
function installClock() {
  const painted = () =>
    new Promise<number>((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const once = (ready: () => unknown) =>
    new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!ready()) return;
        observer.disconnect();
        resolve(painted());
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });
  /** Marks the span for a trace to find. */
  const since = (start: number) => (end: number) => performance.measure('timed', { start, end }).duration;
  const shown = new Map(
    Object.entries({
      table: '[data-testid=advance]:enabled',
      list: 'a[href^="#/match/"], a[href^="#/history/"]',
      gang: '[data-figures]',
      home: '.game-card',
      statistics: '[aria-label=Overview]',
      count: 'main p[role=status]:not(:empty)',
    }).map(([what, selector]) => [what, once(() => document.querySelector(selector)).then(since(0))]),
  );
  const words = () => document.querySelector('[data-testid=phase], [data-testid=advance]')!.textContent;
  const clock = {
    shown,
    once,
    tap: Promise.resolve(0),
    /** From the finger lifting to the first frame in which the phase text has changed. */
    arm() {
      const before = words();
      const changed = once(() => words() !== before);
      clock.tap = new Promise((resolve) => {
        const lifted = ({ timeStamp }: Event) => resolve(changed.then(since(timeStamp)));
        addEventListener('pointerup', lifted, { once: true, capture: true });
      });
    },
  };
  Object.assign(globalThis, { clock });
}

export const withClock = (page: Page) => page.addInitScript(installClock);

/** Milliseconds from the start of a fresh navigation until a table, a list of matches, a gang, home or Statistics is painted. */
export async function timeOpening(
  page: Page,
  url: string,
  what: 'table' | 'list' | 'gang' | 'home' | 'statistics',
): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  // Asking loads Playwright's own scripts into the page, which must not happen while it is being timed.
  await page.waitForTimeout(1500);
  await page
    .locator(what === 'table' ? '[data-testid=advance]:enabled' : 'a')
    .first()
    .waitFor();
  return page.evaluate((key) => (globalThis as any).clock.shown.get(key), what);
}

export async function timeTap(page: Page, testId: string): Promise<number> {
  await page.bringToFront();
  const box = (await page.getByTestId(testId).boundingBox())!;
  await page.evaluate(() => (globalThis as any).clock.arm());
  // A player's taps are not back to back, and don't keep time with the frames.
  await page.waitForTimeout(320 + Math.random() * 17);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  return page.evaluate(() => (globalThis as any).clock.tap);
}

/** The page is throttled only meanwhile, as an idle page's throttle still spins a core. */
export async function timeTapAndUndo({ page, session, undo }: { page: Page; session: CDPSession; undo: string }) {
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const pair = [await timeTap(page, 'advance'), await timeTap(page, undo)];
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return pair;
}

/**
 * Milliseconds from a finger lifting, a key going down or an option being chosen, until a frame is painted that has
 * `selector`, or without one, in which the page's words have changed.
 */
export async function timeAnswer(page: Page, act: () => Promise<unknown>, selector?: string): Promise<number> {
  await page.evaluate((wanted) => {
    const { clock } = globalThis as any;
    const before = document.body.textContent;
    const answered = clock.once(() => (wanted ? document.querySelector(wanted) : document.body.textContent !== before));
    clock.tap = new Promise((resolve) => {
      for (const type of ['pointerup', 'keydown', 'change'])
        addEventListener(type, ({ timeStamp }) => resolve(answered.then((end: number) => end - timeStamp)), true);
    });
  }, selector);
  await page.waitForTimeout(350);
  await act();
  return page.evaluate(() => (globalThis as any).clock.tap);
}

/** The control is found beforehand, as finding it takes the page's own time. */
export async function timeTouch(control: Locator, selector?: string): Promise<number> {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await control.boundingBox())!;
  return timeAnswer(control.page(), () => control.page().touchscreen.tap(x + width / 2, y + height / 2), selector);
}

/** The slowest key of a search. Each key must change what is found. */
export async function timeTyping(field: Locator, keys: string[]): Promise<number> {
  const [page, times] = [field.page(), [0]];
  await field.focus();
  for (const key of keys) times.push(await timeAnswer(page, () => page.keyboard.press(key)));
  return Math.max(...times);
}
