import type { Asks, Place } from './protocol/messages';

/**
 * Why this phone can't play with the others, or one of them with it. `older` and `newer` describe the other phone, and
 * `stopped` says that the host has stopped sharing.
 */
export type Obstacle = 'uninvited' | 'removed' | 'full' | 'unplayable' | 'wrong-secret' | 'stopped' | 'older' | 'newer';

/** This phone's role, and who it is connected to. */
export interface ConnectionStatus {
  readonly role: 'host' | 'guest' | 'cut-off';
  /** The keys of the phones that are connected to the host, and the host's own. */
  readonly present: readonly string[];
  /** The place that this phone has asked the host for. */
  readonly wants?: Place | undefined;
  /** The requests for a taken seat that this phone can answer. */
  readonly asks?: Asks | undefined;
  readonly obstacle?: Obstacle | undefined;
}

export function cutOff(obstacle?: Obstacle): ConnectionStatus {
  return { role: 'cut-off', present: [], obstacle };
}
