import { at } from '../../../machines/kit/lists';
import { harmless } from '../../../machines/kit/names';
import type { PastState } from '../../../machines/kit/past-rules';
import { outcomeOf, PAST, sidesOf } from '../../../machines/kit/standing';
import type { Game } from '../../games/game';
import type { Detailed } from '../../match/details';
import type { Match } from '../../match/match';
import { gapsOf, playedEntries } from '../../match/summary';
import { extend, stepsOf, type Timeline } from '../../match/timeline';
import { bestIn, playedAs, titleOf, utcStamp } from '../summary-words';

/** What a match's log knows and its summary doesn't. */
export interface Course {
  readonly startSeat: number | null;
  readonly endedAt: number;
  readonly board?: string | undefined;
}

/** When play ended: the end of the sitting in which the match first had a result. Later sittings are corrections. */
function endOf(match: Match): number {
  const entries = playedEntries(match);
  const gaps = gapsOf(entries);
  let timeline: Timeline | undefined;
  for (const [seq, entry] of entries.entries()) {
    const paused = timeline && gaps[seq] === undefined;
    if (paused && match.rules.standing(timeline?.last.state).status !== 'unfinished') return at(entries, seq - 1).at;
    const next = extend(match.rules, timeline, entry);
    if (next.ok) timeline = next.value;
  }
  return at(entries, entries.length - 1).at;
}

export function courseOf(game: Game, match: Match): Course {
  if (match.rules.id === PAST) {
    const { seats, board } = (match.state as PastState).play;
    const starter = seats.findIndex(({ starts }) => starts);
    return { startSeat: starter < 0 ? null : starter, endedAt: endOf(match), board };
  }
  let startSeat: number | null = null;
  for (const { state } of stepsOf(match.timeline.peek()))
    startSeat ??= game.leadingSeat?.(match.rules.view(state)) ?? null;
  return { startSeat, endedAt: endOf(match) };
}

/**
 * The link that hands a finished match to BG Stats. Its Android app refuses a play without some of the fields, so all are
 * sent, except a score or a team that a player doesn't have. A co-operative play has no teams there: all win, or none.
 */
export function bgStatsLink(game: Game, summary: Detailed, { startSeat, endedAt, board = '' }: Course): string {
  const { variant, seats } = summary;
  const sides = sidesOf(seats);
  const hasTeams = sides.length > 1 && sides.length < seats.length;
  const play = {
    sourceName: 'Roundkeeper',
    sourcePlayId: summary.id,
    playDate: utcStamp(summary.date ? summary.startedAt : endedAt),
    durationMin: summary.minutes ?? 0,
    board: harmless(board),
    // Without the app, the address goes to a web server and the browser's history, so it holds no note or place.
    comments: '',
    location: '',
    // A `bggId` of 0 names no game.
    game: {
      name: variant ? harmless(titleOf(summary)) : game.title,
      sourceGameId: variant ? `${game.id}-${variant.id}` : game.id,
      bggId: summary.past?.bggId ?? 0,
      highestWins: variant?.best !== 'lowest',
      noPoints: bestIn(game, summary) === null,
    },
    players: seats.map((seat, index) => ({
      name: harmless(seat.name),
      sourcePlayerId: seat.playerId,
      winner: outcomeOf(seats, seat) === 'win',
      startPlayer: index === startSeat,
      ...(seat.score !== null && { score: seat.score }),
      rank: seat.rank,
      role: harmless(playedAs(game.id, seat.tags)),
      ...(hasTeams && { team: `Team ${sides.findIndex((side) => side.includes(index)) + 1}` }),
    })),
  };
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(play))}`;
}
