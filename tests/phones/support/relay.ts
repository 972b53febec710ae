import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../../../src/cli/project.js';

export interface Server {
  url: string;
  /** SIGKILLs the server, so that it says no goodbyes. */
  stop: () => Promise<void>;
  /** Starts it afresh at the same address. */
  start: () => Promise<void>;
}

/** The real `roundkeeper` command, on a free port of loopback. */
export async function openServer(relay: boolean, ...flags: string[]): Promise<Server> {
  let child: ChildProcess | undefined;
  let port = '0';

  async function start() {
    const args = [join(ROOT, 'src/cli/roundkeeper.js'), '--port', port, ...(relay ? ['--relay'] : []), ...flags];
    child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const [said] = await Promise.race([once(child.stdout!, 'data'), once(child, 'exit')]);
    const found = /:(\d+)\//.exec(String(said));
    if (!found) throw new Error(`The server didn’t start: ${said}`);
    port = found[1]!;
  }

  async function stop() {
    const running = child;
    child = undefined;
    if (running?.kill('SIGKILL')) await once(running, 'exit');
  }

  await start();
  return { url: `http://127.0.0.1:${port}/`, start, stop };
}
