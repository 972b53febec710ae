// A real keyboard on the score sheet. It works wherever the focus is, as a player who has only clicked expects.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTextField } from '../../../../ui/typing';
import { fieldOf, neighbour } from './cells';
import type { Entry } from './use-entry';

const ARROWS: Record<string, readonly [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What a key does to the sheet, or nothing if it is left to the browser. */
function actionOf(event: KeyboardEvent, entry: Entry): (() => unknown) | undefined {
  const { key, target, shiftKey } = event;
  const { view, cursor, text } = entry;
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph')) return undefined;
  // A character that has no place in a sum is kept, so that the sum is refused. Dropping it would make 15 of 1.5.
  if (key === 'Dead') return () => entry.type('^');
  if (/^\S$/u.test(key)) return () => entry.type(key);
  if (!cursor) return undefined;

  const isNumber = fieldOf(view, cursor).kind === 'number';
  const isOnCursor = target instanceof Element && (target.matches('[data-cursor]') || !target.closest('button, a'));
  const go = (across: number, down: number): void => entry.select(neighbour(view, cursor, across, down) ?? cursor);
  const arrow = ARROWS[key];
  if (arrow) return () => go(...arrow);
  if (key === 'Delete' || (key === 'Backspace' && !isNumber)) return entry.clear;
  if (key === 'Backspace') return () => entry.press(key);
  if (key === 'Escape') return text === undefined ? undefined : entry.cancel;
  if (!isOnCursor || !isNumber) return undefined;
  if (key === 'Enter') return entry.next;
  if (text === undefined) return undefined;
  if (key === 'Tab') return shiftKey ? () => go(-1, 0) : entry.next;
  return key === ' ' ? () => entry.type(key) : undefined;
}

/** Sends keys and pasted text to the sheet in `root`, and keeps the focus on its cursor. */
export function useKeyboard(root: RefObject<HTMLElement | null>, entry: Entry): void {
  const latest = useRef(entry);
  latest.current = entry;
  const follows = useRef(false);

  useLayoutEffect(() => {
    const isOurs = ({ target }: Event): boolean =>
      !isTextField(target) &&
      !(target instanceof HTMLElement && target.matches('input, select')) &&
      ([...document.querySelectorAll('dialog[open]')].at(-1) ?? null) === root.current?.closest('dialog');

    function act(event: Event, action: (() => unknown) | undefined): void {
      if (!action) return;
      event.preventDefault();
      follows.current = true;
      action();
    }

    const onKey = (event: KeyboardEvent): void =>
      act(event, isOurs(event) ? actionOf(event, latest.current) : undefined);
    function onPaste(event: ClipboardEvent): void {
      const pasted = event.clipboardData?.getData('text/plain').trim();
      act(event, pasted && isOurs(event) ? () => latest.current.type(pasted) : undefined);
    }

    addEventListener('keydown', onKey);
    addEventListener('paste', onPaste);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('paste', onPaste);
    };
  }, [root]);

  useLayoutEffect(() => {
    const isOnCell = root.current?.querySelector('td button:focus');
    if (follows.current || isOnCell)
      root.current?.querySelector<HTMLElement>('[data-cursor]')?.focus({ preventScroll: true });
    follows.current = false;
  });
}
