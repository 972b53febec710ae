import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import { spaceOutTaps } from '../../e2e/support/fixtures';
import { watch } from '../../e2e/support/watch';
import { writeFrame } from './camera';
import { openServer, type Server } from './relay';

interface Fixtures {
  /** Whether the server is a relay. Without one, phones can only pair directly. */
  relay: boolean;
  server: Server;
  /** The hosts of the relays that the test's players have named. */
  named: string[];
  /** Opens a phone with storage of its own. The test fails on its errors, and on its requests to other hosts. */
  phone: (options?: BrowserContextOptions) => Promise<Page>;
}

/** A name for loopback that a browser doesn't trust as it does 127.0.0.1, so it is like a laptop's address. */
export const LAPTOP = 'laptop.test';

const WEBRTC = [
  '--allow-loopback-in-peer-connection',
  '--disable-features=WebRtcHideLocalIpsWithMdns',
  '--use-fake-device-for-media-stream',
];

export const test = base.extend<Fixtures, { camera: string }>({
  relay: [true, { option: true }],

  /** The file that every camera of this worker's browser shows. */
  camera: [
    async ({ browserName: _ }, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'roundkeeper-'));
      writeFrame(join(folder, 'camera.y4m'));
      await use(join(folder, 'camera.y4m'));
      await rm(folder, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],

  launchOptions: [
    ({ launchOptions, camera }, use) =>
      use({
        ...launchOptions,
        args: [
          ...(launchOptions.args ?? []),
          ...WEBRTC,
          `--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`,
          `--use-file-for-fake-video-capture=${camera}`,
        ],
      }),
    { scope: 'worker' },
  ],

  server: async ({ relay }, use) => {
    const server = await openServer(relay);
    await use(server);
    await server.stop();
  },

  named: ({ server: _ }, use) => use([]),

  phone: async ({ browser, server, named }, use) => {
    const contexts: BrowserContext[] = [];
    const problems: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: { width: 360, height: 640 },
        permissions: ['camera'],
        reducedMotion: 'reduce',
        // As over plain HTTP. It also leaves every request to the page itself, where a test can see it.
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      await context.addInitScript(spaceOutTaps);
      await watch(context, options?.baseURL ?? server.url, problems, named);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(problems, 'page errors, CSP violations and requests to other hosts').toEqual([]);
  },
});

export { expect };
