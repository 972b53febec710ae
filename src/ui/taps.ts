import { isTextField, leaveField } from './typing';

/** A second tap this soon after the first, in milliseconds, and this near it, in pixels, is the same finger bouncing. */
const BOUNCE_TIME = 300;
const BOUNCE_REACH = 24;
/** In pixels, how far a finger may slip and still be tapping. */
const SLIP = 10;
/** In milliseconds. A finger that lands this soon after a list has moved may only be stopping it. */
const GLIDE = 150;
const ON_LIFTING = ':is(.phase-bar button, button.key, button.tile):enabled';

/** Spread onto a control that takes every tap however fast they come: a counter, a die's face, Undo. */
export const REPEATS = { 'data-repeats': true } as const;

export interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly control: unknown;
  /** The words on the control, if it is one that takes every tap. */
  readonly repeats: string | undefined;
}

/** Whether a tap is a bounce of the last. Keys with the same text count as one, as the next die's are new elements. */
export function isBounce(last: Tap, tap: Tap): boolean {
  if (tap.time - last.time >= BOUNCE_TIME || Math.hypot(tap.x - last.x, tap.y - last.y) > BOUNCE_REACH) return false;
  if (tap.repeats === undefined || last.repeats === undefined) return true;
  return tap.control !== last.control && tap.repeats !== last.repeats;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest('button, a, input, label, summary') ?? target) : null;
}

/** An iPhone leaves focus in a field when a button is tapped, so the button would act before the typed number counted. */
function leaveFieldForButton(event: Event): void {
  if (controlOf(event)?.matches('button, a')) leaveField();
}

/**
 * Clicks a table's button as soon as the finger lifts. A browser's own click comes later, and doesn't come at all if
 * the finger rested on the button, or another player's was on the screen too.
 */
function clickOnLifting(): void {
  const starts = new Map<number, Touch>();
  let scrolled = -GLIDE;
  addEventListener('scroll', () => (scrolled = performance.now()), true);
  addEventListener('touchstart', ({ changedTouches }) => {
    // A typed number has to count, and be drawn, before the click. The browser's own click waits for that.
    if (performance.now() - scrolled < GLIDE || isTextField(document.activeElement)) return;
    for (const touch of changedTouches) starts.set(touch.identifier, touch);
  });
  addEventListener('touchcancel', () => starts.clear());

  function onLift(event: TouchEvent): void {
    const control = controlOf(event);
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const start = starts.get(identifier);
      starts.delete(identifier);
      const isStill = start && Math.hypot(clientX - start.clientX, clientY - start.clientY) <= SLIP;
      // A touch that scrolls can't be cancelled, and cancelling is what holds back the browser's click.
      if (!isStill || !event.cancelable || target !== event.target || !control?.matches(ON_LIFTING)) continue;
      event.preventDefault();
      const click = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
      control.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: event.timeStamp, configurable: true }));
    }
  }

  addEventListener('touchend', onLift, { passive: false });
}

/** Watches every tap in the app, before any control sees it. */
export function guardTaps(): void {
  let last: Tap | undefined;

  function onClick(event: MouseEvent): void {
    const control = controlOf(event);
    // Skip clicks from a keyboard, a switch or a screen reader, and the click that a label repeats on its field.
    const passedOn = last?.control instanceof HTMLLabelElement && last.control.control === control;
    if (event.detail === 0 || !control || passedOn || isTextField(control)) return;
    const repeats = control.hasAttribute('data-repeats') ? control.textContent : undefined;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control, repeats };
    if (!last || !isBounce(last, tap)) return void (last = tap);
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onKey(event: KeyboardEvent): void {
    // An input method's own keys pick and confirm its letters. Safari ends the composition first, and leaves only the code.
    if (event.isComposing || event.keyCode === 229) {
      event.stopImmediatePropagation();
      if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
    }
    // Ignore the auto-repeat of Enter, which is the keyboard's equivalent of a bounce.
    if (event.repeat && event.key === 'Enter' && controlOf(event)?.matches(':is(button, a):not([data-repeats])')) {
      event.preventDefault();
    }
  }

  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('mousedown', leaveFieldForButton, true);
  clickOnLifting();
}
