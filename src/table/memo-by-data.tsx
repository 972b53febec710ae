import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';

/**
 * A component that is drawn again only when its data changes. Each tap makes a new view, so props are compared as
 * JSON: they must be plain data, or handlers, which always reach the latest one.
 */
export function memoByData<P extends object>(Inner: (props: P) => JSX.Element): (props: P) => JSX.Element {
  return function Memoised(props: P): JSX.Element {
    const latest = useRef<Record<string, unknown>>({});
    Object.assign(latest.current, props);
    return useMemo(() => {
      const entries = Object.entries(props).map(([name, value]) => [
        name,
        typeof value === 'function' ? (...given: unknown[]) => (latest.current[name] as typeof value)(...given) : value,
      ]);
      return <Inner {...Object.fromEntries(entries)} />;
    }, [JSON.stringify(props)]);
  };
}
