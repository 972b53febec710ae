import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { PastState } from '../../../machines/kit/past-rules';
import { sidesIn } from '../../../machines/kit/standing';
import { findGame, openGame } from '../../games/registry';
import { correctedSteps } from '../../match/corrected';
import type { LiveMatch } from '../../match/live-match';
import { loadPlayers, seated, type Players } from '../../players/people';
import { foreignRevision, recordRevision, revision } from '../../storage/revisions';
import { Button, LinkButton } from '../../ui/button';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { LOG_PLAY, matchRoute } from '../../ui/navigation';
import { Page } from '../../ui/page';
import { useSheets } from '../../ui/use-sheets';
import { EveningLink } from '../evening/on-result';
import { exportMatch } from '../export';
import { ClubMark } from '../in-club';
import { loadMatch, type LoadedMatch } from '../match/loaded-match';
import { LogSheet } from '../match/log';
import { Unopened } from '../match/unopened';
import { ShareButtons } from '../share/share-buttons';
import { titleOf } from '../summary-words';
import { DeleteButton, useDeleted } from './deleted';
import { MatchDetails } from './details';
import { PastFacts, ScoreSheet } from './past-facts';
import { Playback } from './playback';
import { Scoreboard } from './scoreboard';
import { SeatSheet } from './seat-sheet';
import { SharedWinOffer } from './shared-win';

interface FrameProps {
  live: LiveMatch;
  players: Players;
  deleted: boolean;
  /** Stands beside the title, unless the match is deleted. */
  action: ComponentChildren;
  children: ComponentChildren;
}

/** What every record has, around what its kind of match adds. */
function Frame({ live, players, deleted, action, children }: FrameProps): JSX.Element {
  const played = live.snapshot().summary;
  const summary = seated(played, players);
  const sheets = useSheets({
    seat: (onClose, seat: number) => <SeatSheet players={players} match={summary} seat={seat} onClose={onClose} />,
  });
  const game = findGame(summary.game) ?? openGame;
  return (
    <Page style={hue(game.hue)} title={titleOf(summary)} back="#/history" wide actions={!deleted && action}>
      <div class="split portrait:grid-cols-1">
        <Scoreboard summary={summary} played={played} deleted={deleted} onSeat={(seat) => sheets.open('seat', seat)} />
        <div class="stack">
          {!deleted && !played.sample && <ClubMark of="match" id={summary.id} />}
          {!deleted && <EveningLink summary={played} />}
          <MatchDetails live={live} />
          {children}
          <ShareButtons summary={played} />
          <div class="flex flex-wrap gap-2 *:flex-auto">
            <Button onClick={() => void exportMatch(live)}>Export match</Button>
            <DeleteButton id={summary.id} />
          </div>
        </div>
      </div>
      {sheets.element}
    </Page>
  );
}

function PlayedRecord({ loaded, players }: { loaded: LoadedMatch; players: Players }): JSX.Element {
  const { live } = loaded;
  const timeline = live.match.timeline.value;
  const steps = useMemo(() => correctedSteps(live.match.rules, timeline), [timeline]);
  useEffect(() => foreignRevision.subscribe(() => void live.catchUp()), [live]);
  const summary = seated(live.snapshot().summary, players);
  const deleted = useDeleted(summary.id);
  const sheets = useSheets({ log: (onClose) => <LogSheet loaded={loaded} onClose={onClose} /> });
  const unfinished = summary.status === 'unfinished' || summary.pending;
  const open = (
    <LinkButton href={matchRoute(summary.id)} look={unfinished ? 'primary' : 'plain'}>
      {unfinished ? 'Resume' : 'Open match'}
    </LinkButton>
  );
  return (
    <Frame live={live} players={players} deleted={deleted} action={open}>
      {!deleted && <SharedWinOffer live={live} />}
      <Playback loaded={loaded} steps={steps} sides={sidesIn(summary)} />
      <Button onClick={() => sheets.open('log')}>Match log</Button>
      {sheets.element}
    </Frame>
  );
}

function PastRecord({ live, players }: { live: LiveMatch; players: Players }): JSX.Element {
  // The Undo of a correction adds to the log from outside this page.
  useEffect(() => revision.subscribe(() => void live.catchUp()), [live]);
  const state = live.match.timeline.value.last.state as PastState;
  const summary = seated(live.snapshot().summary, players);
  const deleted = useDeleted(summary.id);
  return (
    <Frame
      live={live}
      players={players}
      deleted={deleted}
      action={<LinkButton href={`${LOG_PLAY}/${encodeURIComponent(summary.id)}`}>Correct</LinkButton>}
    >
      <ScoreSheet summary={summary} />
      <PastFacts state={state} summary={summary} />
      {state.source.app === 'logged' && <LinkButton href={LOG_PLAY}>Log another play</LinkButton>}
    </Frame>
  );
}

export function MatchRecord({ id }: { id: string }): JSX.Element | null {
  const opened = useLoaded(() => loadMatch(id), [id]);
  const players = useLoaded(() => loadPlayers(), [recordRevision.value]);
  if (!opened || !players) return null;
  if (opened.ok) return <PlayedRecord loaded={opened.value} players={players} />;
  const { error } = opened;
  if (error.code === 'past') return <PastRecord live={error.live} players={players} />;
  return <Unopened failure={error} back="#/history" />;
}
