import { expect, test } from '../e2e/support/fixtures';
import { openOwn } from '../e2e/support/own';
import { tour } from './support/tour';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`teams, a held card and a warning by keyboard alone, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const { screen } = tour(page);
    await openOwn(page, 'spades', 4);
    await screen('A team can’t bid more than 13.', '9', '1', '8', '2');
    await openOwn(page, 'hearts', 4);
    await screen('Who has it?', '1', '2', '3', '4');
    await screen('Go on anyway', 'Bo', 'Start round 2', 'Other figure', 'Minus', '1', 'Start round 3');
    await expect(page.getByRole('img', { name: 'has a warning' }).first()).toBeVisible();
  });
}
