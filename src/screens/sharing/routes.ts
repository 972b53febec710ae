import type { Session } from '../../sharing/session';
import { matchRoute } from '../../ui/navigation';

export const LOBBY_ROUTE = '#/lobby';
export const SETUP_ROUTE = '#/lobby/setup';

/** Where a party's present stage is on screen, and where its phones are listed. */
export interface Routes {
  readonly key: string;
  readonly main: string;
  readonly phones: string;
}

/** Undefined until the stage, and its match if it has one, have arrived. */
export function routesOf({ phone, live }: Session): Routes | undefined {
  const [stage, id] = [phone.store.stage.value, live.value?.id.value];
  if (!stage) return undefined;
  const { kind, key } = stage;
  if (kind !== 'match') return { key, main: kind === 'setup' ? SETUP_ROUTE : LOBBY_ROUTE, phones: LOBBY_ROUTE };
  return id ? { key, main: matchRoute(id), phones: `#/invite/${encodeURIComponent(id)}` } : undefined;
}
