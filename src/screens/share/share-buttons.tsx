import type { JSX } from 'preact';
import { findGame, rulesOf } from '../../games/registry';
import { loadPlayers, seated } from '../../players/people';
import { openMatch } from '../../match/matches';
import { recordRevision } from '../../storage/revisions';
import type { Summary } from '../../storage/rows';
import { Button, LinkButton } from '../../ui/button';
import { shareText } from '../../ui/share';
import { useLoaded } from '../../ui/loading';
import { bgStatsLink, courseOf, type Course } from './bg-stats';
import { PictureButton } from './picture-button';
import { resultText } from '../summary-words';

async function readCourse(summary: Summary): Promise<Course> {
  const game = findGame(summary.game);
  const live = await openMatch(summary.id, rulesOf).catch(() => undefined);
  return game && live?.ok ? courseOf(game, live.value.match) : { startSeat: null, endedAt: summary.updatedAt };
}

/** It takes the summary as it is stored, and shares it under the players' present names. */
export function ShareButtons({ summary }: { summary: Summary }): JSX.Element {
  // Read ahead, because a tap's user activation doesn't outlast a wait.
  const players = useLoaded(() => loadPlayers(), [recordRevision.value]);
  const course = useLoaded(() => readCourse(summary), [summary.id, summary.head]);
  const game = findGame(summary.game);
  const shown = players ? seated(summary, players) : summary;
  return (
    <div class="flex flex-wrap gap-2">
      <Button class="flex-auto" onClick={() => void shareText(resultText(shown))}>
        Share {summary.status === 'finished' ? 'result' : 'score'}
      </Button>
      {players && (
        <PictureButton
          class="flex-auto"
          picture={async () => (await import('./picture/result-picture')).loadResultPicture(summary, shown)}
        />
      )}
      {game && players && course && summary.status === 'finished' && (
        <LinkButton class="flex-auto" external href={bgStatsLink(game, shown, course)}>
          Send to BG Stats
        </LinkButton>
      )}
    </div>
  );
}
