// Statistics on a phone with years of plays.
import type { Page } from '@playwright/test';
import { withFiles } from './measures';
import { manyPlays } from './plays';
import { inTurns, timeAnswer, timeOpening, timeTouch, timeTyping } from './timing';

const RUNS = 5;
const FIGURES = '[aria-label=Overview]';

async function visit(page: Page, url: string): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  const button = (name: RegExp) => page.getByRole('button', { name }).first();
  const period = (name: string) => page.getByRole('radio', { name, exact: true });
  const inSheet = () => page.getByRole('dialog').getByRole('listitem').getByRole('button').first();
  const players = page.getByRole('region', { name: 'Players' });
  /** A sheet closes before the page changes, so the answer is the first frame with the chosen filter. */
  const filtered = (kind: string) => `[aria-label^="${kind}: "]`;

  await timeOpening(page, `${url}#/history`, 'list');
  await page.evaluate(() => (globalThis as any).clock.shown.get('count'));
  times['opening Statistics from History'] = await timeTouch(page.getByRole('link', { name: 'Statistics' }), FIGURES);
  times['this year'] = await timeTouch(period('This year'));
  times['the year before'] = await timeTouch(button(/^Earlier year/));
  times['all dates'] = await timeTouch(period('All'));
  times['another order'] = await timeAnswer(page, () => page.getByLabel('Order players by').selectOption('Plays'));
  times['more players'] = await timeTouch(players.getByRole('button', { name: 'Show more' }));
  times['the most frequent player’s sheet'] = await timeTouch(players.getByRole('button').first());
  times['only their plays'] = await timeTouch(button(/^Only their plays/), filtered('Player'));
  times['all players again'] = await timeTouch(button(/^All players/));
  times['listing the players'] = await timeTouch(button(/^Player$/));
  await button(/^Close/).click();
  times['listing the games'] = await timeTouch(button(/^Game$/));
  times['the most played game'] = await timeTouch(inSheet(), filtered('Game'));
  times['all games again'] = await timeTouch(button(/^All games/));
  await button(/^Game$/).click();
  times['a key of the search for a game'] = await timeTyping(page.getByLabel('Search for a game'), ['m', 'e']);
  await button(/^Clear the search/).click();
  await button(/^Close/).click();
  times['listing the places'] = await timeTouch(button(/^Place$/));
  times['the commonest place'] = await timeTouch(inSheet(), filtered('Place'));
  times['reading every match, after a reload'] = await timeOpening(page, `${url}#/statistics`, 'statistics');
  return times;
}

/** By measure, the median time with 15,000 plays. */
export async function longStatistics(): Promise<[measure: string, time: number][]> {
  let measures: string[] = [];
  const [medians] = await inTurns([await withFiles([manyPlays(15_000, 31)])], RUNS, async (phone) => {
    const { page, context } = await phone.launch();
    page.setDefaultTimeout(120_000);
    const times = await visit(page, phone.url);
    await context.close();
    measures = Object.keys(times);
    return Object.values(times);
  });
  return measures.map((measure, index) => [measure, medians![index]!]);
}
