import { useContext } from 'preact/hooks';
import * as v from 'valibot';
import { at, update } from '../../../../machines/kit/lists';
import { cleanName, sameName } from '../../../../machines/kit/names';
import { GAME_ID, rosterOf, SEATS, Start, type Command, type Gang, type Roster } from '../../../../machines/the-raid';
import { knownPlayers, type Person } from '../../../players/people';
import { useLoaded } from '../../../ui/loading';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import { GivenEntrants, type Entrants } from '../../entrants';
import { usePlayerNames } from '../../player-names';
import { savedGangs } from '../library/saved-gangs';
import { oneOffGang, playerOf, startCommand } from './start';

export const DEFAULT_NAMES = ['Rust Gang', 'Sump Gang'];

/** What has been entered for one seat: a one-off gang's name and size, and a saved gang's id. */
const SeatFields = v.object({ name: v.string(), size: v.number(), gangId: v.optional(v.string()) });
type SeatFields = v.InferOutput<typeof SeatFields>;

const Fields = v.object({
  campaign: v.boolean(),
  /** Whether it is a free battle, and the name typed for one. */
  free: v.optional(v.boolean()),
  scenario: v.optional(v.string()),
  seats: v.pipe(v.array(SeatFields), v.length(2)),
  /** The names typed for saved gangs' players, by the gang's id, so that each goes wherever its gang is seated. */
  players: v.record(v.string(), v.string()),
});

type Fields = v.InferOutput<typeof Fields>;

const BLANK: Fields = {
  campaign: false,
  seats: SEATS.map(() => ({ name: '', size: 8 })),
  players: {},
};

export interface Side extends SeatFields {
  /** Undefined in a one-off battle, and while there are too few saved gangs. */
  readonly saved: Gang | undefined;
  readonly roster: Roster | undefined;
  readonly player: string;
}

export interface Sides {
  readonly campaign: boolean;
  readonly free: boolean;
  readonly scenario: string;
  readonly sides: readonly Side[];
  readonly gangs: readonly Gang[];
  readonly knownNames: readonly string[];
  readonly entrants: Entrants | undefined;
  readonly setKind: (part: { campaign?: boolean; free?: boolean; scenario?: string }) => void;
  readonly change: (seat: number, part: Partial<SeatFields>) => void;
  readonly typePlayer: (seat: number, name: string) => void;
  /** Picking the other seat's player swaps the two. */
  readonly pickPlayer: (seat: number, name: string) => void;
  /** Picking the other seat's gang swaps the two. */
  readonly pick: (seat: number, gangId: string) => void;
  /** The gangs now remember their players, so the typed names go. The rest is offered again next time. */
  readonly finish: () => void;
}

/** Each seat's saved gang: the one picked, or else the first that is free. */
function lineUp(seats: readonly SeatFields[], gangs: readonly Gang[]): (Gang | undefined)[] {
  const picked = seats.map(({ gangId }) => gangId);
  // Two entrants may each have last played the same gang.
  const ids = picked.map((id, seat) => (picked.indexOf(id) === seat ? id : undefined));
  const free = gangs.filter(({ id }) => !ids.includes(id));
  return ids.map((id) => gangs.find((gang) => gang.id === id) ?? free.shift());
}

/** The kind of battle that the evening last had, and each entrant's gang: that of their last battle, or one that is theirs. */
function fieldsFor(entrants: Entrants, gangs: readonly Gang[], people: readonly Person[]): Fields {
  const latest = v.is(Start, entrants.latest) ? entrants.latest : undefined;
  const seats = entrants.players.map(({ id }, seat): SeatFields => {
    const before = entrants.before[seat];
    const last = before && v.is(Start, before.start) ? before.start.gangs[before.seat] : undefined;
    const ids = people.find((person) => person.ids.includes(id))?.ids ?? [];
    const saved = gangs.find((gang) => gang.id === last?.id);
    const gangId = (saved ?? gangs.find(({ playerId = '' }) => ids.includes(playerId)))?.id;
    return last && !saved
      ? { name: last.name, size: last.fighters.length, gangId }
      : { ...at(BLANK.seats, seat), gangId };
  });
  // Two entrants may each have last played a one-off gang of one name.
  const [first, second] = oneOffGangs(seats);
  const isClash = sameName(first.name, second.name);
  return {
    campaign: latest?.campaign ?? seats.every(({ gangId }) => gangId),
    free: latest?.scenario !== undefined,
    scenario: latest?.scenario,
    seats: isClash ? seats.map((each) => ({ ...each, name: '' })) : seats,
    players: {},
  };
}

/** The gangs of a one-off battle. */
function oneOffGangs(seats: readonly SeatFields[]): [Roster, Roster] {
  const names = seats.map(({ name }, seat) => cleanName(name) || at(DEFAULT_NAMES, seat));
  const gangIn = (seat: number): Roster => oneOffGang(seat, at(names, seat), at(seats, seat).size, at(names, 1 - seat));
  return [gangIn(0), gangIn(1)];
}

/** An evening's first battle goes through setup, and so does a campaign battle unless each entrant has a gang of their own. */
export async function startFor(entrants: Entrants): Promise<Command[] | undefined> {
  if (!entrants.latest) return undefined;
  const [gangs, people] = await Promise.all([savedGangs.all(), knownPlayers()]);
  const { campaign, scenario, seats } = fieldsFor(entrants, [...gangs.values()], people);
  const players = [...entrants.players];
  if (!campaign) return [await startCommand(players, oneOffGangs(seats), false, scenario)];
  const [first, second] = seats.map(({ gangId = '' }) => gangs.get(gangId));
  if (!first || !second || first === second) return undefined;
  return [await startCommand(players, [rosterOf(first), rosterOf(second)], true, scenario)];
}

/** The setup's saved form, read against the saved gangs and players. Undefined until those have been read. */
export function useSides(): Sides | undefined {
  const entrants = useContext(GivenEntrants);
  const form = useForm(entrants?.key ?? GAME_ID, 'setup', Fields);
  const gangs = useByName(savedGangs);
  const people = useLoaded(knownPlayers, []);
  const names = usePlayerNames(GAME_ID);
  if (!gangs || !people || !names.ready) return undefined;

  const fields = form.value ?? (entrants ? fieldsFor(entrants, gangs, people) : BLANK);
  const { campaign, free = false, scenario = '', seats, players } = fields;
  const saved = campaign ? lineUp(seats, gangs) : [];
  const seated = (ids: readonly (string | undefined)[]): SeatFields[] =>
    seats.map((each, seat) => ({ ...each, gangId: ids[seat] ?? each.gangId }));
  const ids = SEATS.map((seat) => saved[seat]?.id);
  const playerFor = (gang: Gang | undefined): string =>
    (gang && players[gang.id]) ?? playerOf(gang, people)?.name ?? '';

  return {
    campaign,
    free,
    scenario,
    gangs,
    knownNames: names.known,
    entrants,
    sides: seats.map((each, seat) => {
      const gang = saved[seat];
      const player = entrants?.players[seat]?.name ?? playerFor(gang);
      if (campaign) return { ...each, saved: gang, roster: gang && rosterOf(gang), player };
      const roster = at(oneOffGangs(seats), seat);
      return { ...each, saved: undefined, roster, player: names.typed(seat) };
    }),
    setKind: (part) => form.set({ ...fields, ...part }),
    change: (seat, part) => form.set({ ...fields, seats: update(seats, seat, (each) => ({ ...each, ...part })) }),
    typePlayer(seat, name) {
      const id = ids[seat];
      if (id) form.set({ ...fields, players: { ...players, [id]: name } });
      else names.type(seat, name);
    },
    pickPlayer(seat, name) {
      const [own, other] = [saved[seat], saved[1 - seat]];
      if (!own) return names.pick(seat, name);
      const swapped = other && sameName(playerFor(other), name) && { [other.id]: playerFor(own) };
      form.set({ ...fields, players: { ...players, ...swapped, [own.id]: name } });
    },
    pick(seat, gangId) {
      const other = ids[1 - seat] === gangId ? ids[seat] : ids[1 - seat];
      const picks = SEATS.map((each) => (each === seat ? gangId : other));
      form.set({ ...fields, seats: seats.map((each, place) => ({ ...each, gangId: picks[place] })) });
    },
    finish: () => (entrants ? form.discard() : form.set({ ...fields, seats: seated(ids), players: {} })),
  };
}
