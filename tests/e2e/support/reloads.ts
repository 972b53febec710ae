import { expect, type Page } from '@playwright/test';
import { picker } from '../../support/play';
import { saved } from './app';

/** What a reload must bring back: where we are, the last step, every tile's figures and every open question. */
export function facts(page: Page) {
  return page.evaluate(() => {
    const all = (selector: string, read: (element: Element) => string | null) =>
      [...document.querySelectorAll(selector)].map(read);
    return {
      phase: all('[data-testid=phase], [data-testid=advance]', (each) => each.textContent),
      undo: all('[data-testid=undo]', (each) => each.getAttribute('aria-label')),
      figures: all('[data-figures]', (each) => each.getAttribute('data-figures')),
      questions: all('[data-question]', (each) => each.getAttribute('aria-label')),
    };
  });
}

/** Runs in the page. It taps one control of the topmost sheet or the table, chosen by two random numbers, and names it. */
function tapOne([kind, which, avoid]: readonly [number, number, string]) {
  const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
  const nameOf = (each: Element) => each.getAttribute('aria-label') ?? each.closest('label, button')!.textContent!;
  const within = (selector: string) =>
    [...(sheet ?? document).querySelectorAll<HTMLElement>(selector)].filter(
      (each) => each.checkVisibility() && !new RegExp(avoid).test(nameOf(each).trim()),
    );
  const anything = 'button:enabled, input[type=radio]';
  const favoured = ['[data-testid=advance]:enabled', '[data-question] button:enabled'][kind];
  const controls = [within(favoured ?? anything), within(anything)].find((found) => found.length > 0)!;
  const control = controls[which % controls.length]!;
  const name = nameOf(control);
  control.click();
  return name;
}

/** Controls that leave the match or the page. */
const LEAVING = '^(Menu|Help|Rematch|Play your own|Share|Copy|Export)';

/**
 * Taps at random in the match on screen, the same way for the same seed. After each tap a second tab loads the match
 * afresh, and must show the same facts. The first tab isn't reloaded, so that entries of several taps get finished.
 * It returns all that was seen, for the test to check that the play went somewhere.
 */
export async function playWithReloads(page: Page, seed: number, taps: number) {
  const pick = picker(seed);
  const fresh = await page.context().newPage();
  const seen = [];
  const tapped: string[] = [];
  while (tapped.length < taps) {
    tapped.push(await page.evaluate(tapOne, [pick(5), pick(1000), LEAVING] as const));
    await saved(page);
    // A reload opens again the sheet of a saved form, which each tab notes for itself.
    const notes = await page.evaluate(() => JSON.stringify(sessionStorage));
    if (fresh.url() !== page.url()) await fresh.goto(page.url());
    await fresh.evaluate((json) => {
      sessionStorage.clear();
      Object.assign(sessionStorage, JSON.parse(json));
    }, notes);
    await fresh.reload();
    await expect(async () => expect(await facts(fresh)).toEqual(await facts(page)), tapped.join(' > ')).toPass({
      timeout: 10_000,
      intervals: [30],
    });
    seen.push(await facts(page));
  }
  await fresh.close();
  return seen;
}
