import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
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

/**
 * What to signal to end a browser. Playwright starts its program in a new process group, except on Windows, which has
 * none. When that program is a shell wrapper, the group has the wrapper's id and not the browser's.
 */
function targetOf(pid: number) {
  if (process.platform === 'win32') return pid;
  const group = groupOf(pid);
  if (!(group > 1) || group === groupOf(process.pid)) throw new Error('The browser has no process group of its own');
  return -group;
}

function groupOf(pid: number) {
  if (process.platform !== 'linux') return Number(execFileSync('ps', ['-o', 'pgid=', '-p', `${pid}`]).toString());
  // A slim container has no ps. The line reads "pid (name) state parent group …".
  return Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ')[2]);
}

/** A Chromium of its own, whose storage lives on in the `profile` folder. */
export async function launchPhone(profile: string, baseURL: string): Promise<Phone> {
  const context = await chromium.launchPersistentContext(profile, { ...PHONE, ...LAUNCH, baseURL });

  // Looked up now, so that kill() adds no delay to a test's timing.
  const session = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const target = targetOf(processInfo.find(({ type }) => type === 'browser')!.id);

  async function kill() {
    const closed = new Promise((resolve) => context.once('close', resolve));
    process.kill(target, 'SIGKILL');
    await closed;
  }

  return { context, page: context.pages()[0] ?? (await context.newPage()), kill };
}
