// One relay keeps many clubs. The phones hold only journals, and their items are random bytes, which is all that a relay sees.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sameJson } from '../../machines/kit/json';
import { range } from '../../machines/kit/lists';
import { FromPage, Member, startClubServer } from '../support/club-server';
import { quantile } from './timing';

/** In bytes, about what a match takes. */
const MATCH = 4000;
const WEEK = 10;

async function until(check: () => boolean) {
  for (const start = performance.now(); !check(); await sleep(1)) {
    if (performance.now() - start > 60_000) throw new Error('A phone did not get in step with the relay');
  }
}

/**
 * Each club stores `matches` matches, and keeps two phones connected. With all of them on, each club in turn sends a
 * week's news, whose delay runs until the other phone has it. Then the relay is killed, and a new phone restores each club.
 */
export async function keepClubs(count: number, matches = 100) {
  Object.assign(globalThis, { WebSocket: FromPage });
  const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-data-'));
  let relay = await startClubServer(['--data', folder]);
  const clubs: [writer: Member, reader: Member][] = [];
  try {
    for (const _ of range(1, count)) {
      const writer = (await (await Member.found(relay.code)).write(matches, MATCH)).dial(relay);
      await until(() => writer.isInStep);
      const reader = writer.newPhone().admit(relay.code).dial(relay);
      clubs.push([writer, reader]);
      await until(() => reader.count === matches && writer.isInStep);
    }

    const delays: number[] = [];
    for (const [writer, reader] of clubs) {
      const start = performance.now();
      await writer.write(WEEK, MATCH);
      await until(() => reader.count === matches + WEEK);
      delays.push(performance.now() - start);
    }
    const bytes = 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', `${relay.pid}`], { encoding: 'utf8' }));
    const dropped = clubs.flat().filter(({ status }) => status !== 'kept').length;

    await relay.kill();
    for (const phone of clubs.flat()) phone.hangUp();
    relay = await startClubServer(['--data', folder]);
    let incomplete = 0;
    for (const [writer] of clubs) {
      const restored = writer.newPhone().dial(relay);
      await until(() => restored.isInStep).finally(() => restored.hangUp());
      if (!sameJson(restored.heads, writer.heads)) incomplete++;
    }
    const diskBytes = statSync(join(folder, 'clubs.db')).size;
    return { incomplete, dropped, median: quantile(delays, 0.5), slow: quantile(delays, 0.99), bytes, diskBytes };
  } finally {
    for (const phone of clubs.flat()) phone.hangUp();
    await relay.kill();
    rmSync(folder, { recursive: true });
  }
}
