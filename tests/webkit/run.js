// Builds the app and runs smoke.ts in WebKitGTK, with a display, a message bus and only loopback for a network.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from '../../src/cli/project.js';
import { load } from '../support/load.js';

const PACKAGES = 'webkit2gtk-driver xvfb xauth dbus-x11 iproute2';
const works = (...command) => spawnSync(command[0], command.slice(1), { stdio: 'ignore' }).status === 0;

if (process.argv[2] === 'inside') {
  await (await load('tests/webkit/smoke.ts')).smoke();
  process.exit(0);
}

const missing = ['WebKitWebDriver', 'xvfb-run', 'dbus-run-session'].filter((name) => !works('which', name));
if (missing.length > 0) {
  console.error(`The WebKit run needs ${missing.join(', ')}. On Debian: sudo apt-get install ${PACKAGES}`);
  process.exit(1);
}
build();

const isolate = ['unshare', process.getuid() === 0 ? '-n' : '-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
const isolated = works(...isolate, 'true');
if (!isolated) console.log('This system can’t give the run a network of its own, so it shares the machine’s.');
const inside = ['xvfb-run', '-a', 'dbus-run-session', process.execPath, fileURLToPath(import.meta.url), 'inside'];
const [command, ...args] = isolated ? [...isolate, ...inside] : inside;
// The desktop's services chatter on standard error, which is worth reading only after a failure.
const { status, stderr } = spawnSync(command, args, { stdio: ['ignore', 'inherit', 'pipe'], encoding: 'utf8' });
if (status !== 0) console.error(stderr);
process.exit(status ?? 1);
