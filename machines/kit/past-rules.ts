// The log of a past play. It has no rounds or turns, so it needs no statechart.
import * as v from 'valibot';
import { check } from './check';
import type { CommonRefusal } from './decide';
import { eventSchema, Whole } from './events';
import { sameJson } from './json';
import { PastPlay, pastStanding, withWords, type SourcedPlay } from './past-play';
import { fail, ok } from './result';
import type { Rules } from './rules';
import { PAST, Source } from './standing';

export const PastEvent = v.variant('type', [
  eventSchema('start', { rulesVersion: Whole, source: Source, play: PastPlay }),
  /** A later export has the play differently. */
  eventSchema('update', { source: Source, play: PastPlay }),
  /** A player has changed it here. */
  eventSchema('correct', { play: PastPlay }),
]);
export type PastEvent = v.InferOutput<typeof PastEvent>;

export interface PastState extends SourcedPlay {
  /** The play as its source last had it, without the corrections made here. */
  readonly imported: PastPlay;
}

export interface Past {
  state: PastState | null;
  command: PastEvent;
  event: PastEvent;
  view: PastState | null;
  refusal: CommonRefusal;
}

/** Takes the source's new version, but keeps each part that a player has corrected here. */
export function updated({ play, imported }: Omit<PastState, 'source'>, next: PastPlay): PastPlay {
  const isCorrected = (key: keyof PastPlay): boolean => !sameJson(imported[key], play[key]);
  // A sheet's lines go by seat, so they belong with the seats that they were written for.
  const keepsSeats = isCorrected('seats') || isCorrected('lines');
  const parts = v.keyof(PastPlay).options.flatMap((key) => {
    const value = (key === 'seats' || key === 'lines' ? keepsSeats : isCorrected(key)) ? play[key] : next[key];
    return value === undefined ? [] : [[key, value]];
  });
  return withWords(Object.fromEntries(parts) as PastPlay, next);
}

function apply(state: PastState | null, event: PastEvent): PastState | undefined {
  const { play } = event;
  if (event.type === 'start') return state ? undefined : { source: event.source, play, imported: play };
  if (!state) return undefined;
  if (event.type === 'correct') return { ...state, play };
  const ids = [...new Set([...state.source.ids, ...event.source.ids])];
  return { source: { ...event.source, ids }, play: updated(state, play), imported: play };
}

export const pastRules: Rules<Past> = {
  id: PAST,
  version: 1,
  records: {},
  initial: null,
  parse: (event) => check(PastEvent, event),
  apply,
  decide(state, command) {
    const event = check(PastEvent, command);
    if (!event.ok) return fail({ code: 'invalid', flaw: event.error });
    return apply(state, event.value) ? ok(event.value) : fail({ code: 'not-now' });
  },
  view: (state) => state,
  standing: (state) => (state ? pastStanding(state) : { status: 'unfinished', seats: [] }),
};
