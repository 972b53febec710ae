import type { ComponentType, JSX } from 'preact';
import { useLoaded } from './use-loaded';

/** A component whose code is fetched when it is first shown: `lazy(async () => (await import('./x')).X)`. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): (props: P) => JSX.Element | null {
  let Loaded: ComponentType<P> | undefined;
  return function Lazy(props: P): JSX.Element | null {
    useLoaded(async () => (Loaded ??= await load()), []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
