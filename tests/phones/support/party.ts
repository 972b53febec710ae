// What players do to bring phones together, and how a test sees that they agree.
import { expect, type Page } from '@playwright/test';
import { saved, tap } from '../../e2e/support/app';
import { film } from './camera';

/** In milliseconds. A tap that comes sooner after another phone's step counts as made before it. */
const GLANCE = 300;

export const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
export const phase = (page: Page) => page.getByTestId('phase');
export const cutOff = (page: Page) => page.getByRole('complementary', { name: 'Connection' });
export const owner = (page: Page) => page.getByRole('complementary', { name: 'This phone' });
export const news = (page: Page) => page.getByRole('complementary', { name: 'From the host' });

export const openPhones = (page: Page) => tap(page, 'Menu', /^(Add a phone|Phones)$/);
export const toTable = (page: Page) => follow(page, 'Back to the table');

export async function invitation(host: Page) {
  await openPhones(host);
  const link = (await host.getByTestId('invite-link').getAttribute('href'))!;
  await toTable(host);
  return link;
}

/** Takes the seat of the player with this name, or with none watches. */
export async function sit(guest: Page, name?: string) {
  await (name ? guest.getByTestId('seat').filter({ hasText: name }).click() : tap(guest, 'Just watch'));
  await expect(owner(guest)).toContainText(name ?? 'watcher');
}

export async function join(guest: Page, link: string, name?: string) {
  await guest.goto(link);
  await sit(guest, name);
}

/** Names this phone's player in the lobby. */
export async function takeSeat(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await tap(page, 'Take a seat');
  await expect(page.getByText(`You play as ${name}.`)).toBeVisible();
}

/** From the lobby, takes every phone to the setup of the game with this title. */
export async function chooseGame(host: Page, guests: Page[], title: string) {
  await expect(host.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(guests.length)).toBeVisible();
  await tap(host, /^Choose a game/);
  await host.getByRole('dialog').getByLabel('Find a game').fill(title);
  await host.getByRole('list', { name: 'Games' }).getByRole('button').first().click();
  for (const page of [host, ...guests]) await expect(page).toHaveURL(/#\/lobby\/setup/);
}

/** Brings phones together on a relay before there is a match. `names` are by seat, and the first is the host's. */
export async function meet(host: Page, guests: Page[], names: string[], title: string) {
  await host.goto('#/lobby');
  await takeSeat(host, names[0]!);
  const link = (await host.getByTestId('invite-link').getAttribute('href'))!;
  for (const [index, guest] of guests.entries()) {
    await guest.goto(link);
    await takeSeat(guest, names[index + 1]!);
  }
  await chooseGame(host, guests, title);
}

export const codeOn = (page: Page) => page.getByRole('textbox', { name: /^This phone’s (code|reply)$/ }).inputValue();

export async function paste(page: Page, text: string) {
  await page.getByRole('textbox', { name: /^Their (code|reply)$/ }).fill(text);
  await tap(page, 'Use it');
}

/** Pairs a guest with a host that is at its table: with a `camera` by scanning both codes, and otherwise by pasting. */
export async function pair(host: Page, guest: Page, camera?: string) {
  await guest.goto('#/join');
  await openPhones(host);
  await tap(host, 'Pair a phone');
  for (const [from, to] of [
    [host, guest],
    [guest, host],
  ] as const) {
    if (camera) {
      await film(from, camera);
      await tap(to, /^Scan their/);
    } else await paste(to, await codeOn(from));
  }
  await expect(guest).toHaveURL(/#\/match\//);
  await expect(host.getByRole('dialog')).toBeHidden();
  await toTable(host);
}

/** Every row of one of the database's stores. */
export function stored(page: Page, store: 'entries' | 'records' | 'summaries') {
  return page.evaluate(
    (name) =>
      new Promise<any[]>((resolve, reject) => {
        const opening = indexedDB.open('roundkeeper');
        opening.addEventListener('error', () => reject(opening.error));
        opening.addEventListener('success', () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.addEventListener('success', () => resolve(reading.result));
          opening.result.close();
        });
      }),
    store,
  );
}

/** The stored log of the match on screen. The id that it is filed under is each phone's own. */
export async function logOf(page: Page) {
  await saved(page);
  const id = decodeURIComponent(page.url().split('/').at(-1)!);
  return (await stored(page, 'entries')).flatMap(({ matchId, ...entry }) => (matchId === id ? [entry] : []));
}

/** Waits until the phones show the same phase and have stored the same log, and each player has had time to see it. */
export async function agreed(...phones: Page[]) {
  let log: any[] = [];
  await expect(async () => {
    const logs = await Promise.all(phones.map(logOf));
    const steps = await Promise.all(phones.map((page) => phase(page).textContent()));
    log = logs[0]!;
    expect(log).not.toEqual([]);
    expect(logs).toEqual(phones.map(() => log));
    expect(steps).toEqual(phones.map(() => steps[0]));
    // A guest shows its tap before the host has it.
    const forms = (await Promise.all(phones.map((page) => stored(page, 'records')))).flat();
    expect(forms.flatMap(({ value }) => value?.party?.waiting ?? [])).toEqual([]);
  }).toPass({ intervals: [50, 100, 250], timeout: 30_000 });
  await phones[0]!.waitForTimeout(GLANCE);
  return log;
}

/** Ends a phone's page with all its connections, and returns the function that opens the match on it again. */
export async function lose(page: Page) {
  const address = page.url();
  await saved(page);
  await page.goto('about:blank');
  return () => page.goto(address);
}

export async function takeOver(guest: Page) {
  await follow(guest, 'What to do');
  await tap(guest, 'Take over as host');
}

/** Checks that the phones hold one finished match each, with the same log, and returns that log. */
export async function expectSameResult(phones: Page[], verdict: string) {
  const log = await agreed(...phones);
  expect(new Set(log.map(({ id }) => id)).size).toBe(log.length);
  for (const page of phones) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(verdict);
    await page.goto('#/history');
    await expect(page.getByRole('list', { name: 'Matches' }).getByRole('link')).toHaveCount(1);
    expect(await stored(page, 'summaries')).toMatchObject([{ status: 'finished', head: log.length }]);
  }
  return log;
}
