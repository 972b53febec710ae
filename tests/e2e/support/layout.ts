import { expect, type Page } from '@playwright/test';

export const TABLETS = ['820×1180', '1180×820', '768×1024', '1024×768'];

export async function resize(page: Page, size: string) {
  const [width, height] = size.split('×').map(Number);
  await page.setViewportSize({ width: width!, height: height! });
}

/** Runs in the page, on the topmost sheet or else on the table. */
function layoutFaults() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const fault = (what: string, element: Element) => `${what}: ${element.outerHTML.slice(0, 160)}`;
  const overflows = (box: Element) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

  // Only a list or a pane may scroll, and it is marked as one.
  const scrolling = [root, ...root.querySelectorAll(':not([data-scrolls])')]
    .filter((box) => box === root || /auto|scroll/.test(getComputedStyle(box).overflowY))
    .filter(overflows);

  const controls = [...root.querySelectorAll<HTMLElement>('button, select')].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  // A played card reaches 5 px past its face at the top and the bottom.
  const reach = (control: HTMLElement) => control.offsetHeight + (control.matches('.played-card') ? 10 : 0);
  const small = controls.filter((control) => Math.min(control.offsetWidth, reach(control)) < 44);

  const covered = controls.filter((control) => {
    const list = control.closest('[data-scrolls]');
    if (control.closest('[inert]') || (list && overflows(list))) return false;
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const edges = [
      [left + width / 2, top + 3],
      [left + width / 2, bottom - 3],
      [left + 3, top + height / 2],
      [right - 3, top + height / 2],
    ] as const;
    return edges.some(([x, y]) => !control.contains(document.elementFromPoint(x, y)));
  });

  return [
    ...scrolling.map((box) => fault('scrolls', box)),
    ...small.map((control) => fault('under 44 px', control)),
    ...covered.map((control) => fault('covered or off the screen', control)),
  ];
}

/** At each size, nothing scrolls, and every control is whole, uncovered and at least 44 px. */
export async function expectToFit(page: Page, screen: string, sizes: readonly string[]) {
  for (const size of sizes) {
    await resize(page, size);
    await expect.poll(() => page.evaluate(layoutFaults), `${screen} at ${size}`).toEqual([]);
  }
}
