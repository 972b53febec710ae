import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

/** Fails on any axe violation in what is on screen, and on a page or sheet that scrolls sideways. */
export async function expectAccessible(page: Page, screen: string) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  // The app has no frames, so axe can skip the blank page that it otherwise opens for each run.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
  expect(found, screen).toEqual([]);

  const wide = await page.evaluate(() =>
    [...document.querySelectorAll('html, body *')]
      .filter((box) => box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
      // A table of figures keeps its columns, so a score sheet for many players, or a grid of Fighters, may scroll.
      .filter((box) => !box.matches('.score-sheet, :has(> .versus-grid)'))
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.outerHTML.slice(0, 200)),
  );
  expect(wide, `${screen} scrolls sideways`).toEqual([]);
}

/** Reaches a control with the Tab key alone. */
export async function tabTo(page: Page, control: Locator) {
  await expect(control).toBeEnabled();
  for (let tabs = 0; tabs < 150; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${String(control)}`);
}

/** Works buttons and links in turn by keyboard alone, each found by its accessible name. */
export async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) {
    const options = { name, exact: true };
    await tabTo(page, page.getByRole('button', options).or(page.getByRole('link', options)));
    await page.keyboard.press('Enter');
  }
}
