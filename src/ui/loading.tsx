import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * The value of an asynchronous load, or undefined until it first arrives. It loads again when `inputs` change, and
 * keeps the old value meanwhile. A failure is thrown to the nearest error boundary.
 */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [state, setState] = useState<{ value: T } | { error: unknown }>();
  useLayoutEffect(() => {
    let current = true;
    load().then(
      (value) => current && setState({ value }),
      (error: unknown) => current && setState({ error }),
    );
    return () => {
      current = false;
    };
  }, inputs);
  if (state && 'error' in state) throw state.error;
  return state?.value;
}

/** A component whose code is fetched when it is first shown: `lazy(async () => (await import('./x')).X)`. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): (props: P) => JSX.Element | null {
  let Loaded: ComponentType<P> | undefined;
  return function Lazy(props: P): JSX.Element | null {
    useLoaded(async () => (Loaded ??= await load()), []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

/** Runs work that can wait until the next frame is on screen. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
