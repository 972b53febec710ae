import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { route } from './navigation';

/** Draws one sheet. What follows `onClose` is whatever `open` was given. */
type Draw = (onClose: () => void, ...given: never[]) => ComponentChildren;
type Given<D> = D extends (onClose: () => void, ...given: infer G) => unknown ? G : never;
type Open = readonly [name: string, ...given: unknown[]];

export interface Sheets<S> {
  /** Opens a sheet in place of any that is open. */
  open<K extends keyof S & string>(this: void, name: K, ...given: Given<S[K]>): void;
  close(this: void): void;
  /** The name of the open sheet. */
  readonly name: keyof S | undefined;
  /** The open sheet, for the screen to render. */
  readonly element: ComponentChildren;
}

// Which sheet is open is harmless to lose, so it is noted for this tab alone, and not at all where storage is blocked.
function note(key: string, open: Open | undefined): void {
  try {
    if (open) sessionStorage.setItem(key, JSON.stringify(open));
    else sessionStorage.removeItem(key);
  } catch {
    // The sheet's saved form is still there when the player opens it again.
  }
}

function noted(key: string): Open | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Switches between a screen's sheets, one at a time. Those named in `resumed` show a saved form, so a reload opens them
 * again; what they are given must be plain JSON, such as an id.
 */
export function useSheets<S extends Record<string, Draw>>(
  sheets: S,
  resumed: readonly (keyof NoInfer<S>)[] = [],
): Sheets<S> {
  const [key] = useState(() => `sheet ${route.peek()} ${Object.keys(sheets).join()}`);
  const [open, setOpen] = useState(() => (resumed.length > 0 ? noted(key) : undefined));
  const [name, ...given] = open ?? [];
  const resumes = name !== undefined && resumed.includes(name);
  useLayoutEffect(() => {
    if (!resumes) return undefined;
    note(key, open);
    return () => note(key, undefined);
  }, [key, open, resumes]);

  const close = (): void => setOpen(undefined);
  return {
    open: (...next) => setOpen(next),
    close,
    name,
    element: name !== undefined && sheets[name]?.(close, ...(given as never[])),
  };
}
