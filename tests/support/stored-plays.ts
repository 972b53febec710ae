import type { PastPlay } from '../../machines/kit/past-play';
import { pastMatch } from '../../src/plays/past-match';

/** A play as an import stores it. The highest score wins, and each player's id is their name in lower case. */
export function playOf(title: string, date: string, scores: Record<string, number>, rest: Partial<PastPlay> = {}) {
  const best = Math.max(...Object.values(scores));
  const seats = Object.entries(scores).map(([name, score]) => ({
    player: { id: name.toLowerCase(), name },
    score,
    outcome: score === best ? ('win' as const) : ('loss' as const),
  }));
  const game = { title, id: 'own', variant: title.toLowerCase(), best: 'highest' as const };
  const match = pastMatch({
    source: { app: 'bg-stats', ids: [`uuid:${encodeURIComponent(title + date)}`] },
    play: { game, date, seats, ...rest },
  });
  if (!match.ok) throw new Error(match.error);
  return match.value;
}
