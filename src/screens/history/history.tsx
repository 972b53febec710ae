import { signal } from '@preact/signals';
import { ChevronDown, NotebookPen, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Status } from '../../../machines/kit/standing';
import { Button, LinkButton } from '../../ui/button';
import { afterPaint } from '../../ui/loading';
import { EVENINGS, LOG_PLAY } from '../../ui/navigation';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { leaveField } from '../../ui/typing';
import { useSheets } from '../../ui/use-sheets';
import { MatchRow } from '../match-row';
import { SearchBox } from '../search/field';
import { PickSheet } from '../search/pick-sheet';
import { CsvButton } from '../share/csv';
import { amountOf } from '../statistics/words';
import { countAhead } from '../statistics/counted';
import { findMatches, type Wanted } from './finding';
import { MatchList, PAGE } from './match-list';
import { playedGames } from './played-games';
import { useMatches, type Matches } from './use-matches';

const ANY = { query: '', game: '', player: '', status: '', shown: PAGE };
const STATUSES = Status.options.map((id) => ({ id, name: id.replace(/./, (first) => first.toUpperCase()) }));

// These outlive the screen, so that coming back from a match finds the list as it was left.
const chosen = signal(ANY);
let opened: string | undefined;

function choose(wanted: Partial<Wanted>): void {
  chosen.value = { ...chosen.value, ...wanted, shown: PAGE };
}

function returnTo(row: HTMLElement | null): void {
  if (!row) return;
  opened = undefined;
  row.scrollIntoView({ block: 'center' });
}

function GameFilter({ all, game }: { all: Matches; game: string }): JSX.Element {
  const sheets = useSheets({
    games: (onClose) => (
      <PickSheet
        title="Filter by game"
        label="Search your games"
        options={playedGames(all.matches)}
        chosen={game}
        onPick={({ id }) => choose({ game: id })}
        onClose={onClose}
      >
        <Button
          look={game ? 'plain' : 'primary'}
          onClick={() => {
            choose({ game: '' });
            onClose();
          }}
        >
          All games
        </Button>
      </PickSheet>
    ),
  });
  // “Any game” is the name of one of home's cards.
  const title = game ? (playedGames(all.matches).find(({ id }) => id === game)?.title ?? 'One game') : 'All games';
  return (
    <>
      <Button
        look={game ? 'primary' : 'plain'}
        aria-label={`Filter by game: ${title}`}
        class="flex-[1_6rem] justify-between! gap-0! pr-1! pl-2.5! text-base!"
        onClick={() => sheets.open('games')}
      >
        <bdi class="w-0 flex-1 truncate text-left">{title}</bdi> <ChevronDown size={16} strokeWidth={3} />
      </Button>
      {sheets.element}
    </>
  );
}

export function History(): JSX.Element {
  const { query, game, status, shown } = chosen.value;
  const all = useMatches(shown + 1);
  useEffect(() => {
    if (all && !all.isPartial) afterPaint(() => countAhead(all.matches, all.players.people));
  }, [all]);
  // The player may since have been merged into another.
  const player = all?.players.byId.get(chosen.value.player)?.id ?? '';
  const wanted = { query, game, player, status };
  const isNarrowed = Boolean(query.trim() || game || player || status);
  const found = useMemo(
    () => (all && !(all.isPartial && isNarrowed) ? findMatches(all.matches, wanted) : undefined),
    [all, query, game, player, status],
  );
  const empty = isNarrowed ? (
    <>
      No match fits {query.trim() ? 'this search' : 'these filters'}.
      <Button onClick={() => (chosen.value = ANY)}>Show all matches</Button>
    </>
  ) : (
    'Matches appear here as you play them.'
  );

  return (
    <Page
      title="History"
      wide
      actions={
        <>
          <LinkButton href={EVENINGS} class="px-2! text-base!">
            Evenings
          </LinkButton>
          <LinkButton href="#/deleted" class="px-2! text-base!">
            Deleted
          </LinkButton>
        </>
      }
    >
      <div class="split gap-2">
        <div class="flex flex-wrap gap-2 *:flex-auto">
          <LinkButton href="#/statistics" look="tinted">
            <Trophy size={20} /> Statistics
          </LinkButton>
          <LinkButton href={LOG_PLAY} look="tinted">
            <NotebookPen size={20} /> Log a past play
          </LinkButton>
        </div>
        <SearchBox
          label="Search History"
          placeholder="Game, player, place, note or year"
          value={query}
          onInput={(text) => choose({ query: text })}
          onSubmit={leaveField}
        />
        {all && (
          <>
            <div class="flex flex-wrap gap-1.5">
              <GameFilter all={all} game={game} />
              <Select
                label="Filter by player"
                none="Any player"
                class="w-26 flex-auto"
                options={all.players.people}
                value={player}
                onChange={(id) => choose({ player: id })}
              />
              <Select
                label="Filter by status"
                none="Any status"
                class="flex-auto"
                options={STATUSES}
                value={status}
                onChange={(id) => choose({ status: id })}
              />
            </div>
            <div class="flex flex-wrap items-center justify-between gap-2">
              <p role="status" class="px-1 text-muted">
                {found && !all.isPartial && amountOf(found.length, 'match', 'matches')}
              </p>
              <CsvButton narrow={(matches) => findMatches(matches, wanted)} />
            </div>
          </>
        )}
      </div>
      {all && (
        <MatchList
          found={found}
          unreadable={all.unreadable}
          shown={shown}
          onMore={(more) => (chosen.value = { ...chosen.value, shown: more })}
          empty={empty}
          row={(summary) => (
            <li
              key={summary.id}
              class="flex"
              ref={summary.id === opened ? returnTo : null}
              onClick={() => (opened = summary.id)}
            >
              <MatchRow summary={summary} to="history" />
            </li>
          )}
        />
      )}
    </Page>
  );
}
