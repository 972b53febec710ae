import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { range } from '../../machines/kit/lists';
import { ROOT } from '../../src/cli/project.js';
import { randomHex } from '../../src/sharing/protocol/keys';
import type { Link } from '../../src/sharing/transport/link';
import { Lobby } from '../../src/sharing/transport/relay';
import { sampleOf } from './matches';
import { quantile } from './timing';

const SECONDS = 60;

/** `roundkeeper --relay` in a process of its own, on loopback. */
export async function startRelay() {
  const relay = spawn(process.execPath, [join(ROOT, 'src/cli/roundkeeper.js'), '--relay', '--port', '0']);
  process.once('exit', () => relay.kill());
  const [greeting] = await once(relay.stdout, 'data');
  const usage = () => execFileSync('ps', ['-o', 'cputimes=,rss=', '-p', `${relay.pid}`], { encoding: 'utf8' });
  return {
    url: /http\S+/.exec(String(greeting))![0],
    stop: () => relay.kill(),
    usage() {
      const [seconds, kilobytes] = usage().trim().split(/\s+/).map(Number);
      return { seconds: seconds!, bytes: kilobytes! * 1024 };
    },
  };
}

/** A host and three guests that meet as real phones do. They pass real entries around, and run no rules. */
async function seatMatch(url: string, entries: readonly string[], onArrival: (sent: number) => void) {
  const [name, hosted, guests] = [randomHex(16), [] as Link[], [] as Link[]];
  const lobbies = [hosted, guests, guests, guests].map(
    (links) => new Lobby(url, name, randomHex(32), (link) => void links.push(link)),
  );
  lobbies[0]!.announce(true);
  for (let tries = 0; hosted.length + guests.length < 6; tries++) {
    if (tries === 3000) throw new Error('The phones of a match did not meet');
    await sleep(10);
  }

  const added = (link: Link, list: string, take: (item: string) => void) =>
    link.doc
      .getArray<string>(list)
      .observe(({ delta }) => delta.forEach(({ insert = [] }) => (insert as string[]).forEach(take)));
  const publish = (item: string) => hosted.forEach(({ doc }) => doc.getArray('log').push([item]));
  for (const link of hosted) added(link, 'inbox', publish);
  for (const link of guests) added(link, 'log', (item) => onArrival(parseFloat(item)));
  let taps = 0;
  return {
    tap(phone: number) {
      const item = `${performance.now()} ${entries[taps++ % entries.length]}`;
      if (phone === 3) publish(item);
      else guests[phone]!.doc.getArray('inbox').push([item]);
    },
    close: () => [...lobbies, ...hosted, ...guests].forEach((each) => each.close()),
  };
}

/** Every phone taps once a second. A delay runs from a tap until a guest's log has it. */
export async function loadRelay(count: number, games: string[]) {
  const relay = await startRelay();
  // A browser sends the page's origin by itself.
  class FromPage extends WebSocket {
    constructor(address: string) {
      super(address, { origin: new URL(relay.url).origin });
    }
  }
  Object.assign(globalThis, { WebSocket: FromPage });

  const logs = await Promise.all(
    games.map(async (game) => (await sampleOf(game)).entries.slice(1).map((entry) => JSON.stringify(entry))),
  );
  const delays: number[] = [];
  const matches = [];
  for (const n of range(1, count)) {
    matches.push(await seatMatch(relay.url, logs[n % logs.length]!, (sent) => delays.push(performance.now() - sent)));
  }

  const [start, before, phones] = [performance.now(), relay.usage(), 4 * count];
  for (let tap = 0; tap < phones * SECONDS; tap++) {
    const wait = start + (tap * 1000) / phones - performance.now();
    if (wait > 1 || tap % 16 === 0) await sleep(Math.max(0, wait));
    matches[tap % count]!.tap(Math.floor(tap / count) % 4);
  }
  const [seconds, after] = [(performance.now() - start) / 1000, relay.usage()];
  await sleep(3000);
  for (const match of matches) match.close();
  relay.stop();
  return {
    rate: SECONDS / seconds,
    missing: 3 * phones * SECONDS - delays.length,
    median: quantile(delays, 0.5),
    slow: quantile(delays, 0.99),
    core: (after.seconds - before.seconds) / seconds,
    bytes: after.bytes,
  };
}
