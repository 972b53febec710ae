import { Search, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { NAME_LIMIT, type Player } from '../../../../machines/kit/events';
import { range } from '../../../../machines/kit/lists';
import { freeName } from '../../../../machines/kit/names';
import type { Players, SeatedMatch } from '../../../players/people';
import { guestId } from '../../../players/profiles';
import { gameOf } from '../../../statistics/plays';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { Toggle } from '../../../ui/toggle';
import { useSheets } from '../../../ui/use-sheets';
import { listed } from '../../../ui/words';
import { PickSheet } from '../../search/pick-sheet';
import { withPlayer, withSeat, type Table, type TableSeat } from './table';

/** How many of the latest matches say who the usual players are, and how many of those get a button. */
export const LATEST = 30;
const OFFERED = 8;

function playersIn({ seats }: SeatedMatch, { byId }: Players): Player[] {
  return seats.flatMap(({ playerId }) => byId.get(playerId) ?? []);
}

/** Those who played most of late, in order of name. */
function usualPlayers(matches: readonly SeatedMatch[], players: Players): Player[] {
  const times = new Map<string, number>();
  for (const match of matches.slice(0, LATEST))
    for (const { id } of playersIn(match, players)) times.set(id, (times.get(id) ?? 0) + 1);
  const most = players.people.toSorted((a, b) => (times.get(b.id) ?? 0) - (times.get(a.id) ?? 0)).slice(0, OFFERED);
  return players.people.filter((person) => most.includes(person));
}

/** The players of this game's latest match, and those of the latest match of all, by their names. */
function lastGroups(matches: readonly SeatedMatch[], players: Players, game: string | undefined): Player[][] {
  const latest = [game && matches.find((match) => gameOf(match) === game), matches[0]];
  const groups = latest.map((match) => (match ? playersIn(match, players) : [])).filter(({ length }) => length > 1);
  const idsOf = (group: Player[]): string => String(group.map(({ id }) => id).toSorted());
  return groups.filter((group, index) => groups.findIndex((other) => idsOf(other) === idsOf(group)) === index);
}

interface SheetProps {
  title: string;
  players: Players;
  table: Table;
  onPick: (player: Pick<TableSeat, 'id' | 'name'>) => void;
  onClose: () => void;
}

export function PlayerSheet({ title, players, table, onPick, onClose }: SheetProps): JSX.Element {
  const options = useMemo(() => players.people.map(({ id, name }) => ({ id, title: name })), [players]);

  function addGuest(): void {
    const taken = table.seats.map(({ name }) => name);
    onClose();
    onPick({ id: guestId(), name: freeName('Guest', taken) });
  }

  return (
    <PickSheet
      title={title}
      label="Search or name a player"
      options={options}
      onPick={({ id, title: name }) => onPick({ id, name })}
      adding={{ limit: NAME_LIMIT, onAdd: (name) => onPick({ name }) }}
      onClose={onClose}
    >
      <Button look="tinted" onClick={addGuest}>
        A guest, who counts for nobody
      </Button>
    </PickSheet>
  );
}

interface TableProps {
  table: Table;
  onChange: (table: Table) => void;
}

function Teams({ table, onChange }: TableProps): JSX.Element {
  const present = [...table.seats.entries()].filter(([, { out }]) => !out);
  // There is always one more team to choose, until each player could have their own.
  const last = Math.max(1, ...present.map(([, { team }]) => team));
  const teams = range(0, last + 2 < present.length ? last + 1 : last);
  return (
    <ul class="stack gap-1.5">
      {present.map(([index, { name, team }]) => (
        <li key={index} class="flex flex-wrap items-center justify-between gap-x-2">
          <bdi class="min-w-0 text-lg font-bold wrap-anywhere">{name}</bdi>
          <Choice
            label={`${name}’s team`}
            hideLabel
            options={teams.map((value) => ({ value, label: value + 1 }))}
            value={team}
            onChange={(value) => onChange(withSeat(table, index, { team: value }))}
          />
        </li>
      ))}
    </ul>
  );
}

interface Props extends TableProps {
  matches: readonly SeatedMatch[];
  players: Players;
  /** The id of the game that is chosen. */
  game: string | undefined;
}

export function PlayersCard({ matches, players, game, table, onChange }: Props): JSX.Element {
  // They are worked out once, so that no button moves under a finger.
  const [usual] = useState(() => usualPlayers(matches, players));
  const groups = useMemo(() => lastGroups(matches, players, game), [matches, players, game]);
  const sheets = useSheets(
    {
      player: (onClose) => (
        <PlayerSheet
          title="Who else played?"
          players={players}
          table={table}
          onPick={(player) => onChange(withPlayer(table, player))}
          onClose={onClose}
        />
      ),
    },
    ['player'],
  );
  const seatOf = ({ id }: Player): number => table.seats.findIndex((seat) => seat.id === id);
  const present = table.seats.filter(({ out }) => !out);
  const isSeated = (group: Player[]): boolean =>
    group.length === present.length && group.every(({ id }) => present.some((seat) => seat.id === id));

  function seatOnly(group: Player[]): void {
    onChange(group.reduce(withPlayer, { ...table, seats: table.seats.map((seat) => ({ ...seat, out: true })) }));
  }

  function chip(name: string, index: number, key: string | number, player?: Player): JSX.Element {
    const switchTo = (isIn: boolean): Table =>
      index < 0 && player ? withPlayer(table, player) : withSeat(table, index, { out: !isIn });
    const checked = index >= 0 && !table.seats[index]?.out;
    return <Chip key={key} label={name} checked={checked} onChange={(isIn) => onChange(switchTo(isIn))} />;
  }

  return (
    <Card title="Players">
      {groups.map((group, index) => (
        <Button
          key={index}
          look={isSeated(group) ? 'primary' : 'tinted'}
          aria-pressed={isSeated(group)}
          class="py-1.5"
          onClick={() => seatOnly(isSeated(group) ? [] : group)}
        >
          <Users size={20} /> <span class="min-w-0 wrap-anywhere">{listed(group.map(({ name }) => name))}</span>
        </Button>
      ))}
      <div class="chips wrap-anywhere">
        {usual.map((player) => chip(player.name, seatOf(player), player.id, player))}
        {table.seats.map(
          ({ name }, index) => !usual.some((each) => seatOf(each) === index) && chip(name, index, index),
        )}
        <Button look="tinted" class="flex-auto" onClick={() => sheets.open('player')}>
          <Search size={18} /> {usual.length + table.seats.length > 0 ? 'Someone else' : 'Add a player'}
        </Button>
      </div>
      {table.scoring !== 'together' && (present.length > 2 || table.hasTeams) && (
        <>
          <Toggle
            label="In teams"
            hint={table.hasTeams ? 'Team-mates have the same number.' : undefined}
            checked={table.hasTeams}
            onChange={(hasTeams) => onChange({ ...table, hasTeams, first: undefined })}
          />
          {table.hasTeams && <Teams table={table} onChange={onChange} />}
        </>
      )}
      {sheets.element}
    </Card>
  );
}
