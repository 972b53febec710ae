import type { Locator, Page } from '@playwright/test';
import { FORM } from '../../../src/storage/rows';
import { saved } from './app';

const FIELDS = ':is(input, textarea):read-write:visible';

/** The topmost sheet, or the page where there is none. */
export const surface = (page: Page) => page.locator('dialog[open], body:not(:has(dialog[open]))').last();

/** Stands for the phase bar's large button, whatever it says. */
export const ADVANCE = 'the large button';

/** Taps buttons, links or options in turn, each by the start of its name. */
export async function follow(page: Page, ...names: string[]) {
  for (const start of names) {
    const [top, name] = [surface(page), new RegExp(`^${start}`)];
    const roles = (['button', 'link', 'radio', 'switch', 'tab'] as const).map((role) => top.getByRole(role, { name }));
    const named = roles.reduce((one, other) => one.or(other)).first();
    await (start === ADVANCE ? page.getByTestId('advance') : named).click();
  }
}

/** Every field of the topmost surface, with its folded parts opened. */
export async function fieldsOf(page: Page) {
  const top = surface(page);
  await top.locator('details').evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
  return top.locator(FIELDS);
}

export const valuesOf = (fields: Locator) => fields.evaluateAll((all) => all.map((each: any) => each.value as string));

let markers = 0;

/** A figure that a field takes and doesn't hold yet. Its range is read from its refusal of a letter. */
async function figureFor(field: Locator) {
  const held = Number((await field.inputValue()).replace('−', '-'));
  await field.fill('x');
  await field.blur();
  const refusal = await field.page().getByRole('alert').filter({ hasText: '“x” isn’t' }).innerText();
  const [least, most] = /from (-?\d+) to (-?\d+)/.exec(refusal)!.slice(1).map(Number) as [number, number];
  const rare = 41 + (markers++ % 58);
  if (rare >= least && rare <= most && rare !== held) return rare;
  // A range's ends are avoided where possible, as they can kill a fighter or end a round.
  const near = [held + 1, held - 1].filter((each) => each >= least && each <= most);
  return near.find((each) => each > least && each < most) ?? near[0] ?? least;
}

/**
 * Types a new value into each field, and returns what they all show then. The field at `last`, counted round, still has
 * the focus and hasn't been left since its value was typed.
 */
export async function typeMarkers(fields: Locator, last: number) {
  async function mark(field: Locator) {
    const isFigure = (await field.getAttribute('inputmode')) !== null;
    await field.fill(isFigure ? String(await figureFor(field)) : `Zq${markers++}x`);
    await field.blur();
  }
  for (let place = 0; place < (await fields.count()); place++) await mark(fields.nth(place));
  const shown = await valuesOf(fields);
  const place = last % shown.length;
  await mark(fields.nth(place));
  await fields.nth(place).fill(shown[place]!);
  return shown;
}

/** Every word and number in the stored matches and records. Unfinished forms are left out. */
export async function storedValues(page: Page) {
  await saved(page);
  const json = await page.evaluate(async (form) => {
    const done = (request: IDBRequest) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db: IDBDatabase = await done(indexedDB.open('roundkeeper'));
    const rows = (store: string) => done(db.transaction(store).objectStore(store).getAll());
    const [entries, records] = [await rows('entries'), await rows('records')];
    db.close();
    const kept = records.filter(({ game }: any) => game !== form);
    return JSON.stringify([entries.map(({ event }: any) => event), kept]);
  }, FORM);
  return new Set(json.match(/\w+/g));
}
