import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { findBrowser, QUIET } from './browser.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LAUNCH = { executablePath: findBrowser(), args: QUIET };

export interface Phone {
  context: BrowserContext;
  page: Page;
  /** SIGKILLs this browser's process group, so that nothing gets a chance to flush. */
  kill: () => Promise<void>;
}

/** A Chromium of its own, whose storage lives on in the `profile` folder. */
export async function launchPhone(profile: string, baseURL: string): Promise<Phone> {
  const context = await chromium.launchPersistentContext(profile, { ...PHONE, ...LAUNCH, baseURL });

  // Looked up now, so that kill() adds no delay to a test's timing.
  const session = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pid = processInfo.find(({ type }) => type === 'browser')!.id;

  async function kill() {
    const closed = new Promise((resolve) => context.once('close', resolve));
    // Playwright starts each browser as the leader of a new group, except on Windows, which has none.
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    await closed;
  }

  return { context, page: context.pages()[0] ?? (await context.newPage()), kill };
}
