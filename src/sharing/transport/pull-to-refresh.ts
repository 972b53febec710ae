// A reload ends a direct connection, and on iOS `overscroll-behavior` doesn't stop a pull from reloading a tab.
import { isHomeScreenApp, isIos } from '../../pwa/apple';

/** Whether a finger that moves down the screen from this element scrolls it, or something around it. */
function scrolls(target: Element): boolean {
  const path: Element[] = [];
  for (let element: Element | null = target; element; element = element.parentElement) path.unshift(element);
  let turned = 0;
  return path.some((element) => {
    const { rotate, overflowY } = getComputedStyle(element);
    turned += parseFloat(rotate) || 0;
    if (overflowY !== 'auto' && overflowY !== 'scroll') return false;
    const { scrollTop, scrollHeight, clientHeight } = element;
    // What faces the player across the table is upside down, and scrolls the other way.
    return (Math.abs(turned % 360) === 180 ? scrollHeight - clientHeight - scrollTop : scrollTop) >= 1;
  });
}

/** Cancels each pull that would reach the page itself, until the returned function is called. */
export function blockPullToRefresh(): () => void {
  if (!isIos() || isHomeScreenApp()) return (): void => {};
  const listening = new AbortController();
  let start: Touch | undefined;
  let isPull: boolean | undefined;

  function onStart({ touches }: TouchEvent): void {
    start = touches.length === 1 ? touches[0] : undefined;
    isPull = undefined;
  }

  function onMove(event: TouchEvent): void {
    const { target, touches } = event;
    if (!start || !touches[0] || !(target instanceof Element)) return;
    const [across, down] = [touches[0].clientX - start.clientX, touches[0].clientY - start.clientY];
    if (across === 0 && down === 0) return;
    // The first move decides, as it does for the browser. A page that is zoomed in, or pushed up by the keyboard, can pan.
    isPull ??= down > Math.abs(across) && (visualViewport?.pageTop ?? 0) < 1 && !scrolls(target);
    if (isPull && event.cancelable) event.preventDefault();
  }

  addEventListener('touchstart', onStart, { signal: listening.signal });
  addEventListener('touchmove', onMove, { passive: false, signal: listening.signal });
  return (): void => listening.abort();
}
