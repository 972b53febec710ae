import { tap } from '../e2e/support/app';
import { drawTournament, playNext } from '../e2e/support/evening';
import { expect, test } from '../e2e/support/fixtures';
import { expectAccessible } from './support/access';

test.use({ viewport: { width: 320, height: 568 } });

for (const format of ['Round robin', 'Knockout']) {
  test(`${format}: its page, its sheets and a result`, async ({ page }) => {
    await drawTournament(page, ['Ann', 'Bo', 'Wolfeschlegelsteinhausenbergerdorff'], format);
    await playNext(page);
    await expect(page.getByRole('button', { name: /^Start / })).toBeVisible();
    await expectAccessible(page, 'a result');
    await page.getByRole('link', { name: new RegExp(`^${format}`) }).click();
    await expect(page.getByRole('table')).toBeVisible();
    await expectAccessible(page, 'the standings');
    await tap(page, 'Someone has left');
    await expectAccessible(page, 'who has left');
    await page.keyboard.press('Escape');
    await page
      .getByRole('button', { name: /To play$/ })
      .first()
      .click();
    await expectAccessible(page, 'a pairing');
  });
}
