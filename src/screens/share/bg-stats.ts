import type { Game } from '../../games/game';
import type { Match } from '../../match/match';
import { outcomeOf } from '../../match/statistics';
import { stepsOf } from '../../match/timeline';
import type { Summary } from '../../storage/rows';

/** A longer gap between two entries is a match put away for later. */
const BREAK = 3 * 3_600_000;

/** What a match's log knows and its summary doesn't. */
export interface Course {
  readonly startSeat: number | null;
  readonly minutes: number;
}

export function courseOf(game: Game, { rules, timeline, entries }: Match): Course {
  const gaps = entries.map(({ at }, seq) => at - (entries[seq - 1]?.at ?? at));
  const time = gaps.reduce((total, gap) => (gap > 0 && gap <= BREAK ? total + gap : total), 0);
  let startSeat: number | null = null;
  for (const { state } of stepsOf(timeline.peek())) startSeat ??= game.leadingSeat?.(rules.view(state)) ?? null;
  return { startSeat, minutes: Math.round(time / 60_000) };
}

/** `2026-12-25 18:30:00`, in UTC. */
export function timestamp(time: number): string {
  return new Date(time).toJSON()?.slice(0, 19).replace('T', ' ') ?? '';
}

/** The link that hands a finished match to BG Stats. Its four booleans are always there. */
export function bgStatsLink(game: Game, summary: Summary, { startSeat, minutes }: Course): string {
  const play = {
    sourceName: 'Roundkeeper',
    sourcePlayId: summary.id,
    playDate: timestamp(summary.startedAt),
    durationMin: minutes,
    // `highestWins: false` would say that the lowest score wins.
    game: { name: game.title, sourceGameId: game.id, highestWins: true, noPoints: !game.wonOnScore },
    players: summary.seats.map((seat, index) => ({
      name: seat.name,
      sourcePlayerId: seat.playerId,
      winner: outcomeOf(seat, summary) === 'wins',
      startPlayer: index === startSeat,
      score: seat.score,
      rank: seat.rank,
      role: seat.tags.join(' & '),
    })),
  };
  // Strict JSON readers refuse half an emoji, which is what a name cut at its length limit can end in.
  const json = JSON.stringify(play, (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\ufffd') : value,
  );
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(json)}`;
}
