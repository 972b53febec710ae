// History, and the screens on the way to a match, on a phone with years of plays.
import type { Page } from '@playwright/test';
import { withFiles } from './measures';
import { manyPlays } from './plays';
import { inTurns, timeAnswer, timeOpening, timeTouch, timeTyping } from './timing';

const RUNS = 5;
const ROWS = 'a[href^="#/history/"]';

async function visit(page: Page, url: string): Promise<Record<string, number>> {
  const button = (name: RegExp) => page.getByRole('button', { name }).first();
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const times: Record<string, number> = { 'opening home': await timeOpening(page, `${url}#/`, 'home') };
  for (const game of ['Tag Team', 'TAG Raid', 'The Raid', 'Any game']) {
    times[`opening the setup of ${game}`] = await timeTouch(link(`New match: ${game}`), 'main input[list]');
    if (game !== 'Any game') await page.goBack();
  }
  times['listing the players in a setup'] = await timeTouch(button(/^Pick Player 1/));
  await button(/^Close/).click();
  await link('Back').click();
  times['opening the form of a past play'] = await timeTouch(link('Log a past play'), '[role=switch]');

  times['opening History'] = await timeOpening(page, `${url}#/history`, 'list');
  times['reading every match'] = await page.evaluate(() => (globalThis as any).clock.shown.get('count'));
  times['a key of the search'] = await timeTyping(page.getByLabel('Search History'), ['r', 'u', 'Backspace', 'e']);
  times['clearing the search'] = await timeTouch(button(/^Clear the search/));
  times['opening the filter by game'] = await timeTouch(button(/^Filter by game/));
  times['a key of its search'] = await timeTyping(page.getByLabel('Search your games'), ['m', 'e']);
  times['choosing a game'] = await timeTouch(button(/Meadows/));
  const player = page.getByLabel('Filter by player');
  times['choosing a player'] = await timeAnswer(page, () => player.selectOption('Ann'));
  await page.getByRole('button', { name: /^Filter by game/ }).click();
  await button(/^All games/).click();
  times['opening a record'] = await timeTouch(page.locator(ROWS).first(), 'a[href^="#/log/"]');
  times['going back to the list'] = await timeTouch(link('Back'), ROWS);
  await link('Log a past play').click();
  await button(/^Someone else/).click();
  times['a key of the search for a player'] = await timeTyping(page.getByLabel('Search or name a player'), ['l', 'i']);
  await button(/^Clear the search/).click();
  await button(/^Close/).click();
  return times;
}

/** By measure, the median times with 150 plays and with 15,000. */
export async function longHistory(): Promise<[measure: string, few: number, many: number][]> {
  const phones = [await withFiles([manyPlays(150, 24)]), await withFiles([manyPlays(15_000, 24)])];
  let measures: string[] = [];
  const [few, many] = await inTurns(phones, RUNS, async (phone) => {
    const { page, context } = await phone.launch();
    page.setDefaultTimeout(120_000);
    const times = await visit(page, phone.url);
    await context.close();
    measures = Object.keys(times);
    return Object.values(times);
  });
  return measures.map((measure, index) => [measure, few![index]!, many![index]!]);
}
