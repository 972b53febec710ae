import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { saved, tap } from '../e2e/support/app';
import { backupOf } from '../e2e/support/files';
import { preview, SKIP_SEQUENCE } from '../e2e/support/the-raid';
import {
  admit,
  clubState,
  inStep,
  joinClub,
  members,
  putEverythingIn,
  recoveryCode,
  removeMember,
  restoreClub,
  startClub,
} from './support/club';
import { expect, test as base } from './support/fixtures';
import { openServer } from './support/relay';

const CODE = 'our admission code';
const GANGS = { Amy: 'Ash Kings', Bo: 'Bilge Rats', Cy: 'Cinders', Di: 'Dust Moths' };
const CAMPAIGNS = '#/tools/the-raid/gangs/campaigns';

const test = base.extend({
  server: async ({ relay }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'roundkeeper-'));
    const server = await openServer(relay, '--data', folder, '--admission-code', CODE);
    await use(server);
    await server.stop();
    rmSync(folder, { recursive: true });
  },
});

/** A phone is online only for as long as it has the app open. */
async function putAway(page: Page) {
  await inStep(page);
  await saved(page);
  await page.goto('about:blank');
}

async function openCampaign(page: Page) {
  await page.goto(CAMPAIGNS);
  await page.getByRole('link', { name: /^Dust Falls/ }).click();
}

async function bringGang(page: Page, name: string) {
  await page.goto('#/tools/the-raid/gangs');
  await tap(page, /^Import/);
  const gangers = [{ name: 'Boss', type: 'Leader', status: 'Alive', cost: '100', xp: '0' }];
  await preview(page, JSON.stringify({ gang: { gang_name: name, credits: '100', gangers } }));
  await page.getByRole('button', { name: 'Save gang' }).press('Enter');
  await openCampaign(page);
  await tap(page, 'Choose the gangs');
  await page.getByRole('switch', { name }).check();
  await tap(page, 'Close');
}

/** Sets a battle up from the campaign's page, and plays it on one phone. */
async function fight(page: Page, winner: string, loser: string, { turf = '', hire = '' } = {}) {
  await openCampaign(page);
  await tap(page, [winner, loser].toSorted().join(' against '));
  await page.getByRole('radio', { name: 'Another scenario' }).check();
  if (turf) await page.getByLabel('Turf at stake').selectOption({ label: turf });
  await tap(page, 'Go to round 1 with whole crews', 'Skip Priority', `Add VP: ${winner}`, '+2 VP');
  await tap(page, 'End the battle', 'Count the points', 'Apply to both gangs');
  if (hire) {
    await tap(page, 'Skip this step');
    await page.getByLabel('Name', { exact: true }).fill(hire);
    await page.getByLabel('Cost').fill('55');
    await tap(page, `Hire ${hire}`);
  }
  await tap(page, ...SKIP_SEQUENCE);
  await expect(page.getByTestId('phase')).toHaveText('Rewards applied');
}

/** Every log, gang and campaign on a phone. */
async function contentsOf(page: Page) {
  const { matches, records } = JSON.parse(await backupOf(page));
  const kept = records.filter(({ kind }: any) => ['gang', 'campaign'].includes(kind));
  return {
    logs: Object.fromEntries(matches.map(({ entries }: any) => [entries[0].id, entries])),
    records: Object.fromEntries(kept.map(({ value }: any) => [value.name, value])),
  };
}

test('four phones run three weeks of a campaign with no file, and a fifth replaces a lost one', async ({ phone }) => {
  test.slow();
  const [amy, bo, cy, di] = [await phone(), await phone(), await phone(), await phone()];
  const link = await startClub(amy, { name: 'Sump Club', phoneName: 'Amy' });
  await admit(amy, CODE);
  await amy.goto(CAMPAIGNS);
  await tap(amy, 'New campaign');
  await amy.getByLabel('Campaign name').fill('Dust Falls');
  await amy.getByLabel('New Turf').fill('Old Ruins');
  await tap(amy, 'Add Turf');
  await bringGang(amy, GANGS.Amy);
  await putEverythingIn(amy);
  await inStep(amy);

  // Amy stays online throughout. Bo, Cy and Di are never online together.
  for (const [name, page] of Object.entries({ Bo: bo, Cy: cy, Di: di })) {
    await joinClub(page, link, name);
    await bringGang(page, GANGS[name as keyof typeof GANGS]);
    await putAway(page);
  }
  const weeks = [
    [amy, GANGS.Amy, GANGS.Bo, { turf: 'For Old Ruins, which nobody holds' }],
    [cy, GANGS.Cy, GANGS.Di, { hire: 'Nix' }],
    [bo, GANGS.Bo, GANGS.Di, {}],
    [cy, GANGS.Cy, GANGS.Amy, { turf: `For Old Ruins, which ${GANGS.Amy} holds` }],
    [bo, GANGS.Bo, GANGS.Cy, { turf: `For Old Ruins, which ${GANGS.Cy} holds` }],
    [di, GANGS.Di, GANGS.Amy, { hire: 'Odo' }],
  ] as const;
  for (const [page, winner, loser, stakes] of weeks) {
    await inStep(page);
    // Di's last battle reaches the relay while Amy is away too, so no other phone has it when Di's is lost.
    if (page === di) await putAway(amy);
    await fight(page, winner, loser, stakes);
    await (page === amy ? inStep(page) : putAway(page));
  }
  const [code, lost] = [await recoveryCode(di), await contentsOf(di)];
  await di.context().close();
  expect(Object.keys(lost.logs)).toHaveLength(weeks.length);
  expect(lost.records[GANGS.Bo].turf).toEqual(['Old Ruins']);
  expect(Object.values<any>(lost.records).flatMap(({ fighters = [] }) => fighters)).toHaveLength(6);

  const spare = await phone();
  await restoreClub(spare, code, 'New phone');
  await inStep(spare);
  expect(await contentsOf(spare)).toEqual(lost);
  await removeMember(spare, 'Di');
  await putAway(spare);
  for (const page of [amy, bo, cy]) {
    await inStep(page);
    await expect(members(page)).toHaveCount(4);
    await expect(clubState(page)).toHaveText('In step');
    expect(await contentsOf(page)).toEqual(lost);
    await putAway(page);
  }
});
