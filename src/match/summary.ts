import { at, sum } from '../../machines/kit/lists';
import type { PastStanding } from '../../machines/kit/standing';
import type { Entry, Summary } from '../storage/rows';
import { timeOf } from './details';
import type { Match } from './match';
import { stepsOf, type Timeline } from './timeline';

/** A longer gap between two entries is a break, or a change of the clock, and doesn't count as play. */
export const BREAK = 3 * 3_600_000;

/** The entries up to the one that gave the match its result. What follows that, such as a changed result, isn't play. */
export function playedEntries({ rules, entries, timeline }: Match): readonly Entry[] {
  let end: number | undefined;
  for (let step = timeline.peek().last; step.previous; step = step.previous) {
    if (rules.standing(step.state).status === 'unfinished') break;
    end = step.at;
  }
  return end === undefined ? entries : entries.slice(0, entries.findLastIndex((entry) => entry.at === end) + 1);
}

/** The time from each entry to the next, or undefined for a break. The first entry has none. */
export function gapsOf(entries: readonly Entry[]): (number | undefined)[] {
  return entries.map((entry, seq) => {
    const gap = entry.at - (entries[seq - 1] ?? entry).at;
    return gap >= 0 && gap <= BREAK ? gap : undefined;
  });
}

function hasChangedRecords(timeline: Timeline): boolean {
  const made = timeline.changes.length > 0 ? stepsOf(timeline).flatMap(({ changes }) => changes) : [];
  return made.some(({ id, effect }) => effect && !made.some(({ withdraws }) => withdraws === id));
}

type Facts = Pick<Summary, 'game' | 'startedAt' | 'updatedAt' | 'minutes' | 'past' | 'place' | 'note'>;

function playedFacts(match: Match): Facts {
  const { rules, entries } = match;
  const minutes = Math.round(sum(gapsOf(playedEntries(match)).map((gap) => gap ?? 0)) / 60_000);
  return { game: rules.id, startedAt: at(entries, 0).at, updatedAt: at(entries, entries.length - 1).at, minutes };
}

function pastFacts({ game, facts, minutes, place, note }: PastStanding): Facts {
  const time = timeOf(facts.date);
  const written = { ...(minutes && { minutes }), ...(place && { place }), ...(note && { note }) };
  return { game, startedAt: time, updatedAt: time, past: facts, ...written };
}

export function summaryOf(match: Match, id: string, sample: boolean): Summary {
  const { rules, entries, state } = match;
  const { status, title, variant, seats, hidden, cutShort, early, ending, lines, past } = rules.standing(state);
  return {
    id,
    ...(past ? pastFacts(past) : playedFacts(match)),
    status,
    sample,
    ...(title && { title }),
    ...(variant && { variant }),
    seats: seats.map((seat) => (hidden ? { ...seat, score: null } : seat)),
    ...(cutShort && { cutShort }),
    ...(early && { early }),
    ...(ending && { ending }),
    ...(lines && { lines }),
    head: entries.length,
    settled: !sample && hasChangedRecords(match.timeline.peek()),
    ...(rules.isPending && { pending: !sample && rules.isPending(state) }),
  };
}
