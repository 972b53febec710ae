import * as v from 'valibot';
import { at, update } from '../../../../machines/kit/lists';
import { cleanName, sameName } from '../../../../machines/kit/names';
import { GAME_ID, rosterOf, SEATS, type Gang, type Roster } from '../../../../machines/the-raid';
import { knownPlayers } from '../../../players/people';
import { useLoaded } from '../../../ui/loading';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import { usePlayerNames } from '../../player-names';
import { savedGangs } from '../library/saved-gangs';
import { oneOffGang, playerOf } from './start';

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

const BLANK: v.InferOutput<typeof Fields> = {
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
  const ids = seats.map(({ gangId }) => gangId);
  const free = gangs.filter(({ id }) => !ids.includes(id));
  return ids.map((id) => gangs.find((gang) => gang.id === id) ?? free.shift());
}

/** The setup's saved form, read against the saved gangs and players. Undefined until those have been read. */
export function useSides(): Sides | undefined {
  const form = useForm(GAME_ID, 'setup', Fields);
  const gangs = useByName(savedGangs);
  const people = useLoaded(knownPlayers, []);
  const names = usePlayerNames(GAME_ID);
  if (!gangs || !people || !names.ready) return undefined;

  const fields = form.value ?? BLANK;
  const { campaign, free = false, scenario = '', seats, players } = fields;
  const saved = campaign ? lineUp(seats, gangs) : [];
  const gangNames = seats.map(({ name }, seat) => cleanName(name) || at(DEFAULT_NAMES, seat));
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
    sides: seats.map((each, seat) => {
      const gang = saved[seat];
      if (campaign) return { ...each, saved: gang, roster: gang && rosterOf(gang), player: playerFor(gang) };
      const roster = oneOffGang(seat, at(gangNames, seat), each.size, at(gangNames, 1 - seat));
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
    finish: () => form.set({ ...fields, seats: seated(ids), players: {} }),
  };
}
