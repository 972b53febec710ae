// One play can arrive again, changed or not, and by several routes. This tells which stored match it is.
import * as v from 'valibot';
import { canonical, sameJson } from '../../machines/kit/json';
import type { SourcedPlay } from '../../machines/kit/past-play';
import { PastEvent } from '../../machines/kit/past-rules';
import { outcomeOf, sidesOf, type PastFacts } from '../../machines/kit/standing';
import { originOf, seated, type Players } from '../players/people';
import type { StoredMatch, Summary } from '../storage/rows';

/** The ids by which an export names a match. It takes the summary as it is stored. */
export function idsOf(summary: Summary): readonly string[] {
  return summary.past?.ids ?? [`match:${originOf(summary).replaceAll(' ', ':')}`];
}

/** Every version of a past play that has come from a source, first to last. */
export function versionsIn({ entries }: StoredMatch): SourcedPlay[] {
  return entries.flatMap((entry) => {
    const event = v.safeParse(PastEvent, 'event' in entry && entry.event);
    return event.success && event.output.type !== 'correct'
      ? { source: event.output.source, play: event.output.play }
      : [];
  });
}

/**
 * Whether a version may replace the stored one. One that says when it was changed must be the later. One that doesn't
 * replaces only a version from its own app, as BoardGameGeek and a CSV hold less of a play than BG Stats does.
 */
export function mayReplace(arriving: PastFacts, stored: PastFacts): boolean {
  return arriving.changedAt
    ? arriving.changedAt > (stored.changedAt ?? '')
    : !stored.changedAt && arriving.app === stored.app;
}

/** What a player sees of a match, without the ids that differ between apps. */
function shownOf(summary: Summary, players: Players): string {
  const { game, variant, date, minutes, place, note, lines, status, seats, past } = seated(summary, players);
  return canonical({
    play: [game, variant?.id, date, minutes, place, note, lines, status, past?.quantity, past?.countsFor],
    seats: seats.map((seat) => [seat.name, seat.score, seat.rank, outcomeOf(seats, seat), seat.tags]),
    sides: sidesOf(seats),
  });
}

/** Whether a version is only this phone's own export of the play, with the edits that were made here. */
export function showsTheSame(arriving: Summary, stored: Summary, players: Players): boolean {
  return shownOf(arriving, { ...players, details: new Map(), seats: new Map() }) === shownOf(stored, players);
}

/** Whether a version adds nothing to those that a play has had. The game that it counts under is this phone's business. */
export function isKnownVersion({ source, play }: SourcedPlay, versions: readonly SourcedPlay[]): boolean {
  const written = ({ game: { title, bggId }, ...rest }: SourcedPlay['play']): unknown => ({ ...rest, title, bggId });
  // Without a date of change, an old file can only be told by having been seen before.
  const earlier = source.changedAt ? versions.slice(-1) : versions;
  return earlier.some((version) => sameJson(written(version.play), written(play)));
}
