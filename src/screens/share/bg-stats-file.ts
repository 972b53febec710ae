// The whole history as a file in BG Stats' format.
import type { PastPlay, PastSeat } from '../../../machines/kit/past-play';
import type { PastState } from '../../../machines/kit/past-rules';
import { outcomeOf, sidesOf } from '../../../machines/kit/standing';
import { batches, pacer, type Progress } from '../../backup/progress';
import { findGame, rulesOf } from '../../games/registry';
import type { Match } from '../../match/match';
import { restore } from '../../match/matches';
import type { SeatedMatch } from '../../players/people';
import { BgStatsWriter, type ExportedPlay } from '../../plays/bg-stats/write';
import { idsOf } from '../../plays/identity';
import { readRegister } from '../../statistics/register';
import { readMatches } from '../../storage/bulk';
import { rulesIdOf } from '../../storage/rows';
import { bestIn, lineName, localStamp, tagName, titleOf } from '../summary-words';
import { courseOf } from './bg-stats';

/** A match as History shows it, with what only its log knows. A damaged log leaves the summary. */
function playOf(summary: SeatedMatch, match: Match | undefined): PastPlay {
  const { variant, seats, past, minutes, place, note, lines, cutShort, early } = summary;
  const game = findGame(summary.game);
  const logged = past && match ? (match.state as PastState).play : undefined;
  const startSeat = game && match && !past ? courseOf(game, match).startSeat : null;
  const hasPlaces = sidesOf(seats).length > 1;
  return {
    ...logged,
    game: logged?.game ?? {
      title: titleOf(summary),
      id: summary.game,
      variant: variant?.id,
      best: bestIn(game, summary),
    },
    date: summary.date ?? localStamp(summary.startedAt),
    seats: seats.map((seat, index): PastSeat => ({
      ...(logged ? logged.seats[index] : { place: (hasPlaces && seat.rank) || undefined, starts: index === startSeat }),
      player: { id: seat.playerId, name: seat.name },
      score: seat.score,
      outcome: outcomeOf(seats, seat) ?? 'loss',
      team: seat.team,
      roles: seat.tags,
      partial: seat.partial,
    })),
    minutes,
    place,
    note,
    lines: lines && [...lines],
    cutShort,
    early,
    abandoned: summary.status === 'abandoned' || undefined,
  };
}

export interface BgStatsFile {
  readonly blob: Blob;
  readonly matches: number;
  /** How many matches were left out because they have no result yet. */
  readonly unfinished: number;
}

export async function bgStatsFile(now: number, progress?: Progress): Promise<BgStatsFile> {
  const { matches, stored, players } = await readRegister({});
  const ids = new Map(stored.map((summary) => [summary.id, idsOf(summary)]));
  const ended = matches.filter(({ status }) => status !== 'unfinished').toSorted((a, b) => a.startedAt - b.startedAt);
  const pace = pacer(2 * ended.length, progress);
  const plays: ExportedPlay[] = [];
  for (const [batch] of batches(ended)) {
    const logs = await readMatches(batch.map(({ id }) => id));
    for (const summary of batch) {
      await pace(plays.length);
      const log = logs.find((each) => each.summary.id === summary.id);
      const match = log && restore(await rulesOf(rulesIdOf(log.summary)), log);
      plays.push({
        source: { ids: [...(ids.get(summary.id) ?? idsOf(summary))], changedAt: summary.past?.changedAt },
        play: playOf(summary, match?.ok ? match.value : undefined),
        roleName: (tag) => tagName(summary.game, tag),
        lineName: (label) => lineName(summary.game, label),
      });
    }
  }
  const writer = new BgStatsWriter(plays, players.byId, localStamp(now));
  for (const [done, play] of plays.entries()) {
    await pace(plays.length + done);
    writer.add(play);
  }
  return { blob: writer.finish(), matches: plays.length, unfinished: matches.length - plays.length };
}
