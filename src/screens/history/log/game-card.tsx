import { Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PAST_LIMITS, type PastGame } from '../../../../machines/kit/past-play';
import { sidesOf } from '../../../../machines/kit/standing';
import type { Listed } from '../../../games/game';
import { findGame, games, openGame } from '../../../games/registry';
import type { SeatedMatch } from '../../../players/people';
import { gameFinder } from '../../../plays/games';
import { Button } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import { Card } from '../../../ui/page';
import { useSheets } from '../../../ui/use-sheets';
import { byTitle } from '../../search/matching';
import { PickSheet, type Pickable } from '../../search/pick-sheet';
import { bestIn } from '../../summary-words';
import { playedGames, type PlayedGame } from '../played-games';
import type { Table } from './table';

/** How a game is usually won. */
export type Usual = Pick<Table, 'scoring' | 'hasTeams'>;

interface Option extends Pickable {
  readonly game: PastGame;
  readonly usual: Usual;
}

/** How many of the latest games get a button. */
const OFFERED = 5;

export function idOf({ id, variant }: PastGame): string {
  return variant ? `${id}/${variant}` : id;
}

function ofRulebook({ id, title, wonOnScore }: (typeof games)[number]): Option {
  const best = wonOnScore ? 'highest' : null;
  return { id, title, game: { id, title, best }, usual: { scoring: best ?? 'places', hasTeams: false } };
}

function ofListed({ id, title, note, wins, hasTeams }: Listed): Option {
  const best = wins === 'last-standing' ? null : wins === 'lowest' ? wins : 'highest';
  const game: PastGame = { id: openGame.id, variant: id, title, best };
  const scoring = wins === 'last-standing' ? 'places' : wins;
  return { id: idOf(game), title, note: () => note, game, usual: { scoring, hasTeams } };
}

/** A game that has rules or a sheet here goes by those. Any other goes by its latest play. */
function ofPlayed({ latest, ...played }: PlayedGame, known: Option | undefined): Option {
  const bggId = latest.past?.bggId;
  if (known) return { ...known, ...played, title: known.title, game: { ...known.game, ...(bggId && { bggId }) } };
  const best = bestIn(findGame(latest.game), latest);
  const [sides, seats] = [sidesOf(latest.seats).length, latest.seats.length];
  const variant = latest.variant?.id;
  return {
    ...played,
    game: { id: latest.game, title: played.title, best, ...(variant && { variant }), ...(bggId && { bggId }) },
    usual: {
      scoring: sides === 1 && seats > 1 ? 'together' : (best ?? 'places'),
      hasTeams: sides > 1 && sides < seats,
    },
  };
}

/** The games that were played, the latest first, and then the others that this phone has. */
function optionsOf(matches: readonly SeatedMatch[], listed: readonly Listed[]): Option[] {
  const own = listed.filter(({ group }) => group !== 'quick').toSorted(byTitle);
  const all = [...games.filter((game) => game !== openGame).map(ofRulebook), ...own.map(ofListed)];
  const unplayed = new Map(all.map((option) => [option.id, option]));
  const played = playedGames(matches).map((game) => ofPlayed(game, unplayed.get(game.id)));
  for (const { id } of played) unplayed.delete(id);
  return [...played, ...unplayed.values()];
}

interface Props {
  /** Latest first. */
  matches: readonly SeatedMatch[];
  listed: readonly Listed[];
  game: PastGame | undefined;
  onPick: (game: PastGame, usual?: Usual) => void;
}

export function GameCard({ matches, listed, game, onPick }: Props): JSX.Element {
  const options = useMemo(() => optionsOf(matches, listed), [matches, listed]);
  const chosen = game && idOf(game);

  /** A typed name may still be one of the games, such as its full title. */
  async function add(title: string): Promise<void> {
    const found = (await gameFinder())({ title, best: null });
    const known = options.find(({ id }) => id === idOf(found));
    onPick(known?.game ?? found, known?.usual);
  }

  const failed = (error: unknown): void => notify(`The game can’t be added just now. ${String(error)}`);
  const sheets = useSheets(
    {
      games: (onClose) => (
        <PickSheet
          title="Which game?"
          label="Search or name a game"
          options={options}
          chosen={chosen}
          onPick={(option) => onPick(option.game, option.usual)}
          adding={{ limit: PAST_LIMITS.title, onAdd: (title) => void add(title).catch(failed) }}
          onClose={onClose}
        />
      ),
    },
    ['games'],
  );
  const offered = options.slice(0, OFFERED);
  return (
    <Card title="Game">
      <div class="chips *:max-w-full *:flex-auto">
        {game && !offered.some(({ id }) => id === chosen) && (
          <Button look="primary" aria-pressed class="py-1" onClick={() => sheets.open('games')}>
            <bdi class="min-w-0 wrap-anywhere">{game.title}</bdi>
          </Button>
        )}
        {offered.map((option) => (
          <Button
            key={option.id}
            look={option.id === chosen ? 'primary' : 'plain'}
            aria-pressed={option.id === chosen}
            onClick={() => option.id !== chosen && onPick(option.game, option.usual)}
          >
            <bdi class="truncate">{option.title}</bdi>
          </Button>
        ))}
        <Button look="tinted" onClick={() => sheets.open('games')}>
          <Search size={18} /> Another game
        </Button>
      </div>
      {sheets.element}
    </Card>
  );
}
