import type { ComponentProps, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { keepAwake } from '../../pwa/wake-lock';
import type { Session } from '../../sharing/session';
import { navigate } from '../../ui/navigation';
import { Problem } from '../../ui/problem';
import { Advice } from './code-views';
import { useLasting, useLeaving } from './hooks';
import { routesOf } from './routes';
import { forgetKey } from './sessions';
import { OBSTACLES } from './words';

/**
 * Moves on to the lobby or the table once the host has let this phone in, and gives up the session if the player leaves
 * first. If the host has removed this phone's key, it calls `onRemoved`, and the next attempt has a new key.
 */
export function useArrival(session: Session | undefined, onRemoved: () => void): void {
  const { role = 'cut-off', obstacle } = session?.phone.status.value ?? {};
  const target = session && role !== 'cut-off' ? routesOf(session)?.main : undefined;
  useEffect(() => (target ? navigate(target, 'replace') : undefined), [target]);
  useEffect(() => {
    if (!session || obstacle !== 'removed') return;
    forgetKey(session);
    onRemoved();
  }, [session, obstacle]);
  useLeaving(() => session && (routesOf(session) ?? session.end('left')), session);
  useEffect(keepAwake, []);
}

type WaitingProps = ComponentProps<typeof Advice> & { session: Session; after: number };

/** Why the host hasn't let this phone in, or after a while what to try. */
export function Waiting({ session, after, ...advice }: WaitingProps): JSX.Element | null {
  const { obstacle } = session.phone.status.value;
  const isLate = useLasting(true, after);
  if (obstacle) return <Problem>{OBSTACLES[obstacle === 'removed' ? 'uninvited' : obstacle]}</Problem>;
  return isLate ? <Advice {...advice} /> : null;
}
