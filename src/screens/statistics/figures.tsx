import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../games/game';
import type { SeatedMatch } from '../../players/people';
import type { Span } from '../../statistics/periods';
import type { Group } from '../../statistics/plays';
import type { Register } from '../../statistics/register';
import type { Selection } from '../../statistics/selection';
import { byTag, byTeam, tagGrid, tallyBy, type Tally } from '../../statistics/statistics';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { hue } from '../../ui/hue';
import { Card } from '../../ui/page';
import { gameName, tagName } from '../summary-words';
import { figuresOf } from './counted';
import { Grid } from './grid';
import { Overview } from './overview';
import { PlayerResults, PlayerSheet, RENAME } from './player';
import { Players } from './players';
import { Ranking, Tallies } from './ranking';
import { ScoreCards } from './scores';
import { amountOf, timeWords } from './words';

interface GroupsProps {
  title: string;
  groups: readonly Group[];
  nameOf: (latest: Summary) => string;
  onPick: (id: string) => void;
}

function MostPlayed({ title, groups, nameOf, onPick }: GroupsProps): JSX.Element {
  const top = groups[0]?.plays ?? 1;
  return (
    <Card title={title}>
      <Ranking
        items={groups}
        onPick={onPick}
        row={({ id, latest, plays, minutes, timed }) => ({
          id,
          name: nameOf(latest),
          figure: amountOf(plays, 'play'),
          detail:
            timed > 0
              ? `${timeWords(minutes, timed)}${timed < plays ? ` in ${amountOf(timed, 'timed play')}` : ''}`
              : '',
          bar: { share: plays / top },
        })}
      />
    </Card>
  );
}

interface TagProps {
  game: Game;
  matches: readonly Summary[];
  /** With a player's id, only what they played as counts. */
  player: string;
}

/** How a game's Fighters, corporations or roles have done. */
function TagCards({ game, matches, player }: TagProps): JSX.Element {
  const { each, together, versus } = game.tagNames;
  return useMemo(() => {
    const nameOf = (tag: string): string => tagName(game.id, tag);
    const card = (title: string, tallies: readonly Tally[]): JSX.Element | false =>
      tallies.length > 0 && (
        <Card>
          <Tallies title={title} tallies={tallies} nameOf={nameOf} />
        </Card>
      );
    const tags = tallyBy(matches, byTag, player);
    return (
      <>
        {card(each, tags)}
        {versus && (
          <Grid
            title={versus}
            grid={tagGrid(matches, player)}
            tags={player ? tallyBy(matches, byTag) : tags}
            nameOf={nameOf}
          />
        )}
        {together && card(together, tallyBy(matches, byTeam, player))}
      </>
    );
  }, [matches]);
}

interface Props {
  register: Register;
  selection: Selection;
  span: Span;
  /** Those that the selection leaves, latest first. */
  matches: readonly SeatedMatch[];
  onChange: (change: Partial<Selection>, how?: 'replace') => void;
}

export function Figures({ register, selection, span, matches, onChange }: Props): JSX.Element {
  const { games, only, game, places, scores, players } = figuresOf(matches, selection, register.players.people);
  const [picked, setPicked] = useState('');
  const [person, player] = [register.players.byId.get(picked), players.find(({ id }) => id === picked)];
  const subject = selection.player ? players[0] : undefined;
  const title = only ? gameName(only) : 'All games';
  return (
    <div class="stack" style={game && hue(game.hue)}>
      {matches.length > 0 && (
        <Overview
          title={title}
          game={game}
          matches={matches}
          games={games.length}
          span={selection.period.kind === 'night' ? undefined : span}
        />
      )}
      <div class="card-columns">
        {subject ? (
          <Card>
            <h2 class="text-2xl leading-none font-bold">
              <bdi>{subject.name}</bdi>
            </h2>
            <PlayerResults player={subject} matches={matches} />
            <Button onClick={() => setPicked(subject.id)}>{RENAME}</Button>
          </Card>
        ) : (
          players.length > 0 && (
            <Players
              players={players}
              best={scores?.best}
              order={selection.order}
              onOrder={(order) => onChange({ order }, 'replace')}
              onPick={setPicked}
            />
          )
        )}
        {games.length > 1 && (
          <MostPlayed title="Most played" groups={games} nameOf={gameName} onPick={(id) => onChange({ game: id })} />
        )}
        {scores && <ScoreCards scores={scores} />}
        {game && <TagCards game={game} matches={matches} player={selection.player} />}
        {places.length > 0 && (
          <MostPlayed
            title="Places"
            groups={places}
            nameOf={({ place = '' }) => place}
            onPick={(place) => onChange({ place })}
          />
        )}
      </div>
      {person && player && (
        <PlayerSheet
          person={person}
          player={player}
          register={register}
          matches={matches}
          onOnly={subject ? undefined : () => onChange({ player: picked })}
          onClose={() => setPicked('')}
        />
      )}
    </div>
  );
}
