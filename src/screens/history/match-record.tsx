import { Handshake, Pencil, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { at } from '../../../machines/kit/lists';
import { sidesIn } from '../../../machines/kit/standing';
import type { Game } from '../../games/game';
import { loadPlayers, seated, type Players } from '../../players/people';
import { correctedSteps } from '../../match/corrected';
import { foreignRevision, recordRevision } from '../../storage/revisions';
import type { Summary } from '../../storage/rows';
import { matchRoute } from '../../ui/navigation';
import { Button, LinkButton } from '../../ui/button';
import { hue } from '../../ui/hue';
import { Page } from '../../ui/page';
import { useLoaded } from '../../ui/loading';
import { useSheets } from '../../ui/use-sheets';
import { numeral } from '../../ui/words';
import { exportMatch } from '../export';
import { LogSheet } from '../match/log';
import { loadMatch, type LoadedMatch } from '../match/loaded-match';
import { Unopened } from '../match/unopened';
import { endingWords, lengthWords, scoreUnit, sideNote, verdict, when } from '../summary-words';
import { ShareButtons } from '../share/share-buttons';
import { DeleteButton, useDeleted } from './deleted';
import { Playback } from './playback';
import { SeatSheet } from './seat-sheet';
import { SharedWinOffer } from './shared-win';

interface ScoreboardProps {
  game: Game;
  summary: Summary;
  /** Has the names that the log uses, which a player may since have changed. */
  played: Summary;
  deleted: boolean;
  onSeat: (seat: number) => void;
}

function Scoreboard({ game, summary, played, deleted, onSeat }: ScoreboardProps): JSX.Element {
  const { seats, sample, startedAt, minutes } = summary;
  const sides = sidesIn(summary);
  const facts = [
    deleted && 'Deleted',
    sample && 'Sample',
    when(startedAt),
    minutes !== undefined && lengthWords(minutes),
  ].filter(Boolean);

  function player(seat: number): JSX.Element {
    const [{ name }, logged] = [at(seats, seat), at(played.seats, seat).name];
    return (
      <div key={seat} class="min-w-0">
        {sample ? (
          <p class="text-xl leading-tight font-bold">{name}</p>
        ) : (
          <Button
            look="quiet"
            class="max-w-full px-1! text-xl! text-inherit!"
            aria-label={`${name}: change player`}
            onClick={() => onSeat(seat)}
          >
            <span class="min-w-0">{name}</span> <Pencil size={16} />
          </Button>
        )}
        {name !== logged && <p class="text-sm">({logged} in the log)</p>}
      </div>
    );
  }

  return (
    <section class="tile pinned rounded-3xl p-3 text-center tablet:py-10">
      <p class="text-xl leading-tight font-bold empty:hidden">{endingWords(summary.game, summary)?.sentence}</p>
      <h2 class="text-3xl leading-tight font-bold">{verdict(summary)}</h2>
      <p>{facts.join(' · ')}</p>
      <ul class="mt-2 flex flex-wrap gap-1.5">
        {sides.map(({ seats: own, members, score, rank, outcome }) => (
          <li
            key={own[0]}
            class={`min-w-0 flex-1 rounded-2xl p-2 leading-tight ${sides.length === 3 ? 'basis-20' : 'basis-32'} ${rank === 1 ? 'bg-black/35' : 'bg-black/15'}`}
          >
            <p class="flex flex-wrap items-baseline justify-center gap-x-1.5 text-sm">
              {outcome === 'win' && <Trophy size={20} class="text-[#ffd76a]" />}
              {outcome === 'draw' && <Handshake size={20} class="text-[#ffd76a]" />}
              {score !== null && (
                <>
                  <span class="text-4xl leading-none font-bold">{numeral(score)}</span>{' '}
                  {scoreUnit(game, summary, score)}
                </>
              )}
            </p>
            <div class={sides.length === 1 ? 'flex flex-wrap justify-center gap-x-3' : ''}>{own.map(player)}</div>
            <p>{sideNote(game.id, { members })}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Record({ loaded, players }: { loaded: LoadedMatch; players: Players }): JSX.Element {
  const { live, game } = loaded;
  const timeline = live.match.timeline.value;
  const steps = useMemo(() => correctedSteps(live.match.rules, timeline), [timeline]);
  useEffect(() => foreignRevision.subscribe(() => void live.catchUp()), [live]);
  const played = live.snapshot().summary;
  const summary = seated(played, players);
  const deleted = useDeleted(summary.id);
  const sheets = useSheets({
    log: (onClose) => <LogSheet loaded={loaded} onClose={onClose} />,
    seat: (onClose, seat: number) => <SeatSheet players={players} match={summary} seat={seat} onClose={onClose} />,
  });
  const unfinished = summary.status === 'unfinished' || summary.pending;
  const open = (
    <LinkButton href={matchRoute(summary.id)} look={unfinished ? 'primary' : 'plain'}>
      {unfinished ? 'Resume' : 'Open match'}
    </LinkButton>
  );
  return (
    <Page style={hue(game.hue)} title={summary.title ?? game.title} back="#/history" wide actions={!deleted && open}>
      <div class="split portrait:grid-cols-1">
        <Scoreboard
          game={game}
          summary={summary}
          played={played}
          deleted={deleted}
          onSeat={(seat) => sheets.open('seat', seat)}
        />
        <div class="stack">
          {!deleted && <SharedWinOffer live={live} />}
          <Playback loaded={loaded} steps={steps} sides={sidesIn(summary)} />
          <Button onClick={() => sheets.open('log')}>Match log</Button>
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

export function MatchRecord({ id }: { id: string }): JSX.Element | null {
  const opened = useLoaded(() => loadMatch(id), [id]);
  const players = useLoaded(() => loadPlayers(), [recordRevision.value]);
  if (!opened || !players) return null;
  return opened.ok ? (
    <Record loaded={opened.value} players={players} />
  ) : (
    <Unopened failure={opened.error} back="#/history" />
  );
}
