import type { CommonRefusal } from '../kit/decide';
import type { Result } from '../kit/result';
import type { Event } from './events';
import type { RulingId } from './rulings';

export type Refusal =
  | CommonRefusal
  | { readonly code: 'two-players' | 'not-on-board' | 'off-the-clock' | 'actions-pending' }
  | { readonly code: 'card-needed' | 'target-needed'; readonly seat: number }
  | { readonly code: 'duplicate-fighter' | 'no-track' | 'not-their-card'; readonly name: string }
  | { readonly code: 'ruling-needed'; readonly ruling: RulingId };

export type Decision = Result<Event, Refusal>;
