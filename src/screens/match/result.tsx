import { Flag, Handshake, House, RotateCcw, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Start } from '../../../machines/kit/events';
import type { Standing } from '../../../machines/kit/standing';
import type { Play } from '../../games/game';
import { knownPlayers } from '../../match/players';
import { stepsOf } from '../../match/timeline';
import { Button, LinkButton } from '../../ui/button';
import { navigate } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { PhaseBar } from '../../ui/phase-bar';
import { SeatMark } from '../../ui/seat-mark';
import { begin } from '../begin';
import { ShareButtons } from '../share/share-buttons';
import { verdict } from '../summary-words';
import type { Sitting } from './sitting';

/** A thumb still tapping through the last Turn must not land on Rematch, or on a link out of the app. */
const SETTLE_TIME = 500;

/** A rematch seats the players under their present names. */
async function reseated(start: Start): Promise<Start> {
  const people = await knownPlayers();
  const players = start.players.map(({ id, name }) => ({
    id,
    name: people.find(({ ids }) => ids.includes(id))?.name ?? name,
  }));
  return { ...start, players };
}

async function rematch({ kept, game }: Sitting): Promise<void> {
  const start = stepsOf(kept.match.timeline.peek())[0]?.event;
  // A sample's players and numbers are made up, so it leads to setup.
  const commands = !kept.sample && v.is(Start, start) && (await (await game.lobby()).rematch(await reseated(start)));
  if (!commands) return navigate(`#/new/${game.id}`);
  const refusal = await begin(game, commands);
  if (refusal) notify(refusal);
}

function Ranking({ standing, scoreName }: { standing: Standing; scoreName: string }): JSX.Element {
  const seats = standing.seats
    .map((seat, index) => ({ ...seat, index }))
    .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  return (
    <ol class="grid grid-cols-1 gap-1.5 low:grid-cols-2">
      {seats.map(({ name, tags, score, rank, index }) => (
        <li
          key={index}
          class={`flex flex-wrap items-center gap-x-3 rounded-2xl px-3 py-2 ${rank === 1 ? 'bg-black/35' : 'bg-black/15'}`}
        >
          {rank && <span class="text-2xl font-bold">{rank}</span>}
          <div class="min-w-0 flex-1 basis-20">
            <p class="flex items-center gap-1.5 text-xl leading-tight font-bold">
              <SeatMark seat={index} /> <span class="min-w-0">{name}</span>
            </p>
            <p class="leading-tight">{tags.join(' & ')}</p>
          </div>
          <p class="ml-auto text-right text-sm leading-none">
            <span class="block text-4xl leading-none font-bold">{score}</span> {scoreName}
          </p>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  sitting: Sitting;
  play: Play;
  standing: Standing;
}

export function ResultScreen({ sitting, play, standing }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    heading.current?.focus();
    const timer = setTimeout(() => setReady(true), SETTLE_TIME);
    return () => clearTimeout(timer);
  }, []);

  function again(): void {
    setReady(false);
    void rematch(sitting).finally(() => setTimeout(() => setReady(true), SETTLE_TIME));
  }

  const { game, table } = sitting;
  const looseEnds = table.hasLooseEnds?.(play.view);
  const headline = verdict(standing);
  const leaders = standing.seats.filter(({ rank }) => rank === 1).length;
  const Icon = leaders === 0 ? Flag : leaders === 1 ? Trophy : Handshake;
  const onward = (
    <>
      <div class="flex flex-wrap gap-2">
        <Button look={looseEnds ? 'plain' : 'primary'} large class="flex-1" disabled={!ready} onClick={again}>
          <RotateCcw size={20} /> {play.sample ? 'Play your own' : 'Rematch'}
        </Button>
        <LinkButton href="#/" large>
          <House size={20} /> Home
        </LinkButton>
      </div>
      <div inert={!ready}>
        <ShareButtons summary={sitting.kept.snapshot().summary} />
      </div>
    </>
  );
  return (
    <>
      <div class="mx-auto grid w-full max-w-2xl flex-1 animate-rise grid-cols-1 content-start gap-3 p-3">
        <section class="tile relative isolate grid grid-cols-1 gap-3 overflow-hidden rounded-3xl p-3 pt-4">
          <game.Emblem class="absolute -top-6 -right-8 -z-10 size-[200px] opacity-10" />
          <Icon size={48} strokeWidth={1.5} class="mx-auto animate-pop text-[#ffd76a] low:hidden" />
          <h1
            ref={heading}
            tabIndex={-1}
            class={`mb-1 text-center leading-none font-bold ${headline.length > 18 ? 'text-3xl' : 'text-5xl'}`}
          >
            {headline}
          </h1>
          <Ranking standing={standing} scoreName={game.scoreName} />
        </section>
        {!looseEnds && onward}
        <table.Outcome play={play} />
        {looseEnds && onward}
      </div>
      <PhaseBar reminder="Undo still works" />
    </>
  );
}
