import * as v from 'valibot';
import { chart } from '../kit/chart';
import type { RecordKind } from '../kit/records';
import type { Rules } from '../kit/rules';
import { decide } from './decide';
import { Event, RULES_VERSION, type Command, type Refusal } from './events';
import { machine, type State } from './machine';
import { merge } from './merge';
import { GAME_ID, Rulings, SavedBeast, SavedTag } from './cards';
import { EventCard, Tool } from './tools';
import { Choices } from './setup';
import { standing, view, type View } from './view';

export interface TagRaid {
  state: State;
  command: Command;
  event: Event;
  view: View;
  refusal: Refusal;
}

export const TAG: RecordKind<SavedTag> = { schema: SavedTag, lastUsed: ['weapon'] };
export const BEAST: RecordKind<SavedBeast> = { schema: SavedBeast, lastUsed: ['weapon'] };
/** The record with the id `last` holds the last match's choices. */
export const LAST_SETUP: RecordKind<Choices> = { schema: Choices, lastUsed: true };

export const rules: Rules<TagRaid> = {
  id: GAME_ID,
  version: RULES_VERSION,
  records: {
    tag: TAG,
    beast: BEAST,
    setup: LAST_SETUP,
    weapon: { schema: Tool },
    event: { schema: EventCard },
    rulings: { schema: Rulings },
  },
  needs: ({ context: { tags, beastId } }, { kind, id, value }) =>
    kind === 'weapon' ||
    (kind === 'tag' && tags.some(({ corporation }) => corporation === id)) ||
    (kind === 'beast' && (id === beastId || (v.is(SavedBeast, value) && value.formerId === beastId))),
  ...chart(machine, Event),
  decide,
  merge,
  rewrites: (event) => (event.type === 'revise' && event.rewritten ? { from: 0, steps: event.rewritten } : undefined),
  view,
  standing,
};

// Screens import a game's rules only through this file.
export * from './adjustments';
export * from './arrival';
export * from './cards';
export * from './conflicts';
export type { CardCorrection } from './corrections';
export * from './death';
export * from './dice/chances';
export * from './dice/damage';
export * from './dice/events';
export * from './dice/exchange';
export * from './dice/faces';
export * from './dice/lineup';
export * from './dice/machine';
export * from './dice/parties';
export * from './dice/remarks';
export * from './dice/resolve';
export * from './dice/view';
export * from './ending';
export * from './entries';
export * from './events';
export * from './open-order';
export * from './order';
export * from './position';
export type { Correction, Question } from './revision/events';
export { isRevisable, scriptOf } from './revision/script';
export * from './setup';
export * from './tools';
export * from './units';
export * from './view';
