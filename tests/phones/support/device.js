// One phone in a network namespace of its own: a browser, and a server on its loopback for the app that it has
// installed. network.ts starts this, and reaches the browser by ways that a cut doesn't touch.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { DIST } from '../../../src/cli/project.js';
import { findFirefox, QUIET_FIREFOX } from '../../e2e/support/browser.js';

/** The test drives this browser itself, through a socket file. */
async function chromium(url, options) {
  const { chromium: type } = await import('@playwright/test');
  const browser = await type.launch(options);
  process.send({ url, ...(await browser.bind('phone')) });
  return browser;
}

/** Playwright needs commands that Firefox ESR lacks, so Puppeteer drives it, one message from the test at a time. */
async function firefox(url, { viewport, initScript }) {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: viewport,
    extraPrefsFirefox: {
      ...QUIET_FIREFOX,
      // As on a phone whose camera is allowed, which shows the page its address.
      'media.navigator.streams.fake': true,
      'permissions.default.camera': 1,
    },
  });
  const page = await browser.newPage();
  const problems = [];
  // Firefox reports a failed connection as though the page had thrown an error.
  page.on('pageerror', ({ message }) => message.startsWith('WebRTC: ICE failed') || problems.push(message));
  await page.evaluateOnNewDocument(initScript);
  const named = (role, name) => page.locator(`::-p-aria([name="${name}"][role="${role}"])`);
  const actions = {
    goto: (route) => page.goto(url + route).then(() => undefined),
    tap: (name) => named('button', name).click(),
    fill: (name, text) => named('textbox', name).fill(text),
    read: async (name) => (await named('textbox', name).waitHandle()).evaluate((field) => field.value),
    text: () => page.evaluate(() => document.body.innerText),
    problems: async () => problems,
  };
  process.on('message', ([action, ...args]) => {
    actions[action](...args).then(
      (value) => process.send({ value }),
      (error) => process.send({ error: `Firefox couldn’t ${action} ${args[0]}: ${error.message}` }),
    );
  });
  process.send({ url });
  return browser;
}

const browsers = [];
// The test is over, or its worker has died.
process.on('disconnect', () => {
  void Promise.allSettled(browsers.map((browser) => browser.close())).then(() => process.exit());
});
process.send({});
const [[name, options]] = await once(process, 'message');
const server = createServer(sirv(DIST));
await once(server.listen(0, '127.0.0.1'), 'listening');
browsers.push(await { chromium, firefox }[name](`http://127.0.0.1:${server.address().port}/`, options));
