// What another version of a stored past play adds to its log.
import * as v from 'valibot';
import { canonical, sameJson } from '../../machines/kit/json';
import { WORDS, type PastPlay, type SourcedPlay } from '../../machines/kit/past-play';
import { PastEvent, pastRules, updated, type PastState } from '../../machines/kit/past-rules';
import { outcomeOf, sidesOf, type Source } from '../../machines/kit/standing';
import type { Details } from '../match/details';
import { Match } from '../match/match';
import { keyOf, seated, sitters, type Players } from '../players/people';
import type { Entry, StoredMatch, Summary } from '../storage/rows';
import { withEntry, withUpdate } from './past-match';

/** Every version that has come from a source, first to last. */
function versionsIn({ entries }: StoredMatch): SourcedPlay[] {
  return entries.flatMap((entry) => {
    const event = v.safeParse(PastEvent, 'event' in entry && entry.event);
    return event.success && event.output.type !== 'correct'
      ? { source: event.output.source, play: event.output.play }
      : [];
  });
}

const Version = v.object({ event: v.object({ type: v.picklist(['start', 'update']) }) });

/** The last entry that a player made, and no source. */
export function lastCorrection({ entries }: StoredMatch): Entry | undefined {
  return entries.findLast((entry) => !v.is(Version, entry));
}

/**
 * Whether a version may replace the stored one. One that says when it was changed must be the later. One that doesn't
 * replaces only a version from its own app, as BoardGameGeek and a CSV hold less of a play than BG Stats does.
 */
export function mayReplace(arriving: Source, stored: Source): boolean {
  return arriving.changedAt
    ? arriving.changedAt > (stored.changedAt ?? '')
    : !stored.changedAt && arriving.app === stored.app;
}

/** A spreadsheet drops the seconds, so they are no change. */
const toTheMinute = (date: string | undefined): string | undefined => date?.slice(0, 16);

/** What a player sees of a match in lists, without the ids that differ between apps. */
function shownOf(summary: Summary, players: Players): string {
  const { game, variant, date, minutes, place, note, lines, status, cutShort, seats, past } = seated(summary, players);
  return canonical({
    play: [game, variant?.id, toTheMinute(date), minutes, place, note, lines, status, cutShort],
    counts: [past?.quantity, past?.countsFor],
    seats: seats.map((seat) => [seat.name, seat.score, seat.rank, outcomeOf(seats, seat), seat.tags]),
    sides: sidesOf(seats),
  });
}

/** What only a play's own page shows. */
function unlistedOf({ board, expansions, seats }: PastPlay): unknown {
  return [board, expansions, seats.map(({ written, starts }) => [written, starts])];
}

/**
 * What a source wrote. The game that it counts under, and which score wins there, are this phone's business. A place or a
 * note that the details replace is left out, as it is from this phone's files.
 */
function writtenOf({ game: { title, bggId }, date, seats, ...rest }: PastPlay, details: Details | undefined): unknown {
  for (const key of WORDS) if (details?.[key] !== undefined) delete rest[key];
  const named = seats.map((seat) => ({ ...seat, player: seat.player.name }));
  return { ...rest, title, bggId, date: toTheMinute(date), named };
}

/** Seats that were given to other players here go by their numbers, so a version that moves them is taken without its seats. */
function fitted(play: PastPlay, last: PastPlay, stored: Summary, players: Players): PastPlay {
  const isReseated = sitters(stored, players).some((id, seat) => id !== stored.seats[seat]?.playerId);
  const namesIn = ({ seats }: PastPlay): string[] => seats.map(({ player }) => player.name);
  if (!isReseated || sameJson(namesIn(play), namesIn(last))) return play;
  const { lines: _, ...unlined } = play;
  return { ...unlined, seats: last.seats, ...(last.lines && { lines: last.lines }) };
}

/** The stored play with the file's last version on the end of its log. Undefined if that adds nothing. */
export function withVersionOf(filed: StoredMatch, stored: StoredMatch, players: Players): StoredMatch | undefined {
  const versions = versionsIn(stored);
  const [version, last] = [versionsIn(filed).at(-1), versions.at(-1)];
  if (!version || !last || !mayReplace(version.source, last.source)) return undefined;
  const play = fitted(version.play, last.play, stored.summary, players);
  const hasNoNewId = version.source.ids.every((id) => stored.summary.past?.ids.includes(id));
  // Without a date of change, an old file can only be told by having been seen before.
  const earlier = version.source.changedAt ? [last] : versions;
  const details = players.details.get(keyOf(stored.summary, players));
  const isKnown =
    earlier.some((each) => sameJson(writtenOf(each.play, details), writtenOf(play, details))) ||
    // This phone's own export has the edits that were made here.
    (sameJson(unlistedOf(play), unlistedOf(last.play)) &&
      shownOf(filed.summary, { ...players, details: new Map(), seats: new Map() }) ===
        shownOf(stored.summary, players));
  // An id that tells it from other plays is worth keeping, even where nothing else is new.
  return isKnown && (hasNoNewId || !version.source.changedAt) ? undefined : withUpdate(stored, { ...version, play });
}

function stateOf({ entries }: StoredMatch): PastState | null {
  const match = Match.open(pastRules, entries);
  return match.ok ? match.value.state : null;
}

/** The stored play with another phone's corrections as one entry, which has the id of their last. */
export function withCorrectionsOf(filed: StoredMatch, stored: StoredMatch): StoredMatch | undefined {
  const [correction, theirs, ours] = [lastCorrection(filed), stateOf(filed), stateOf(stored)];
  if (!correction || !theirs || !ours) return undefined;
  return withEntry(stored, correction, { type: 'correct', play: updated(theirs, ours.play) });
}
