import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy, and gives the last error if it never is. */
export async function until<T>(what: string, ask: () => Promise<T>): Promise<T> {
  let cause: unknown;
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Where Debian puts it. Elsewhere the driver is left to find its own. */
function miniBrowser() {
  const places = readdirSync('/usr/lib').map((arch) => `/usr/lib/${arch}/webkit2gtk-4.1/MiniBrowser`);
  return places.find((path) => existsSync(path));
}

/** The few WebDriver commands that the smoke run needs. */
export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  process.once('exit', () => driver.kill());

  async function call(method: string, path: string, body?: object): Promise<any> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until('WebKitWebDriver', () => call('GET', '/status'));
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary: miniBrowser(), args: ['--automation'] } };
  const { sessionId, capabilities } = await call('POST', '/session', { capabilities: { alwaysMatch } });
  const post = (path: string, body = {}) => call('POST', `/session/${sessionId}${path}`, body);
  await post('/window/rect', { width: 420, height: 900 });

  return {
    version: capabilities.browserVersion as string,
    goto: (url: string) => post('/url', { url }),
    reload: () => post('/refresh'),
    run: (script: string) => post('/execute/sync', { script, args: [] }),
    /** A real click on the first match of an XPath, once it is there and enabled. */
    click: (xpath: string) =>
      until(xpath, async () => {
        const element = await post('/element', { using: 'xpath', value: `${xpath}[not(@disabled)]` });
        await post(`/element/${String(Object.values(element)[0])}/click`);
        return true;
      }),
    screenshot: async () => Buffer.from(await call('GET', `/session/${sessionId}/screenshot`), 'base64'),
    quit: () => call('DELETE', `/session/${sessionId}`),
  };
}
