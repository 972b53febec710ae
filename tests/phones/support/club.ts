import type { Page } from '@playwright/test';
import { saved, tap } from '../../e2e/support/app';
import { expect } from './fixtures';

/** The headline of the club's page, such as “In step”. */
export const clubState = (page: Page) => page.getByTestId('club-state');
export const members = (page: Page) => page.getByRole('list', { name: 'Members' }).getByRole('listitem');

export async function openClub(page: Page) {
  await page.goto('#/club');
  await expect(clubState(page)).toBeVisible();
}

/** Taps the large button that starts or joins a club. */
async function enter(page: Page, phoneName?: string) {
  if (phoneName) await page.getByLabel('This phone’s name').fill(phoneName);
  await page.getByTestId('advance').click();
  await expect(page).toHaveURL(/#\/club$/);
  await expect(clubState(page)).toBeVisible();
  await saved(page);
}

export async function clubLink(page: Page) {
  await openClub(page);
  return (await page.getByTestId('invite-link').getAttribute('href'))!;
}

/** Starts a club, and gives its invitation's link. */
export async function startClub(page: Page, options: { name?: string; phoneName?: string; isPersonal?: boolean } = {}) {
  await page.goto('#/club');
  if (options.isPersonal) await page.getByRole('radio', { name: 'My own devices' }).check();
  if (options.name) await page.getByLabel('The club’s name').fill(options.name);
  await enter(page, options.phoneName);
  return clubLink(page);
}

/** Accepts an invitation. The phone is a member only once it has met another, or a relay that keeps the club. */
export async function joinClub(page: Page, link: string, phoneName?: string) {
  await page.goto(link);
  await enter(page, phoneName);
}

/** Enters a relay's admission code, and waits until the relay keeps the club. */
export async function admit(page: Page, code: string) {
  await openClub(page);
  await tap(page, /^Relay/);
  await page.getByLabel('Admission code').fill(code);
  await tap(page, 'Use this code');
  await expect(page.getByRole('dialog')).toContainText('The relay keeps an encrypted copy');
  await tap(page, 'Close');
}

/** Opens the club's page, and waits until the phone is linked and has nothing to send, receive or read. */
export async function inStep(...pages: Page[]) {
  for (const page of pages) {
    await openClub(page);
    await expect(clubState(page)).toHaveText('In step', { timeout: 30_000 });
  }
}

export async function recoveryCode(page: Page) {
  await openClub(page);
  await tap(page, /^Recovery code/);
  const code = await page.getByTestId('recovery-code').innerText();
  await tap(page, 'I have kept it');
  return code;
}

export async function restoreClub(page: Page, code: string, phoneName?: string) {
  await page.goto('#/club/restore');
  await page.getByLabel('recovery code').fill(code);
  await tap(page, 'Use this code');
  await enter(page, phoneName);
}

export async function putEverythingIn(page: Page) {
  await page.goto('#/club/contents');
  await tap(page, 'Put everything in the club', 'Put it all in the club');
  await saved(page);
}

export async function removeMember(page: Page, name: string) {
  await openClub(page);
  const member = members(page).filter({ hasText: name });
  await member.getByRole('button').click();
  await tap(page, 'Remove from the club', 'Remove this phone');
  await expect(member).toHaveCount(0);
}
