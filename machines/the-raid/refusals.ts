import type { CommonRefusal } from '../kit/decide';
import type { Result } from '../kit/result';
import type { Event } from './events';

export type Refusal =
  | CommonRefusal
  | { readonly code: 'no-attackers' | 'diversity-unfinished'; readonly seat: number }
  | {
      readonly code:
        | 'not-eligible'
        | 'not-broken'
        | 'not-bottled'
        | 'cannot-carry'
        | 'cannot-withdraw'
        | 'no-wounds-left'
        | 'no-toughness-left'
        | 'not-out-of-action'
        | 'owes-no-test';
      readonly index: number;
    }
  | { readonly code: 'listed-twice' | 'nobody-fit'; readonly gang: string }
  | { readonly code: 'too-few-credits'; readonly gang: string; readonly short: number }
  | { readonly code: 'unavailable'; readonly who: string }
  | { readonly code: 'box-unfilled'; readonly box: number }
  | { readonly code: 'gang-full'; readonly limit: number }
  | {
      readonly code:
        | 'other-rules'
        | 'two-players'
        | 'same-gang'
        | 'other-campaign'
        | 'turf-elsewhere'
        | 'has-leader'
        | 'already-listed'
        | 'no-deck'
        | 'no-such-fighter'
        | 'no-such-box'
        | 'manifest-missing'
        | 'manifest-elsewhere'
        | 'other-boxes'
        | 'not-in-stash'
        | 'must-fill'
        | 'crew-empty'
        | 'rolls-missing'
        | 'deck-empty'
        | 'not-in-deck'
        | 'no-more-draws'
        | 'roll-off-undecided'
        | 'too-early-to-withdraw'
        | 'not-an-enemy'
        | 'box-gone'
        | 'who-destroyed'
        | 'one-or-two-carriers'
        | 'no-test-due'
        | 'already-met'
        | 'date-first'
        | 'choose-first'
        | 'no-xp-left'
        | 'not-a-participant'
        | 'turf-missing'
        | 'one-off'
        | 'already-applied'
        | 'no-such-card'
        | 'no-such-award'
        | 'no-such-item'
        | 'no-such-face'
        | 'not-in-gang'
        | 'not-a-captive'
        | 'not-their-captive'
        | 'no-such-entry'
        | 'unanswered'
        | 'not-on-offer'
        | 'too-little-xp'
        | 'turf-used'
        | 'roll-first';
    };

export type Decision = Result<Event, Refusal>;
