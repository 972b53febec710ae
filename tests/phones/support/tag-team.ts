// A drafted Fight of Tag Team on two phones, from the lobby to its rematch.
import { expect, type Page } from '@playwright/test';
import { BOARDS, cardsOf } from '../../../machines/tag-team';
import { saved, tap } from '../../e2e/support/app';
import { agreed, cutOff, phase, stored } from './party';

export const team = (page: Page, name: string) => page.getByRole('region', { name: `${name}’s team` });
export const large = (page: Page) => page.getByTestId('advance');

async function database(page: Page) {
  await saved(page);
  return JSON.stringify([await stored(page, 'entries'), await stored(page, 'records')]);
}

/** Checks that `secret` is stored on its own phone, and neither stored nor shown on the other. */
export async function expectSecret(secret: string | RegExp, own: Page, other: Page) {
  expect(await database(own)).toMatch(secret);
  expect(await database(other)).not.toMatch(secret);
  expect(await other.content()).not.toMatch(secret);
}

/** Lays the first card of the hand face down, and returns its Fighter's name. */
async function pickFighter(page: Page) {
  const card = page.getByRole('dialog').locator('[aria-pressed]').first();
  const name = (await card.locator('> span').first().textContent())!;
  await card.click();
  await tap(page, 'Lay face down');
  return name;
}

/** Gives the usual answer to whatever a phone is asked, until every phone has left the phase `from`. */
async function expectToLeave(from: string, phones: Page[]) {
  await expect(async () => {
    for (const page of phones) {
      const usual = page
        .getByRole('dialog', { name: /needs a ruling/ })
        .getByRole('group')
        .getByRole('button')
        .or(page.getByRole('dialog', { name: /Ancient Knowledge/ }).getByRole('button', { name: 'Done' }));
      const unchanged = page.getByRole('button', { name: 'No change' });
      for (const answer of [usual.first(), unchanged])
        if (await answer.isVisible()) await answer.click({ timeout: 2000 });
    }
    for (const page of phones) {
      expect(await phase(page).allTextContents()).not.toContain(from);
      expect(await page.locator('[data-question], dialog[open]').count()).toBe(0);
      expect(await page.getByText('Answering a question').count()).toBe(0);
    }
  }).toPass({ intervals: [100], timeout: 30_000 });
  await agreed(...phones);
}

/** Both phones are at Tag Team's setup in the lobby. `names` are the host's and the guest's, in seat order. */
export async function playDraftedFight(host: Page, guest: Page, names: readonly [string, string]) {
  const phones = [host, guest];
  const [hostName, guestName] = names;
  const startingCard = (fighter: string) =>
    cardsOf(BOARDS.find(({ name }) => name === fighter)!.id, []).find(({ starting }) => starting)!.name;

  await tap(host, 'Draft or random', /^Standard Draft/);
  const hers = [await pickFighter(guest)];
  await expect(host.getByText(`${guestName} has picked.`)).toBeVisible();
  await expectSecret(/[{,]\\*"pick\\*":/, guest, host);
  await expect(host.getByRole('main')).not.toContainText(hers[0]!);
  const his = [await pickFighter(host)];
  for (const page of phones) await expect(page.getByRole('dialog')).toContainText(`${his[0]}With ${hostName}`);
  his.push(await pickFighter(host));
  await expect(guest.getByText(`${hostName} has picked.`)).toBeVisible();
  await expectSecret(
    new RegExp(`[{,]\\\\*"pick\\\\*":\\\\*"${BOARDS.find(({ name }) => name === his[1])!.id}`),
    host,
    guest,
  );
  hers.push(await pickFighter(guest));
  await tap(host, 'Start the Fight');
  for (const page of phones) await expect(phase(page)).toHaveText('Round 1 · Turn 1 of 2');

  // Turn 1: the host names first, and the cards show when the guest has too.
  const [hisCards, herCards] = [his.map(startingCard), hers.map(startingCard)];
  await tap(host, hisCards[0]!);
  await expect(team(guest, hostName)).toContainText('Named, face down');
  await expectSecret(hisCards[0]!, host, guest);
  await tap(guest, herCards[0]!);
  await expect(team(guest, hostName).getByTestId('card')).toHaveText(hisCards[0]!);
  await expect(team(host, guestName).getByTestId('card')).toHaveText(herCards[0]!);
  await agreed(host, guest);
  await large(guest).click();
  await expectToLeave('Round 1 · Turn 1 of 2', phones);

  // Turn 2: the guest is cut off while both name the card that their half shows.
  await guest.context().setOffline(true);
  await expect(cutOff(guest)).toBeVisible({ timeout: 15_000 });
  for (const page of phones) await large(page).click();
  await expect(large(host)).toHaveText(`Waiting for ${guestName}`);
  await expect(large(guest)).toHaveText(`Waiting for ${hostName}`);
  await expectSecret(herCards[1]!, guest, host);
  await expectSecret(hisCards[1]!, host, guest);
  await guest.context().setOffline(false);
  await expectToLeave('Round 1 · Turn 2 of 2', phones);

  await large(guest).click();
  await expect(large(guest)).toHaveText(`Waiting for ${hostName}`);
  await large(host).click();
  await expectToLeave('Round 1 · Build step', phones);

  // Each phone knows the order of its own deck alone.
  await expect(team(guest, guestName).getByTestId('card')).toHaveText(herCards[0]!);
  await tap(host, 'Menu', 'Match log');
  await expect(host.getByRole('dialog')).toContainText(hisCards[0]!);
  expect(await host.content()).not.toContain(herCards[0]!);
  await host.goBack();

  // By hand, the guest's Fighter is hit until a KO. Excalibur would only break.
  await tap(host, `${hostName}: enter by hand`);
  await agreed(host, guest);
  const victim = hers.find((name) => name !== 'Excalibur')!;
  const rematch = host.getByRole('button', { name: 'Rematch' });
  while (!(await rematch.isVisible())) {
    const from = (await phase(host).textContent())!;
    await team(guest, guestName)
      .getByRole('button', { name: new RegExp(`^${victim}: HP`) })
      .click();
    await large(host).click();
    await expect(large(host)).toHaveText(`Waiting for ${guestName}`);
    await guest.getByRole('button', { name: `${victim}: lose 3 HP` }).click({ clickCount: 8 });
    await large(guest).click();
    await expectToLeave(from, phones);
  }
  for (const page of phones) await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${hostName} wins`);

  await rematch.click();
  for (const page of phones) {
    await expect(phase(page)).toHaveText('Round 1 · Turn 1 of 2');
    for (const name of his) await expect(team(page, hostName)).toContainText(name);
    for (const name of hers) await expect(team(page, guestName)).toContainText(name);
  }
}
