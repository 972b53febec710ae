import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../games/game';
import { findGame, games } from '../../games/registry';
import { readRegister, type Register } from '../../statistics/register';
import {
  bestScore,
  byPlayer,
  byTag,
  byTeam,
  byVariant,
  countedOnce,
  medianMinutes,
  tallyBy,
} from '../../statistics/statistics';
import { revision } from '../../storage/revisions';
import type { Summary } from '../../storage/rows';
import { matchesFilter } from '../../storage/summaries';
import { LinkButton } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { Card, Page } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { Select } from '../../ui/select';
import { count, numeral } from '../../ui/words';
import { gameFilter, gameOptions, RULEBOOK_GAMES } from '../history/game-filter';
import { bestIn, lengthWords, sideName, tagName } from '../summary-words';
import { PlayerSheet } from './player-sheet';
import { Tallies } from './tallies';

/** How long a game's matches take, and how its Fighters, sides or roles have done. A variant goes by its latest name. */
function GameCard({ game, matches }: { game: Game; matches: readonly Summary[] }): JSX.Element | null {
  const [latest] = matches;
  const best = bestScore(matches, (match) => bestIn(game, match));
  const median = medianMinutes(matches);
  if (median === undefined) return null;
  const { each, together } = game.tagNames;
  const tags = tallyBy(matches, byTag).map((tally) => ({ ...tally, name: tagName(game.id, tally.name) }));
  return (
    <section class="overflow-hidden rounded-3xl bg-surface" style={hue(game.hue)}>
      <div class="tile flex flex-wrap items-center gap-3 p-4">
        <game.Emblem class="size-[48px]" />
        <div class="flex-1">
          <h2 class="text-2xl leading-none font-bold">{latest?.variant ? latest.title : game.title}</h2>
          {count(matches.length, 'match', 'matches')}
        </div>
        <p class="ml-auto text-right">
          <span class="block text-xl leading-none font-bold">{lengthWords(median)}</span> median length
        </p>
      </div>
      <div class="grid grid-cols-1 gap-5 p-4 empty:hidden">
        {best && (
          <p class="text-lg">
            Best score: <b>{numeral(best.score)}</b>, by {sideName(best.side)}
            {!best.match.variant && best.match.title && `, in ${best.match.title}`}
          </p>
        )}
        {latest?.variant && <Tallies title="Players" tallies={tallyBy(matches, byPlayer)} />}
        <Tallies title={each} tallies={tags} />
        {together && <Tallies title={together} tallies={tallyBy(matches, byTeam)} />}
      </div>
    </section>
  );
}

/** Belongs to no game. */
const PLAYERS_HUE = 240;

/** `choice` is the id of a choice of the filter by game, and `title` its name. */
function Figures({
  register,
  choice,
  title,
}: {
  register: Register;
  choice: string;
  title: string | undefined;
}): JSX.Element {
  const { game, variant } = gameFilter(choice);
  const [picked, setPicked] = useState<string>();
  const { people } = register.players;
  const all = useMemo(() => countedOnce(register.matches), [register]);
  const counted = all.filter((match) => matchesFilter(match, { game, variant }));
  const players = tallyBy(counted, byPlayer);
  // Someone with no result yet can still be renamed.
  const idle = game ? [] : people.filter(({ name }) => !players.some((tally) => tally.name === name));
  players.push(...idle.map(({ name }) => ({ name, wins: 0, draws: 0, losses: 0 })));
  const person = people.find(({ name }) => name === picked);
  return (
    <>
      {counted.length === 0 && (
        <Empty icon={<Trophy />}>
          Finish a match{title && ` of ${title}`} to see who wins most, against whom and with what.
          <LinkButton href={game && !variant ? `#/new/${game}` : '#/'} look="primary">
            Start a match
          </LinkButton>
        </Empty>
      )}
      <div class="columns-[21rem_2] *:mb-3 *:break-inside-avoid">
        {players.length > 0 && (
          <Card>
            <h2 class="sr-only">Results</h2>
            <Tallies title="Players" tallies={players} onPick={setPicked} />
            <p class="text-sm text-muted">Tap a player for head to head, or to rename or merge them.</p>
          </Card>
        )}
        {games.flatMap((each) =>
          byVariant(counted.filter((match) => match.game === each.id)).map((matches) => (
            <GameCard key={`${each.id} ${matches[0]?.variant?.id}`} game={each} matches={matches} />
          )),
        )}
      </div>
      <p class="px-4 text-center text-sm text-muted">
        Samples, abandoned and unfinished matches don’t count. A seat with no name counts for nobody until History gives
        it a player.
        {counted.length > 0 &&
          ' Percentages are of matches won. A match’s length leaves out breaks of over three hours.'}
      </p>
      {person && (
        <PlayerSheet person={person} register={register} counted={counted} onClose={() => setPicked(undefined)} />
      )}
    </>
  );
}

export function Statistics(): JSX.Element {
  const [choice, setChoice] = useState('');
  const options = useLoaded(() => gameOptions().catch(() => RULEBOOK_GAMES), [revision.value]) ?? RULEBOOK_GAMES;
  const game = findGame(gameFilter(choice).game ?? '');
  const register = useLoaded(() => readRegister({}).catch(String), [revision.value]);
  return (
    <Page style={hue(game?.hue ?? PLAYERS_HUE)} title="Statistics" wide back="#/history">
      <Select label="Game" none="All games" options={options} value={choice} onChange={setChoice} />
      {typeof register === 'string' ? (
        <Problem>The stored matches can’t be read. {register}</Problem>
      ) : (
        register && (
          <Figures register={register} choice={choice} title={options.find(({ id }) => id === choice)?.name} />
        )
      )}
    </Page>
  );
}
