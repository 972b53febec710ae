import type { Page } from '@playwright/test';

/** A starved machine can stall any write, so a tap is required only once the page has managed this many others. */
export const CONTROL_WRITES = 10;
/** The player waits whenever this many taps lack their control writes, so that no more can ever be excused. */
export const MOST_EXCUSED = 4;

/** What the page has told the test so far. Times are the system clock's, which the two share. */
export interface Witness {
  /** When each entry was acknowledged to the player. */
  taps: number[];
  /** What the screen showed after so many of those. */
  positions: Map<number, string>;
  /** When each write to a control database was completed. */
  controls: number[];
}

/** Taps random buttons, about twenty a second, for as long as the page lives. */
export async function playOn(page: Page, seed: number) {
  const witness: Witness = { taps: [], positions: new Map(), controls: [] };
  page.on('console', (message) => {
    if (!message.text().startsWith('["player"')) return;
    const [, kind, number, text] = JSON.parse(message.text());
    if (kind === 'position') witness.positions.set(number, text);
    else witness[kind as 'taps' | 'controls'].push(number);
  });
  await page.evaluate(play, { seed, writes: CONTROL_WRITES, lead: MOST_EXCUSED });
  return witness;
}

function play({ seed, writes, lead }: { seed: number; writes: number; lead: number }) {
  const tell = (...facts: unknown[]) => console.log(JSON.stringify(['player', ...facts]));
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const byId = (id: string) => document.querySelector<HTMLElement>(`[data-testid=${id}]`);
  const taps: number[] = [];
  const controls: number[] = [];

  // One short buzz answers each accepted tap, so the count owes nothing to the storage code. A refusal has three parts.
  navigator.vibrate = (pattern) => {
    if ([pattern].flat().length === 1) {
      taps.push(Date.now());
      tell('taps', taps.at(-1));
    }
    return true;
  };

  function choose() {
    const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
    // The result screen's other buttons leave the match.
    if (!sheet && !byId('advance')) return byId('undo');
    if (!sheet && below(3) === 0) return byId(below(2) ? 'advance' : 'undo');
    const buttons = (sheet ?? document).querySelectorAll<HTMLElement>('button:enabled:not([aria-label=Menu])');
    return buttons[below(buttons.length)];
  }

  function step() {
    const phase = byId('phase');
    if (phase) tell('position', taps.length, `${phase.textContent} | ${byId('undo')!.getAttribute('aria-label')}`);
    if (taps.filter((at) => at >= (controls.at(-writes) ?? 0)).length < lead) choose()?.click();
    // The buzz comes after the next paint, and must be counted before the position is told again.
    requestAnimationFrame(() => setTimeout(step, 10 + below(60)));
  }
  step();

  const opening = indexedDB.open('control');
  opening.onupgradeneeded = () => opening.result.createObjectStore('rows');
  opening.onsuccess = function write() {
    const tx = opening.result.transaction('rows', 'readwrite', { durability: 'strict' });
    const rows = tx.objectStore('rows');
    rows.get(0).onsuccess = () => rows.put(taps.length, 0);
    tx.oncomplete = () => {
      controls.push(Date.now());
      tell('controls', controls.at(-1));
      setTimeout(write, 5);
    };
  };
}
