import { expect, type Page } from '@playwright/test';
import { expectAccessible, press, tabTo } from './access';

type Name = string | RegExp;

/** The moves of a tour by keyboard. Each audit also fails if the keys before it have lost the focus. */
export function tour(page: Page) {
  async function audit(screen: Name) {
    await expect(page.locator('body :focus'), `focus on ${String(screen)}`).toHaveCount(1);
    await expectAccessible(page, String(screen));
  }

  /** Presses the keys, and audits the sheet that the last one opens. */
  async function sheet(title: Name, ...keys: Name[]) {
    await press(page, ...keys);
    await expect(page.getByRole('dialog', { name: title, exact: true })).toBeVisible();
    await audit(title);
  }

  /** Presses the keys, and audits the screen once it shows these words. */
  async function screen(words: Name, ...keys: Name[]) {
    await press(page, ...keys);
    await expect(page.getByText(words).filter({ visible: true }).first()).toBeVisible();
    await audit(words);
  }

  /** Tab reaches only one button of a radio group, so the arrows go on from there. */
  async function choose(name: Name) {
    const radio = page.getByRole('radio', { name, exact: true }).last();
    const group = page.locator(`input[name="${await radio.getAttribute('name')}"]`);
    const checked = group.and(page.locator(':checked'));
    await tabTo(page, (await checked.count()) > 0 ? checked : group.first());
    await page.keyboard.press('Space');
    for (let left = await group.count(); left > 0 && !(await radio.isChecked()); left--) {
      await page.keyboard.press('ArrowDown');
    }
    await expect(radio).toBeChecked();
  }

  async function type(label: Name, text: string) {
    await tabTo(page, page.getByLabel(label, { exact: true }).last());
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(text);
  }

  return { audit, sheet, screen, choose, type, close: () => page.keyboard.press('Escape') };
}
