// Joins an evening's record to its matches and players as they are now.
import type { Player } from '../../machines/kit/events';
import { at } from '../../machines/kit/lists';
import { freeName } from '../../machines/kit/names';
import { sidesIn } from '../../machines/kit/standing';
import { compareCopies } from '../match/copies';
import { originOf, seated, sitters, type Players, type SeatedMatch } from '../players/people';
import { isGuest } from '../players/profiles';
import type { Summary } from '../storage/rows';
import { isOpen, pairingsOf, type Meeting, type Pairing } from './pairings';
import type { Evening } from './record';
import { standingsOf, type Row, type Standings } from './standings';

export interface EveningMatch extends Meeting {
  readonly summary: SeatedMatch;
  /** Who sits in each seat, under the id by which the evening knows them. */
  readonly players: readonly Player[];
}

export interface Progress extends Standings {
  readonly id: string;
  readonly evening: Evening;
  /** Under their present names. */
  readonly entrants: readonly (readonly Player[])[];
  /** In order, without the deleted ones. */
  readonly matches: readonly EveningMatch[];
  readonly rounds: readonly (readonly Pairing<EveningMatch>[])[];
  /** Every pairing is settled. */
  readonly isComplete: boolean;
  /** That, or the players have stopped. */
  readonly isOver: boolean;
}

/** The evening's matches in order. Of a match's copies, the one that Statistics count stands for it. */
function matchesOf({ matches }: Evening, summaries: readonly Summary[]): Summary[] {
  const copies = summaries.filter(({ deleted }) => !deleted).toSorted(compareCopies);
  const byOrigin = new Map(copies.map((summary) => [originOf(summary), summary]));
  return Object.entries(matches)
    .toSorted(([a, first], [b, second]) => first.order - second.order || (a < b ? -1 : 1))
    .flatMap(([origin]) => byOrigin.get(origin) ?? []);
}

/** Who sits in a match, by seat. A guest who is given a name in one of the evening's matches has it in all of them. */
function sittersAmong(matches: readonly Summary[], players: Players): (match: Summary) => string[] {
  const named = new Map<string, string>();
  for (const match of matches.toReversed()) {
    for (const [seat, sitter] of sitters(match, players).entries()) {
      const { playerId } = at(match.seats, seat);
      if (isGuest(playerId) && !isGuest(sitter)) named.set(playerId, sitter);
    }
  }
  return (match) => sitters(match, players).map((sitter) => named.get(sitter) ?? sitter);
}

/** A series is between those who sit in its first match, so it follows a seat there that is given to someone else. */
function entrantsOf(
  evening: Evening,
  first: Summary | undefined,
  players: Players,
  sittersIn: (match: Summary) => string[],
): Player[][] {
  let entered = evening.entrants;
  if (evening.format === 'series' && first && sidesIn(first).length === 2) {
    const [ids, { seats }] = [sittersIn(first), seated(first, players)];
    entered = sidesIn(first).map((side) =>
      side.seats.map((seat) => ({ id: at(ids, seat), name: at(seats, seat).name })),
    );
  }
  /** Another phone can have merged two entrants into one player. Each then keeps their own name. */
  function nameOf({ id, name }: Player): string {
    const person = players.byId.get(id);
    const isShared = entered.flat().some((other) => other.id !== id && person?.ids.includes(other.id));
    return (isShared ? players.profiles.get(id) : person)?.name ?? name;
  }
  const names: string[] = [];
  return entered.map((members) =>
    members.map((member) => {
      const name = freeName(nameOf(member), names);
      names.push(name);
      return { id: member.id, name };
    }),
  );
}

/** `summaries` are as they are stored, and may include other matches. */
export function progressOf(id: string, evening: Evening, summaries: readonly Summary[], players: Players): Progress {
  const stored = matchesOf(evening, summaries);
  const sittersIn = sittersAmong(stored, players);
  const entrants = entrantsOf(evening, stored[0], players, sittersIn);

  /** Two entrants can have been merged into one player, so the very id comes before a merged one. */
  function memberFor(sitter: string): Player | undefined {
    const ids = players.byId.get(sitter)?.ids ?? [];
    return entrants.flat().find((each) => each.id === sitter) ?? entrants.flat().find((each) => ids.includes(each.id));
  }

  const matches = stored.map((match): EveningMatch => {
    const summary = seated(match, players);
    const members = sittersIn(match).map(memberFor);
    const sides = sidesIn(summary).map(({ seats, outcome }) => {
      const among = [...entrants.keys()].filter((entrant) =>
        at(entrants, entrant).some((member) => seats.some((seat) => members[seat] === member)),
      );
      return { entrant: among.length === 1 ? among[0] : undefined, outcome };
    });
    const winners = sides.filter(({ outcome }) => outcome === 'win');
    return {
      summary: {
        ...summary,
        seats: summary.seats.map((each, seat) => ({ ...each, name: members[seat]?.name ?? each.name })),
      },
      players: summary.seats.map(({ playerId, name }, seat) => members[seat] ?? { id: playerId, name }),
      sides: sides.map(({ entrant }) => entrant),
      status: summary.status,
      winner: (winners.length === 1 ? winners[0]?.entrant : null) ?? null,
    };
  });

  const rounds = pairingsOf(evening, matches);
  const isComplete = !rounds.flat().some(isOpen);
  const isOver = isComplete || Boolean(evening.ended);
  const { rows, tieBreaks } = standingsOf(evening.format, entrants.length, rounds.flat(), isOver);
  const nameIn = ({ entrant }: Row): string => at(at(entrants, entrant), 0).name;
  const byPlace = rows.toSorted((a, b) => a.place - b.place || nameIn(a).localeCompare(nameIn(b)));
  return { id, evening, entrants, matches, rounds, isComplete, isOver, rows: byPlace, tieBreaks };
}

/** The pairing that a match counts for, if any. */
export function pairingWith({ rounds }: Progress, { id }: Pick<Summary, 'id'>): Pairing<EveningMatch> | undefined {
  return rounds.flat().find(({ matches }) => matches.some(({ summary }) => summary.id === id));
}

/** The pairing of two entrants, if they are drawn against each other. */
export function pairingOf({ rounds }: Progress, entrants: readonly number[]): Pairing<EveningMatch> | undefined {
  return rounds.flat().find(({ slots }) => slots.every((slot, side) => slot === entrants[side]));
}
