import { signal } from '@preact/signals';
import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Status } from '../../../machines/kit/standing';
import { games, openGame } from '../../games/registry';
import type { ListFilter } from '../../match/lists';
import { knownPlayers } from '../../players/people';
import { revision } from '../../storage/revisions';
import { readAllSummaries } from '../../storage/summaries';
import { Button, LinkButton } from '../../ui/button';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { afterPaint, useLoaded } from '../../ui/loading';
import { MatchRow } from '../match-row';
import { variantsIn } from '../search/shortcuts';
import { CsvButton } from '../share/csv';
import { MatchList, PAGE } from './match-list';

const ANY = { game: '', player: '', status: '', shown: PAGE };
const STATUSES = Status.options.map((id) => ({ id, name: id.replace(/./, (first) => first.toUpperCase()) }));

// These outlive the screen, so that coming back from a match finds the list as it was left.
const chosen = signal(ANY);
let opened: string | undefined;

function returnTo(row: HTMLElement | null): void {
  if (!row) return;
  opened = undefined;
  row.scrollIntoView({ block: 'center' });
}

/** Each variant that has a match, as `<game>/<variant>`. This reads every summary, so it waits for the first frame. */
async function playedVariants(): Promise<PickerProps['options']> {
  await new Promise<void>(afterPaint);
  const played = variantsIn(await readAllSummaries({ game: openGame.id }).catch(() => []));
  return played
    .map(({ id, title }) => ({ id: `${openGame.id}/${id}`, name: title }))
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

interface PickerProps {
  by: 'game' | 'player' | 'status';
  value: string | undefined;
  options: readonly { readonly id: string; readonly name: string }[];
}

function Picker({ by, value, options }: PickerProps): JSX.Element {
  return (
    <Select
      label={`Filter by ${by}`}
      // “Any game” is the name of one of home's cards.
      none={by === 'game' ? 'All games' : `Any ${by}`}
      class="flex-auto"
      options={options}
      value={value}
      onChange={(id) => (chosen.value = { ...chosen.value, [by]: id, shown: PAGE })}
    />
  );
}

export function History(): JSX.Element {
  const people = useLoaded(knownPlayers, [revision.value]);
  const variants = useLoaded(playedVariants, [revision.value]) ?? [];
  const { game, player, status, shown } = chosen.value;
  const [, gameId, variant] = /^([^/]*)\/?(.*)$/s.exec(game) ?? [];
  const rulebook = games.flatMap(({ id, title }) => (id === openGame.id ? [] : { id, name: title }));
  const person = people?.find(({ ids }) => ids.includes(player));
  const filter: ListFilter = {
    game: gameId,
    variant,
    player: person?.id,
    status: Status.options.find((each) => each === status),
  };
  const empty =
    game || person || status ? (
      <>
        No match fits these filters.
        <Button onClick={() => (chosen.value = ANY)}>Show all matches</Button>
      </>
    ) : (
      'Matches appear here as you play them.'
    );

  return (
    <Page title="History" wide actions={<LinkButton href="#/deleted">Deleted</LinkButton>}>
      <div class="split gap-x-2">
        <div class="flex flex-wrap gap-2">
          <LinkButton href="#/statistics" look="tinted" class="flex-1">
            <Trophy size={20} /> Statistics
          </LinkButton>
          <CsvButton filter={filter} />
        </div>
        {people && (
          <div class="flex flex-wrap gap-1.5 *:nth-2:w-26">
            <Picker by="game" value={game} options={[...rulebook, ...variants]} />
            <Picker by="player" value={person?.id} options={people} />
            <Picker by="status" value={status} options={STATUSES} />
          </div>
        )}
      </div>
      {people && (
        <MatchList
          filter={filter}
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
