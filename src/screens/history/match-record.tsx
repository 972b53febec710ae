import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../../games/game';
import { knownPlayers, renamed, type Person } from '../../match/players';
import { stepsOf } from '../../match/timeline';
import { foreignRevision } from '../../storage/changes';
import type { Summary } from '../../storage/rows';
import { Button, LinkButton } from '../../ui/button';
import { hue } from '../../ui/hue';
import { Page } from '../../ui/page';
import { useLoaded } from '../../ui/loading';
import { exportMatch } from '../export';
import { LogSheet } from '../match/log-sheet';
import { loadMatch, type LoadedMatch } from '../match/loaded-match';
import { Unopened } from '../match/unopened';
import { ShareButtons } from '../share/share-buttons';
import { lengthWords, verdict, when } from '../summary-words';
import { DeleteButton } from './delete-button';
import { Playback } from './playback';

/** `played` has the names that the log uses, which a player may since have changed. */
function Scoreboard({ game, summary, played }: { game: Game; summary: Summary; played: Summary }): JSX.Element {
  const { seats, sample, startedAt, updatedAt } = summary;
  const facts = [sample && 'Sample', when(startedAt), lengthWords(updatedAt - startedAt)].filter(Boolean);
  return (
    <section class="tile rounded-3xl p-3 text-center">
      <h2 class="text-3xl leading-tight font-bold">{verdict(summary)}</h2>
      <p>{facts.join(' · ')}</p>
      <ul class="mt-2 flex flex-wrap gap-1.5">
        {seats.map(({ name, score, rank, tags }, seat) => (
          <li
            key={seat}
            class={`min-w-0 flex-1 rounded-2xl p-2 leading-tight ${seats.length === 3 ? 'basis-20' : 'basis-32'} ${rank === 1 ? 'bg-black/35' : 'bg-black/15'}`}
          >
            <p class="flex flex-wrap items-baseline justify-center gap-x-1.5 text-sm">
              {rank === 1 && <Trophy size={20} class="text-[#ffd76a]" />}
              <span class="text-4xl leading-none font-bold">{score}</span> {game.scoreName}
            </p>
            <p class="text-xl leading-tight font-bold">{name}</p>
            {name !== played.seats[seat]?.name && <p class="text-sm">({played.seats[seat]?.name} in the log)</p>}
            <p>{tags.join(' & ')}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Record({ loaded, people }: { loaded: LoadedMatch; people: readonly Person[] }): JSX.Element {
  const { live, game } = loaded;
  const timeline = live.match.timeline.value;
  const steps = useMemo(() => stepsOf(timeline), [timeline]);
  const [logOpen, setLogOpen] = useState(false);
  useEffect(() => foreignRevision.subscribe(() => void live.catchUp()), [live]);
  const played = live.snapshot().summary;
  const summary = renamed(played, people);
  const unfinished = summary.status === 'unfinished' || summary.pending;
  const open = (
    <LinkButton href={`#/match/${encodeURIComponent(summary.id)}`} look={unfinished ? 'primary' : 'plain'}>
      {unfinished ? 'Resume' : 'Open match'}
    </LinkButton>
  );
  return (
    <div class="contents" style={hue(game.hue)}>
      <Page title={game.title} back="#/history" actions={open}>
        <Scoreboard game={game} summary={summary} played={played} />
        <Playback loaded={loaded} steps={steps} names={summary.seats.map(({ name }) => name)} />
        <Button onClick={() => setLogOpen(true)}>Match log</Button>
        <ShareButtons summary={summary} />
        <div class="flex flex-wrap gap-2 *:flex-auto">
          <Button onClick={() => void exportMatch(live)}>Export match</Button>
          <DeleteButton id={summary.id} />
        </div>
      </Page>
      {logOpen && <LogSheet loaded={loaded} onClose={() => setLogOpen(false)} />}
    </div>
  );
}

export function MatchRecord({ id }: { id: string }): JSX.Element | null {
  const found = useLoaded(() => Promise.all([loadMatch(id), knownPlayers()]), [id]);
  if (!found) return null;
  const [opened, people] = found;
  return opened.ok ? (
    <Record loaded={opened.value} people={people} />
  ) : (
    <Unopened failure={opened.error} back="#/history" />
  );
}
