import { useEffect } from 'preact/hooks';
import type { Phones } from './phones';

/** Keeps one of this phone's posts equal to `value`. Without `phones`, it leaves the post as it is. */
export function usePost(phones: Phones | undefined, name: string, value: unknown): void {
  useEffect(() => phones?.post(name, value), [phones?.key, name, phones && JSON.stringify(value)]);
}
