import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lazy } from '../ui/loading';

function useMedia(query: string): boolean {
  const [list] = useState(() => matchMedia(query));
  const [matches, setMatches] = useState(list.matches);
  useLayoutEffect(() => {
    const follow = (): void => setMatches(list.matches);
    list.addEventListener('change', follow);
    return () => list.removeEventListener('change', follow);
  }, [list]);
  return matches;
}

export const useLandscape = (): boolean => useMedia('(orientation: landscape)');

/** The same test as the `tablet` variant in `styles.css`. */
export const useTablet = (): boolean => useMedia('(min-width: 44rem) and (min-height: 40rem)');

/** A table's panes. Only a tablet draws them, so only a tablet fetches their code. */
export function panes<P extends object>(load: () => Promise<ComponentType<P>>): (props: P) => JSX.Element | null {
  const Panes = lazy(load);
  return (props) => (useTablet() ? <Panes {...props} /> : null);
}
