import { Flag, Handshake, House, RotateCcw, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Start } from '../../../machines/kit/events';
import { sidesIn, type Standing } from '../../../machines/kit/standing';
import { nextPairing } from '../../evening/pairings';
import { pairingWith } from '../../evening/progress';
import { eveningRoute, type BestOf } from '../../evening/record';
import type { Game, Play } from '../../games/game';
import type { LiveMatch } from '../../match/live-match';
import { loadPlayers, seated } from '../../players/people';
import { stepsOf } from '../../match/timeline';
import type { Summary } from '../../storage/rows';
import { Button, LinkButton } from '../../ui/button';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { PhaseBar } from '../../table/phase-bar';
import { SeatMark } from '../../ui/seat-mark';
import { numeral } from '../../ui/words';
import { BackupReminder } from '../backup/reminder';
import { Sheet } from '../../ui/sheet';
import { useSheets } from '../../ui/use-sheets';
import { NextMatch } from '../evening/next-match';
import { EveningScore, SeriesOffer, useEveningOf } from '../evening/on-result';
import { begin, beginSeries } from '../new-match';
import { endingWords, isWonOnScore, ranking, scoreUnit, sideNote, verdict } from '../summary-words';
import { ShareButtons } from '../share/share-buttons';
import type { LoadedMatch } from './loaded-match';
import { AnotherGame, AskForRematch } from './next-together';
import { TakeToAppOffer } from './take-to-app';

/** Holds Rematch in view over a long ranking, except on a screen under 22 rem tall, which has no room to spare. */
const PINNED = 'sticky bottom-[min(0px,(100dvh-22rem)*9999)]';

/** A rematch seats the players as History now has them. */
async function reseated(start: Start, summary: Summary): Promise<Start> {
  const { seats } = seated(summary, await loadPlayers());
  return { ...start, players: seats.map(({ playerId: id, name }) => ({ id, name })) };
}

/** The rematch of a series is a new series of the same length. */
async function rematch({ live, game, onward }: LoadedMatch, view: unknown, bestOf?: BestOf): Promise<void> {
  const hosted = onward?.role === 'host' ? onward : undefined;
  const { summary } = live.snapshot();
  const start = stepsOf(live.match.timeline.peek())[0]?.event;
  // A sample's players and numbers are made up, so it leads to setup.
  const commands =
    !live.sample && v.is(Start, start) && (await (await game.setup()).rematch(await reseated(start, summary), view));
  const ownSetup = !live.sample && summary.variant && game.variants?.setupRoute(summary.variant.id);
  if (!commands) return hosted ? hosted.openLobby() : navigate(ownSetup || `#/new/${game.id}`);
  const onBegun = async (next: LiveMatch): Promise<void> => {
    if (bestOf) beginSeries(next, bestOf);
    await hosted?.share(next);
  };
  const refusal = await begin(game, commands, { onBegun });
  if (refusal) notify(refusal);
}

function Ranking({ standing, game }: { standing: Standing; game: Game }): JSX.Element {
  return (
    <ol class="grid grid-cols-1 gap-1.5 low:grid-cols-2">
      {ranking(standing).map(({ seats, members, score, rank, place }) => (
        <li
          key={seats[0]}
          class={`flex flex-wrap items-center gap-x-3 rounded-2xl px-3 py-2 ${rank === 1 ? 'bg-black/35' : 'bg-black/15'}`}
        >
          {place && <span class="text-2xl font-bold">{place}</span>}
          <div class="min-w-0 flex-1 basis-[6rem]">
            <p class="flex flex-wrap gap-x-3 text-xl leading-tight font-bold">
              {seats.map((seat) => (
                <span key={seat} class="flex min-w-0 items-center gap-1.5">
                  <SeatMark seat={seat} /> <span class="min-w-0">{standing.seats[seat]?.name}</span>{' '}
                </span>
              ))}
            </p>
            <p class="leading-tight">{sideNote(game.id, { members })}</p>
          </div>
          {score !== null && (
            <p class="ml-auto text-right text-sm leading-none">
              <span class={`leading-none font-bold ${isWonOnScore(game, standing) ? 'block text-4xl' : ''}`}>
                {numeral(score)}
              </span>{' '}
              {scoreUnit(game, standing, score)}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  loaded: LoadedMatch;
  play: Play;
  standing: Standing;
}

export function ResultScreen({ loaded, play, standing }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const [starting, setStarting] = useState(false);
  useEffect(() => heading.current?.focus(), []);

  const { game, table, live, match } = loaded;
  const hosted = loaded.onward?.role === 'host' ? loaded.onward : undefined;
  const { summary } = live.snapshot();
  const progress = useEveningOf(summary);
  const pairing = progress ? pairingWith(progress, summary) : undefined;
  const next = progress && !progress.isOver && nextPairing(progress.rounds.flat(), pairing);
  const bestOf = progress?.evening.format === 'series' ? progress.evening.bestOf : undefined;

  function again(): void {
    setStarting(true);
    void rematch(loaded, play.view, bestOf).finally(() => setStarting(false));
  }

  /** Asks first, if this match has a step left that the next one depends on. */
  function leave(go: () => void): void {
    if (warning && !play.sample) sheets.open('rematch', go);
    else go();
  }

  const pending = match.rules.isPending?.(match.state);
  const warning = table.rematchWarning?.(play.view);
  const sheets = useSheets({
    rematch: (onClose, go: () => void) => (
      <Sheet title="Finish this match first?" onClose={onClose}>
        <p class="text-lg">{warning}</p>
        <Button look="primary" large onClick={onClose}>
          Go back and finish it
        </Button>
        {/* Once the phones had moved on, each would finish this match alone, and their entries could count twice. */}
        {!hosted || play.phones?.remoteSeats.length === 0 ? (
          <Button disabled={starting} onClick={go}>
            {next ? 'Go on anyway' : 'Rematch anyway'}
          </Button>
        ) : (
          <p class="text-muted">The phones finish it together before they go on.</p>
        )}
      </Sheet>
    ),
  });
  const headline = verdict(standing);
  const outcomes = sidesIn(standing).map(({ outcome }) => outcome);
  const Icon = outcomes.includes('win') ? Trophy : outcomes.includes('draw') ? Handshake : Flag;
  const look = pending ? 'plain' : 'primary';
  // The buttons wait for the evening, so that Rematch never turns into another under a finger.
  const onward = progress !== undefined && (
    <>
      <div class={`snug -my-1.5 flex flex-wrap gap-2 bg-page py-1.5 ${pending ? '' : PINNED}`}>
        {loaded.onward?.role === 'guest' ? (
          <AskForRematch play={play} look={look} />
        ) : next ? (
          <NextMatch
            progress={progress}
            pairing={next}
            look={look}
            how="replace"
            leave={leave}
            onBegun={hosted?.share}
          />
        ) : progress && !bestOf ? (
          <LinkButton href={eveningRoute(progress.id)} look={look} large class="flex-[9_auto]">
            <Trophy size={20} /> Final standings
          </LinkButton>
        ) : (
          <Button look={look} large class="flex-[9_auto]" disabled={starting} onClick={() => leave(again)}>
            <RotateCcw size={20} /> {play.sample ? 'Play your own' : bestOf ? `New best of ${bestOf}` : 'Rematch'}
          </Button>
        )}
        <LinkButton href="#/" large={!next} class="flex-auto">
          <House size={20} /> Home
        </LinkButton>
      </div>
      {hosted && <AnotherGame play={play} onOpen={() => leave(hosted.openLobby)} />}
      <TakeToAppOffer live={live} />
      {!progress && loaded.onward?.role !== 'guest' && <SeriesOffer live={live} />}
      <ShareButtons summary={summary} />
      {!pending && !play.sample && <BackupReminder />}
    </>
  );
  return (
    <>
      <div class="relative min-h-0 flex-1 overflow-y-auto">
        <div class="page animate-rise items-start pt-3 tablet:wide:max-w-6xl tablet:wide:grid-cols-2">
          <div class="pinned flex flex-col gap-3">
            {progress && <EveningScore progress={progress} summary={summary} />}
            <section class="tile snug relative isolate grid grid-cols-1 gap-3 overflow-hidden rounded-3xl p-3 pt-4">
              <game.Emblem class="absolute -top-6 -right-8 -z-10 size-[200px] opacity-10" />
              <Icon
                size={48}
                strokeWidth={1.5}
                class={`mx-auto animate-pop text-[#ffd76a] ${progress ? '[@media(max-height:48rem)]:hidden' : '[@media(max-height:38rem)]:hidden'}`}
              />
              <p class="text-center text-[min(1.5rem,8vw)] leading-tight font-bold text-balance text-[#ffe6a3] empty:hidden">
                {endingWords(game.id, standing)?.sentence}
              </p>
              <h1
                ref={heading}
                tabIndex={-1}
                class={`mb-1 text-center leading-none font-bold ${headline.length > 18 ? 'text-[min(1.875rem,11vw)]' : 'text-[min(3rem,17vw)]'}`}
              >
                {headline}
              </h1>
              <p class="-mt-2 text-center text-lg leading-tight text-balance text-[#ffe6a3] empty:hidden">
                {table.decidedBy?.(play.view).join(' ') || undefined}
              </p>
              <Ranking standing={standing} game={game} />
            </section>
            {!pending && onward}
          </div>
          <div class="flex flex-col gap-3">
            <table.Outcome play={play} />
            {pending && onward}
          </div>
        </div>
      </div>
      {table.ResultBar ? <table.ResultBar play={play} /> : <PhaseBar reminder="Undo still works" />}
      {sheets.element}
    </>
  );
}
