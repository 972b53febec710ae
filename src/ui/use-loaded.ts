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
