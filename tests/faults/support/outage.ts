import type { Page } from '@playwright/test';

type Outage = 'refuses' | 'hangs' | 'none';

/** Lets `outage` and `dropConnections` work on this page. Between outages the database is the real one. */
export async function rig(page: Page, first: Outage = 'none') {
  await page.addInitScript((initial) => {
    const open = indexedDB.open.bind(indexedDB);
    const connections: IDBDatabase[] = [];
    addEventListener('drop-connections', () => connections.splice(0).forEach((db) => db.close()));
    indexedDB.open = (...args) => {
      const state = sessionStorage.outage ?? initial;
      if (state === 'refuses') throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      const request = open(...args);
      request.addEventListener('success', (event) => {
        if (state !== 'hangs') return void connections.push(request.result);
        event.stopImmediatePropagation();
        request.result.close();
      });
      return request;
    };
  }, first);
}

/** As after Safari has been in the background: no event says so, and the next transaction throws. */
export const dropConnections = (page: Page) => page.evaluate(() => dispatchEvent(new Event('drop-connections')));
export const outage = (page: Page, state: Outage) => page.evaluate((now) => void (sessionStorage.outage = now), state);

/** Keeps a transaction on the logs open for as long as the page lives, so that the app's writes wait behind it. */
export function holdWrites(page: Page) {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('roundkeeper');
        opening.onsuccess = () => {
          const entries = opening.result.transaction('entries', 'readwrite').objectStore('entries');
          const ask = () => void (entries.count('none').onsuccess = ask);
          ask();
          resolve();
        };
      }),
  );
}
