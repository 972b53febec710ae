import { execFileSync } from 'node:child_process';
import type { BrowserContext } from '@playwright/test';

/** Samples the resident memory of all a browser's processes. The function that it returns stops, and gives the peak in bytes. */
export async function watchMemory(context: BrowserContext) {
  const session = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.map(({ id }) => id).join();
  let peak = 0;
  function sample() {
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids], { encoding: 'utf8' }).trim().split(/\s+/);
    peak = Math.max(
      peak,
      kilobytes.reduce((total, each) => total + Number(each) * 1024, 0),
    );
  }
  const timer = setInterval(sample, 100);
  return () => {
    clearInterval(timer);
    sample();
    return peak;
  };
}
