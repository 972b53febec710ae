import { useEffect, useState } from 'preact/hooks';

/** Whether something has held for `delay` milliseconds without a break. */
export function useLasting(holds: boolean, delay: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = holds ? setTimeout(setLasted, delay, true) : undefined;
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [holds, delay]);
  return holds && lasted;
}

/** Tidies up after `subject` when it is replaced, or the screen is left. */
export function useLeaving(tidy: () => unknown, subject: unknown): void {
  useEffect(() => () => void tidy(), [subject]);
}
