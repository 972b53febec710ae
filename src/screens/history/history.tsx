import { signal } from '@preact/signals';
import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Status } from '../../../machines/kit/standing';
import type { ListFilter } from '../../match/lists';
import { knownPlayers } from '../../players/people';
import { revision } from '../../storage/revisions';
import { Button, LinkButton } from '../../ui/button';
import { EVENINGS } from '../../ui/navigation';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { useLoaded } from '../../ui/loading';
import { MatchRow } from '../match-row';
import { CsvButton } from '../share/csv';
import { gameFilter, gameOptions, RULEBOOK_GAMES } from './game-filter';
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
  const played = useLoaded(gameOptions, [revision.value]) ?? RULEBOOK_GAMES;
  const { game, player, status, shown } = chosen.value;
  const person = people?.find(({ ids }) => ids.includes(player));
  const filter: ListFilter = {
    ...gameFilter(game),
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
    <Page
      title="History"
      wide
      actions={
        <>
          <LinkButton href={EVENINGS}>Evenings</LinkButton>
          <LinkButton href="#/deleted">Deleted</LinkButton>
        </>
      }
    >
      <div class="split gap-x-2">
        <div class="flex flex-wrap gap-2">
          <LinkButton href="#/statistics" look="tinted" class="flex-1">
            <Trophy size={20} /> Statistics
          </LinkButton>
          <CsvButton filter={filter} />
        </div>
        {people && (
          <div class="flex flex-wrap gap-1.5 *:nth-2:w-26">
            <Picker by="game" value={game} options={played} />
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
