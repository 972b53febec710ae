import type { Page } from '@playwright/test';
import { tap } from './app';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const tile = (page: Page, name: string) => button(page, new RegExp(`^${name}: \\d+ Unit`));
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true }).last();
export const pick = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).last().check();

/** Answers the duel's questions, which must come in this order. */
export async function answer(page: Page, answers: Record<string, string | number>) {
  for (const [question, key] of Object.entries(answers)) {
    await page
      .getByRole('group', { name: question })
      .getByRole('button', { name: `${key}`, exact: true })
      .click();
  }
}

/** Taps in real dice, whoever's they are. */
export function dice(page: Page, ...faces: number[]) {
  return tap(page, ...faces.map((face) => new RegExp(`’s roll: ${face}$`)));
}
