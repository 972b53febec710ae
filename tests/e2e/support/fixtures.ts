import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { DIST } from '../../../src/cli/project.js';
import { launchPhone, type Phone } from './phone';
import { openSite, type Site } from './site';
import { watch } from './watch';

interface Fixtures {
  /** Whether the app sees the taps' real times. Otherwise each seems a second after the last, so none is a bounce. */
  realTaps: boolean;
  /** This test's own server. It is the base URL, so `page.goto('#/settings')` works. */
  site: Site;
  /** Fails the test unless it ends empty. A test that provokes a problem takes it out with `splice(0)`. */
  problems: string[];
  /** A folder that is removed after the test. */
  scratch: string;
  /** Launches a browser that can be killed. Launches in one test share a profile unless they name different ones. */
  openPhone: (profile?: string) => Promise<Phone>;
}

export function spaceOutTaps() {
  let taps = 0;
  const delay = (event: Event) => Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + 1000 * taps++ });
  addEventListener('click', delay, true);
}

export const test = base.extend<Fixtures>({
  realTaps: [false, { option: true }],

  site: async ({}, use) => {
    const site = await openSite(DIST);
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  problems: async ({}, use) => {
    const problems: string[] = [];
    await use(problems);
    expect(problems, 'page errors, CSP violations and requests to other hosts').toEqual([]);
  },

  context: async ({ context, site, problems, realTaps }, use) => {
    if (!realTaps) await context.addInitScript(spaceOutTaps);
    await watch(context, site.url, problems);
    await use(context);
  },

  scratch: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'roundkeeper-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  openPhone: async ({ site, problems, scratch }, use) => {
    const phones: Phone[] = [];
    await use(async (profile = 'profile') => {
      const phone = await launchPhone(join(scratch, profile), site.url);
      phones.push(phone);
      await phone.context.addInitScript(spaceOutTaps);
      await watch(phone.context, site.url, problems);
      return phone;
    });
    for (const { context } of phones) await context.close();
  },
});

export { DIST, expect };
