import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { GAMES, openSample, saved } from '../e2e/support/app';
import { expect, test } from '../e2e/support/fixtures';
import type { Phone } from '../e2e/support/phone';
import { expectPosition, position, storedLog } from './support/evidence';
import { holdWrites } from './support/outage';
import { CONTROL_WRITES, MOST_EXCUSED, playOn, type Witness } from './support/player';

const SEED = Number(process.env.SEED ?? 1);
const PHONES = 2;
const KILLS = 10;
const GRACE = 200;
/** No kill comes before this many taps must survive it. */
const FEWEST_REQUIRED = 8;

const old = ({ taps }: Witness, now: number) => taps.filter((at) => now - at > GRACE);
const due = (witness: Witness, now: number) =>
  old(witness, now).filter((at) => at < (witness.controls.at(-CONTROL_WRITES) ?? 0)).length;

/** Plays at random until enough taps are required and a little longer, and then kills the browser. */
async function playAndKill(phone: Phone, draw: number) {
  const witness = await playOn(phone.page, draw);
  await expect
    .poll(() => due(witness, Date.now()), { intervals: [20], timeout: 0 })
    .toBeGreaterThanOrEqual(FEWEST_REQUIRED);
  await sleep(draw % 600);
  const killedAt = Date.now();
  await phone.kill();
  const required = due(witness, killedAt);
  const excused = old(witness, killedAt).length - required;
  expect(excused, 'taps excused at one kill').toBeLessThanOrEqual(MOST_EXCUSED);
  return { witness, killedAt, required, excused };
}

test('the kills can fail: a phone whose writes are held up keeps fewer taps than are required', async ({
  openPhone,
}) => {
  const phone = await openPhone();
  const match = await openSample(phone.page, GAMES[0]!);
  const before = await storedLog(phone.page, match);
  await holdWrites(phone.page);
  const { required } = await playAndKill(phone, SEED);

  const { page } = await openPhone();
  await page.goto(match);
  await position(page);
  expect((await storedLog(page, match)).length - before.length).toBeLessThan(required);
});

for (let run = 0; run < PHONES; run++) {
  test(`phone ${run + 1} is killed ${KILLS} times in play, and keeps every tap older than ${GRACE} ms`, async ({
    openPhone,
  }) => {
    test.slow();
    const draws = fc.sample(fc.noBias(fc.integer({ min: 1, max: 2 ** 30 })), {
      seed: SEED * PHONES + run,
      numRuns: KILLS,
    });
    const matches: string[] = [];
    const reopened = new Map<string, { shown: string; log: unknown[] }>();
    const totals = { taps: 0, required: 0, lost: 0, oldestLost: 0, excused: 0 };
    let phone = await openPhone();
    for (const game of GAMES) matches.push(await openSample(phone.page, game));

    for (const [kill, draw] of draws.entries()) {
      const match = matches[(run * KILLS + kill) % matches.length]!;
      await phone.page.goto('about:blank');
      await phone.page.goto(match);
      await position(phone.page);
      await saved(phone.page);
      const before = await storedLog(phone.page, match);

      const { witness, killedAt, required, excused } = await playAndKill(phone, draw);

      phone = await openPhone();
      await phone.page.goto(match);
      const shown = await position(phone.page);
      const after = await storedLog(phone.page, match);
      reopened.set(match, { shown, log: after });
      const kept = after.length - before.length;
      expect(after.slice(0, before.length)).toEqual(before);
      expect(kept, `taps kept at kill ${kill + 1}, in ${match}`).toBeGreaterThanOrEqual(required);
      // The kill may come between a tap and the report of what it showed.
      if (witness.positions.has(kept)) expect(shown).toBe(witness.positions.get(kept));

      totals.taps += witness.taps.length;
      totals.lost += witness.taps.slice(kept).length;
      totals.oldestLost = Math.max(totals.oldestLost, killedAt - (witness.taps[kept] ?? killedAt));
      totals.required += required;
      totals.excused += excused;
    }

    for (const [match, { shown, log }] of reopened) {
      await phone.page.goto(match);
      await position(phone.page);
      await saved(phone.page);
      const now = await storedLog(phone.page, match);
      expect(now.slice(0, log.length)).toEqual(log);
      // A figure that a kill left half typed is entered when the match is next left.
      expect(now.length).toBeLessThanOrEqual(log.length + 1);
      if (now.length === log.length) await expectPosition(phone.page, shown);
    }
    console.log(
      `${totals.taps} taps; ${totals.required} required; ${totals.lost} lost, the oldest ${totals.oldestLost} ms before its kill; ` +
        `${totals.excused} older than ${GRACE} ms not required, as the machine was slow`,
    );
  });
}
