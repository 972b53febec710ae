import type { Page } from '@playwright/test';
import { filesOf } from '../../src/backup/file-format';
import { summaryOf } from '../../src/match/summary';
import { saved, tap } from '../e2e/support/app';
import { importText } from '../e2e/support/files';
import { gang, kindOf, phonesWith } from '../records/phone';
import { film } from './support/camera';
import {
  clubLink,
  clubState,
  inStep,
  joinClub,
  members,
  recoveryCode,
  removeMember,
  restoreClub,
  startClub,
} from './support/club';
import { expect, test } from './support/fixtures';
import { follow } from './support/party';

const rows = (page: Page, list: string) => page.getByRole('list', { name: list }).getByRole('listitem');
const homeRow = (page: Page) => page.getByRole('link', { name: /^Sump League/ });

/** Three gangs, and an unfinished battle between the first two. */
async function bringGangs(page: Page) {
  const [phone] = phonesWith(
    ['Rats', 'Moths', 'Newts'].map((name) => gang(name)),
    1,
  );
  const { match } = phone.begin(['Rats', 'Moths'])!;
  const matches = [{ summary: summaryOf(match, 'battle', false), entries: match.entries }];
  await importText(page, await filesOf({ matches, records: phone.library.records(kindOf) }, 0)[0]!.text());
}

async function openList(page: Page, list: string) {
  await page.goto('#/club/contents');
  await page.getByRole('radio', { name: list }).check();
}

test('a club holds only what is put in it, and a deleted gang comes back', async ({ phone }) => {
  const [amy, bo] = [await phone(), await phone()];
  await bringGangs(amy);
  const link = await startClub(amy, { name: 'Sump League', phoneName: 'Amy' });

  await bo.goto(link);
  await expect(bo).toHaveURL(/#\/club\/invitation$/);
  await saved(bo);
  await bo.reload();
  await bo.getByTestId('advance').click();
  await expect(bo.getByRole('heading', { level: 1 })).toHaveText('Sump League');
  await inStep(amy, bo);
  await expect(members(bo)).toHaveText([/Amy.*Linked now/, /Phone 2.*This phone/]);
  const visited = await bo.evaluate<string[]>('navigation.entries().map(({ url }) => new URL(url).hash)');
  expect(new Set(visited)).toEqual(new Set(['#/club']));
  await bo.goto(link);
  await expect(bo.getByText('This phone is in Sump League already.')).toBeVisible();

  await amy.goto('#/');
  await expect(homeRow(amy)).toContainText('1 match exists nowhere else');
  await homeRow(amy).click();
  await expect(rows(amy, 'Matches')).toHaveText([/Only on this phone/]);
  await amy.goto('#/history/battle');
  await tap(amy, 'Put in the club');
  await expect(amy.getByText('In the club', { exact: true })).toBeVisible();
  await amy.goto('#/');
  await expect(homeRow(amy)).toContainText('In step');
  await expect(homeRow(amy)).not.toContainText('nowhere else');

  await openList(bo, 'Gangs');
  await expect(rows(bo, 'Gangs')).toHaveText([/^Moths.*In the club/, /^Rats.*In the club/]);
  await bo.goto('#/');
  await expect(homeRow(bo)).toBeVisible();
  await expect(bo.getByRole('heading', { name: 'In play' })).toHaveCount(0);
  await follow(bo, 'History');
  await expect(rows(bo, 'Matches')).toHaveCount(1);

  await amy.goto('#/tools/the-raid/gangs/Newts');
  await tap(amy, 'Put in the club');
  await bo.goto('#/tools/the-raid/gangs');
  await tap(bo, 'Delete Newts');
  await openList(amy, 'Deleted');
  await tap(amy, 'Bring back: Newts');
  await expect(rows(amy, 'Deleted')).toHaveCount(0);
  await expect(bo.getByRole('link', { name: /^Newts/ })).toBeVisible();
});

test('after two removals that cross, the members who remain get one new recovery code', async ({ phone, server }) => {
  const [amy, bo, cy, di] = [await phone(), await phone(), await phone(), await phone()];
  const link = await startClub(amy, { phoneName: 'Amy' });
  for (const [name, page] of Object.entries({ Bo: bo, Cy: cy, Di: di })) {
    await joinClub(page, link, name);
    await inStep(page);
  }
  for (const page of [amy, bo]) await expect(members(page)).toHaveText([/Amy/, /Bo/, /Cy/, /Di/]);
  for (const page of [cy, di]) await page.goto('about:blank');
  await server.stop();
  await removeMember(amy, 'Cy');
  await removeMember(bo, 'Di');
  await server.start();
  await expect(async () => {
    for (const page of [amy, bo]) expect(await members(page).count()).toBe(2);
    const [one, other] = await Promise.all([amy, bo].map((page) => page.getByTestId('invite-link').allTextContents()));
    expect(one).toHaveLength(1);
    expect(other).toEqual(one);
  }).toPass({ timeout: 60_000 });
});

test('a removal ends the old codes, and a phone can come back or go to another club', async ({ phone, camera }) => {
  const [amy, bo, cy] = [await phone(), await phone(), await phone()];
  const oldLink = await startClub(amy, { name: 'Sump League', phoneName: 'Amy' });
  const oldCode = await recoveryCode(amy);
  await tap(amy, 'Show the code');
  await film(amy, camera);
  await tap(amy, 'Close');
  await bo.goto('#/club/join');
  await tap(bo, 'Scan their invitation');
  await bo.getByLabel('This phone’s name').fill('Bo');
  await bo.getByTestId('advance').click();
  await expect(clubState(bo)).toHaveText('In step');

  await removeMember(amy, 'Bo');
  await expect(clubState(bo)).toHaveText('This phone was removed');
  await expect(amy.getByRole('button', { name: /^Recovery code/ })).toContainText('It has changed');
  await bo.goto(oldLink);
  await expect(bo.getByText('This invitation ended')).toBeVisible();
  await joinClub(bo, await clubLink(amy));
  await expect(members(amy)).toHaveText([/Amy/, /Bo.*Linked now/]);

  await cy.goto('#/club/restore');
  await cy.getByLabel('recovery code').fill(oldCode.slice(0, -3));
  await tap(cy, 'Use this code');
  await expect(cy.getByRole('alert')).toContainText('cut short');
  await restoreClub(cy, oldCode);
  await expect(clubState(cy)).toHaveText('The invitation has ended');
  await tap(cy, 'Leave the club', 'Leave');
  await expect(cy.getByTestId('advance')).toBeVisible();

  await bo.goto(await startClub(cy, { isPersonal: true }));
  await expect(bo.getByText('Everything on this phone will be shared')).toBeVisible();
  await tap(bo, 'Leave that club and join');
  await expect(bo.getByRole('heading', { level: 1 })).toHaveText('My devices');
  await cy.goto('#/settings');
  await cy.getByRole('radio', { name: 'Light' }).check();
  await expect(bo.locator('html')).toHaveAttribute('data-theme', 'light');
});
