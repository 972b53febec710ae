import type { CommonRefusal } from '../kit/decide';
import type { Result } from '../kit/result';
import type { Event } from './events';

export type Refusal =
  | CommonRefusal
  | { readonly code: 'no-attackers' | 'diversity-unfinished'; readonly seat: number }
  | {
      readonly code: 'not-eligible' | 'not-broken' | 'not-bottled' | 'cannot-carry' | 'no-wounds-left';
      readonly index: number;
    }
  | {
      readonly code:
        | 'same-gang'
        | 'no-such-fighter'
        | 'no-such-box'
        | 'manifest-missing'
        | 'not-in-stash'
        | 'must-fill'
        | 'crew-empty'
        | 'rolls-missing'
        | 'deck-empty'
        | 'not-in-deck'
        | 'no-more-draws'
        | 'roll-again'
        | 'too-early-to-withdraw'
        | 'not-an-enemy'
        | 'box-gone'
        | 'who-destroyed'
        | 'one-or-two-carriers'
        | 'no-test-due'
        | 'already-met'
        | 'already-rolled'
        | 'choose-first'
        | 'no-xp-left'
        | 'not-a-participant'
        | 'turf-missing'
        | 'one-off'
        | 'already-applied';
    };

export type Decision = Result<Event, Refusal>;
