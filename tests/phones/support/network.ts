// A Wi-Fi network made of network namespaces: one for each phone, and one with a bridge for the access point. None has
// a route out, or any link to the namespace that the tests run in.
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { findFirefox } from '../../e2e/support/browser.js';
import { spaceOutTaps } from '../../e2e/support/fixtures';
import { LAUNCH } from '../../e2e/support/phone';
import { watch } from '../../e2e/support/watch';

const viewport = { width: 360, height: 640 };

export interface Wifi {
  /** The access point drops every packet to or from the phone, which is not told. */
  loseSignal: () => void;
  /** The phone loses its link and its address, as when its Wi-Fi is switched off. */
  turnWifiOff: () => void;
  /** Ends either kind of cut. The phone has the address that it had before. */
  reconnect: () => void;
}

/** Buttons and fields are found by their accessible names. */
export interface Firefox {
  goto: (route: string) => Promise<void>;
  tap: (...buttons: string[]) => Promise<void>;
  fill: (field: string, text: string) => Promise<void>;
  read: (field: string) => Promise<string>;
  /** All the text on the screen. */
  text: () => Promise<string>;
}

interface Fixtures {
  /** Starts a phone's process in a new namespace that is joined to the access point. */
  device: () => Promise<{ child: ChildProcess; wifi: Wifi }>;
  chromiumPhone: () => Promise<Wifi & { page: Page }>;
  firefoxPhone: Wifi & Firefox;
}

/** Runs `ip` commands in the namespace of a process that this file started. */
function ip({ pid }: ChildProcess, ...commands: string[]) {
  execFileSync('nsenter', ['--target', `${pid}`, '--net', 'ip', '-batch', '-'], { input: `${commands.join('\n')}\n` });
}

/** Sends a device's process the words, if there are any, and waits for its next message. */
function ask(child: ChildProcess, ...words: unknown[]) {
  return new Promise<any>((resolve, reject) => {
    const onExit = () => reject(new Error('A process of the test’s network ended early. Its error is printed above.'));
    child.once('exit', onExit).once('message', (answer: { error?: string }) => {
      child.off('exit', onExit);
      if (answer.error) reject(new Error(answer.error));
      else resolve(answer);
    });
    if (words.length > 0) child.send(words);
  });
}

function canMakeNetwork() {
  const script = 'ip link add air type bridge && ip link add one type veth peer name two && nsenter --version';
  return spawnSync('unshare', ['--net', 'sh', '-c', script]).status === 0;
}

/** The list reporter doesn't show why a test was skipped. */
function skip(reason: string) {
  console.log(`Skipped: ${reason}`);
  base.skip(true, reason);
}

export const test = base.extend<Fixtures>({
  device: async ({ browserName: _ }, use) => {
    if (!canMakeNetwork()) skip('This machine can’t make network namespaces with a bridge and veth pairs.');
    const children: ChildProcess[] = [];

    async function start() {
      const child = spawn('unshare', ['--net', process.execPath, join(import.meta.dirname, 'device.js')], {
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      });
      children.push(child);
      // Until it speaks, it may still be in this namespace, where `ip` must change nothing.
      await ask(child);
      return child;
    }

    // Given no browser to launch, the process only keeps its namespace alive.
    const accessPoint = await start();
    ip(accessPoint, 'link add air up type bridge');
    let phones = 0;

    await use(async () => {
      const number = ++phones;
      const port = `port${number}`;
      const child = await start();
      const wifi = {
        loseSignal: () => ip(accessPoint, `link set ${port} nomaster`),
        turnWifiOff: () => ip(child, 'address flush dev wlan0', 'link set wlan0 down'),
        reconnect() {
          ip(accessPoint, `link set ${port} master air`);
          ip(child, 'link set wlan0 up', `address replace 192.168.77.${number}/24 dev wlan0`);
        },
      };
      ip(accessPoint, `link add ${port} up type veth peer name wlan0 netns ${child.pid}`);
      // An IPv6 address would arrive a moment late, and a browser would take that for a change of network.
      ip(child, 'link set lo up', 'link set wlan0 addrgenmode none');
      wifi.reconnect();
      return { child, wifi };
    });

    for (const child of children) {
      if (!child.connected) continue;
      child.disconnect();
      await once(child, 'exit');
    }
  },

  chromiumPhone: async ({ playwright, device }, use) => {
    const problems: string[] = [];
    await use(async () => {
      const { child, wifi } = await device();
      const args = [...LAUNCH.args, '--use-fake-device-for-media-stream'];
      const { url, endpoint } = await ask(child, 'chromium', { ...LAUNCH, args });
      const browser = await playwright.chromium.connect(endpoint);
      const context = await browser.newContext({
        baseURL: url,
        viewport,
        permissions: ['camera'],
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
      });
      await context.addInitScript(spaceOutTaps);
      await watch(context, url, problems);
      return { ...wifi, page: await context.newPage() };
    });
    expect(problems, 'page errors, CSP violations and requests to other hosts').toEqual([]);
  },

  firefoxPhone: async ({ device }, use) => {
    if (!findFirefox()) skip('There is no Firefox. Install one, or set FIREFOX_PATH to its program.');
    const { child, wifi } = await device();
    await ask(child, 'firefox', { viewport, initScript: `(${spaceOutTaps.toString()})()` });
    const act = async (...words: string[]) => (await ask(child, ...words)).value;
    await use({
      ...wifi,
      goto: (route) => act('goto', route),
      tap: async (...buttons) => {
        for (const name of buttons) await act('tap', name);
      },
      fill: (field, text) => act('fill', field, text),
      read: (field) => act('read', field),
      text: () => act('text'),
    });
    expect(await act('problems'), 'page errors').toEqual([]);
  },
});

export { expect };
