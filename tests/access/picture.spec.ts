import { tap } from '../e2e/support/app';
import { fileOf, importText } from '../e2e/support/files';
import { expect, test } from '../e2e/support/fixtures';
import { won } from '../e2e/support/results';
import { expectAccessible } from './support/access';

test.use({ viewport: { width: 320, height: 568 } });

test('a picture’s sheet passes axe, and fits with text at 200%', async ({ page }) => {
  await importText(page, fileOf([won('Amy', 'Bo')]));
  await page.goto('#/match/Amy');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await tap(page, 'Share a picture');
  await page.getByText('What the picture says').click();
  await expect(page.getByText('Tag Team: Amy wins')).toBeVisible();
  await expectAccessible(page, 'a picture');
});
