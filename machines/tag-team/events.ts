import * as v from 'valibot';
import { Abandon, Declare, startEntries, Whole } from '../kit/events';
import { Action } from './actions';
import { Teams } from './board';
import { Clock, Hand } from './clock';
import { Correction } from './corrections';
import { Fighters, Outcome } from './outcome';
import { Rulings } from './rulings';

export const GAME_ID = 'tag-team';
export const RULES_VERSION = 1;

export const Start = v.object({ ...startEntries, teams: Teams, rulings: v.optional(Rulings) });
export type Start = v.InferOutput<typeof Start>;

const Enter = v.object({ type: v.literal('enter'), action: Action });
const Remove = v.object({ type: v.literal('remove'), index: Whole });
const Clear = v.object({ type: v.literal('clear') });
const Ruling = v.object({ type: v.literal('ruling'), rulings: Rulings });
const Correct = v.object({ type: v.literal('correct'), correction: Correction });
const SetClock = v.object({ type: v.literal('clock'), hand: Hand, value: Whole });

/** Commands that need no calculation, and are stored as they came. */
const plain = [Start, Enter, Remove, Clear, Ruling, Declare, Abandon] as const;

export const Command = v.variant('type', [...plain, Correct, SetClock, v.object({ type: v.literal('advance') })]);
export type Command = v.InferOutput<typeof Command>;

export const Event = v.variant('type', [
  ...plain,
  v.object({ ...Correct.entries, fighters: Fighters }),
  v.object({ ...SetClock.entries, clock: Clock }),
  v.object({ type: v.literal('turn'), actions: v.array(Action), ...Outcome.entries }),
  v.object({ type: v.literal('next-round') }),
]);
export type Event = v.InferOutput<typeof Event>;
