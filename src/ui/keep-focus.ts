const isLost = (): boolean => document.activeElement?.matches('body,:disabled') ?? true;

/**
 * When the focused control is removed or disabled, gives focus to the nearest thing around it that is left, so that Tab
 * goes on from there. Focusing another button would let a repeated Enter press it. Focusing forces a layout, so this
 * sleeps while the player uses a finger.
 */
export function keepFocus(): void {
  let trail: EventTarget[] = [];
  const observer = new MutationObserver(() => {
    for (const each of trail) {
      if (!isLost()) return;
      if (!(each instanceof HTMLElement)) continue;
      // An element that can't take focus already reads as -1. Setting the attribute to -1 makes it focusable.
      if (each.tabIndex < 0) each.tabIndex = -1;
      each.focus({ preventScroll: true });
    }
  });
  const watch = (): void =>
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });

  addEventListener('focusin', (event) => (trail = event.composedPath()));
  addEventListener('keydown', watch, true);
  // A screen reader or a switch clicks without a key or a pointer.
  addEventListener('click', (event) => event.detail || watch(), true);
  addEventListener('pointerdown', () => observer.disconnect(), true);
}
