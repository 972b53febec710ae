import type { CommonRefusal } from '../kit/decide';
import type { Result } from '../kit/result';
import type { Event } from './events';
import type { Units } from './units';

export type Refusal =
  | CommonRefusal
  | { readonly code: 'not-held'; readonly seat: number; readonly held: Units }
  | { readonly code: 'too-many-wounds'; readonly most: number }
  | { readonly code: 'no-access-point'; readonly roll: number }
  | { readonly code: 'no-fury-token' | 'bad-fury-place'; readonly place: number }
  /** `seat` is the player who is already there. */
  | { readonly code: 'occupied'; readonly roll: number; readonly seat: number }
  | {
      readonly code:
        | 'other-rules'
        | 'one-tag-each'
        | 'no-such-player'
        | 'no-hits'
        | 'not-on-card'
        | 'under-one'
        | 'no-free-point'
        | 'same-corporation'
        | 'bad-timeline'
        | 'no-beast'
        | 'beast-not-deployed'
        | 'beast-dead'
        | 'no-events-left'
        | 'no-loot'
        | 'unnamed-tool'
        | 'container-drawn'
        | 'nothing-to-deposit'
        | 'unhurt'
        | 'not-dead'
        | 'not-half';
    };

export type Decision = Result<Event, Refusal>;
