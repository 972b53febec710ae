import type { CommonRefusal } from '../../kit/decide';

export type Refusal =
  | CommonRefusal
  | { readonly code: 'too-few-credits'; readonly gang: string; readonly short: number }
  | { readonly code: 'unavailable'; readonly who: string }
  | {
      readonly code:
        | 'no-such-item'
        | 'no-such-face'
        | 'not-in-gang'
        | 'not-a-captive'
        | 'not-on-offer'
        | 'too-little-xp'
        | 'turf-used'
        | 'roll-first';
    };
