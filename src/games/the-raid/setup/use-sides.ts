import { useContext } from 'preact/hooks';
import * as v from 'valibot';
import { at, update } from '../../../../machines/kit/lists';
import { cleanName, sameName } from '../../../../machines/kit/names';
import {
  GAME_ID,
  rosterOf,
  SEATS,
  sharedCampaign,
  Start,
  type Campaign,
  type Command,
  type Gang,
  type Roster,
  type Turf,
} from '../../../../machines/the-raid';
import { knownPlayers, type Person } from '../../../players/people';
import { useLoaded } from '../../../ui/loading';
import { useForm } from '../../../ui/use-form';
import { useByName } from '../../../ui/use-records';
import { GivenEntrants, type Entrants } from '../../entrants';
import { usePlayerNames } from '../../player-names';
import { campaignOf, savedCampaigns, stakesFor } from '../library/campaigns/saved-campaigns';
import { pendingBattles, savedGangs } from '../library/saved-gangs';
import { broughtBy, isCampaignAtHost, isElsewhere } from './brought';
import { BLANK, Fields, SETUP_FORM, type SeatFields } from './form';
import { oneOffGang, playerOf, startCommand } from './start';

export const DEFAULT_NAMES = ['Rust Gang', 'Sump Gang'];

export interface Side extends SeatFields {
  /** Undefined in a one-off battle, and while there are too few saved gangs. */
  readonly saved: Gang | undefined;
  readonly roster: Roster | undefined;
  readonly player: string;
  /** In a lobby, its player brings the gang from another phone. There is no roster until they have. */
  readonly isElsewhere: boolean;
}

export interface Sides {
  readonly campaign: boolean;
  readonly free: boolean;
  readonly scenario: string;
  readonly sides: readonly Side[];
  readonly gangs: readonly Gang[];
  readonly campaigns: readonly Campaign[];
  /** The named campaign that both gangs are in, the Turf that they could fight for, and the one that they will. */
  readonly sharedCampaign: Campaign | undefined;
  readonly stakes: readonly Turf[];
  readonly stake: Turf | undefined;
  readonly knownNames: readonly string[];
  readonly entrants: Entrants | undefined;
  readonly setKind: (part: Partial<Omit<Fields, 'seats' | 'players'>>) => void;
  readonly change: (seat: number, part: Partial<SeatFields>) => void;
  readonly typePlayer: (seat: number, name: string) => void;
  /** Picking the other seat's player swaps the two. */
  readonly pickPlayer: (seat: number, name: string) => void;
  /** Picking the other seat's gang swaps the two. */
  readonly pick: (seat: number, gangId: string) => void;
  /** The gangs now remember their players, so the typed names go. The rest is offered again next time. */
  readonly finish: () => void;
}

/**
 * Each seat's saved gang: the one picked, or else the first of `spare` that is free, from the other gang's campaign if
 * possible. A seat with no fields gets none. `brought` is the gang of a seat on another phone.
 */
function lineUp(
  seats: readonly (SeatFields | undefined)[],
  gangs: readonly Gang[],
  spare: readonly Gang[],
  brought: Roster | undefined,
): (Gang | undefined)[] {
  const picked = seats.map((each) => each?.gangId);
  // Two entrants may each have last played the same gang.
  const ids = picked.map((id, seat) => (picked.indexOf(id) === seat ? id : undefined));
  const lined = ids.map((id) => gangs.find((gang) => gang.id === id));
  for (const seat of SEATS.filter((each) => seats[each])) {
    const free = spare.filter((gang) => !lined.includes(gang));
    const other = brought ?? lined[1 - seat];
    const hasOpponent = (gang: Gang): boolean =>
      (other ? [other] : free).some((each) => each !== gang && each.campaignId === gang.campaignId);
    lined[seat] ??= free.find(hasOpponent) ?? free[0];
  }
  return lined;
}

/** The gang of an entrant's last battle in the evening, as it began that battle. */
function lastGang({ before }: Entrants, seat: number): Roster | undefined {
  const last = before[seat];
  return last && v.parse(Start, last.start).gangs[last.seat];
}

/** The saved gangs that an entrant may mean to play: that of their last battle, or else any that is theirs. */
function likelyGangs(entrants: Entrants, seat: number, gangs: readonly Gang[], people: readonly Person[]): Gang[] {
  const last = gangs.find(({ id }) => id === lastGang(entrants, seat)?.id);
  const ids = people.find((person) => person.ids.includes(at(entrants.players, seat).id))?.ids ?? [];
  return last ? [last] : gangs.filter(({ playerId = '' }) => ids.includes(playerId));
}

/** The kind of battle that the evening last had, and each entrant's gang. */
function fieldsFor(entrants: Entrants, gangs: readonly Gang[], people: readonly Person[]): Fields {
  const latest = v.is(Start, entrants.latest) ? entrants.latest : undefined;
  const seats = SEATS.map((seat): SeatFields => {
    const last = lastGang(entrants, seat);
    const gangId = likelyGangs(entrants, seat, gangs, people)[0]?.id;
    return last && last.id !== gangId
      ? { name: last.name, size: last.fighters.length, gangId }
      : { ...at(BLANK.seats, seat), gangId };
  });
  // Two entrants may each have last played a one-off gang of one name.
  const [first, second] = oneOffGangs(seats);
  const isClash = sameName(first.name, second.name);
  return {
    campaign: latest?.campaign ?? seats.every(({ gangId }, seat) => gangId || isElsewhere(entrants.phones, seat)),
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

/**
 * An evening's first battle goes through setup. So does a campaign battle if it isn't clear which gang an entrant plays,
 * or if a gang has rewards waiting, which setup points out.
 */
export async function startFor(entrants: Entrants): Promise<Command[] | undefined> {
  if (!entrants.latest || entrants.phones) return undefined;
  const [saved, people] = await Promise.all([savedGangs.all(), knownPlayers()]);
  const gangs = [...saved.values()];
  const { campaign, scenario, seats } = fieldsFor(entrants, gangs, people);
  const players = [...entrants.players];
  if (!campaign) return [await startCommand(players, oneOffGangs(seats), false, scenario)];
  const [first, second] = SEATS.map((seat) => {
    const likely = likelyGangs(entrants, seat, gangs, people);
    return likely.length === 1 ? likely[0] : undefined;
  });
  if (!first || !second || first === second) return undefined;
  const waiting = (await pendingBattles()).flatMap((battle) => battle.gangs);
  if (waiting.some(({ id }) => id === first.id || id === second.id)) return undefined;
  return [await startCommand(players, [rosterOf(first), rosterOf(second)], true, scenario)];
}

/** The setup's saved form, read against the saved gangs and players. Undefined until those have been read. */
export function useSides(): Sides | undefined {
  const entrants = useContext(GivenEntrants);
  const form = useForm(entrants?.key ?? GAME_ID, SETUP_FORM, Fields);
  const stored = useByName(savedGangs);
  const campaigns = useByName(savedCampaigns);
  const people = useLoaded(knownPlayers, []);
  const names = usePlayerNames(GAME_ID);
  if (!stored || !campaigns || !people || !names.ready) return undefined;

  const fields = form.value ?? (entrants ? fieldsFor(entrants, stored, people) : BLANK);
  const { free = false, scenario = '', seats, players } = fields;
  const phones = entrants?.phones;
  const campaign = phones && !phones.isHost ? isCampaignAtHost(phones) : fields.campaign;
  const brought = SEATS.map((seat) =>
    phones && isElsewhere(phones, seat) ? broughtBy(phones, seat, campaign) : undefined,
  );
  const gangs = stored.filter(({ id }) => !brought.some((each) => each?.roster?.id === id));
  const here = seats.map((each, seat) => (isElsewhere(phones, seat) ? undefined : each));
  const oneOffs = oneOffGangs(seats.map((each, seat) => brought[seat] ?? each));
  // In an evening the player doesn't follow the gang, so nobody is handed someone else's unless they pick it.
  const spare = entrants ? gangs.filter((gang) => !playerOf(gang, people)) : gangs;
  const saved = campaign ? lineUp(here, gangs, spare, brought.find(Boolean)?.roster) : [];
  const rosters = SEATS.map((seat) => saved[seat] ?? brought[seat]?.roster);
  const shared = campaignOf({ campaignId: sharedCampaign(rosters) }, campaigns);
  const fighting = rosters.flatMap((roster) => roster ?? []);
  const stakes = stakesFor(shared, stored, fighting);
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
    campaigns,
    sharedCampaign: shared,
    stakes,
    stake: stakes.find(({ id }) => id === fields.stakeId),
    knownNames: names.known,
    entrants,
    sides: seats.map((each, seat) => {
      const gang = saved[seat];
      const player = entrants?.players[seat]?.name ?? playerFor(gang);
      const side = { ...each, saved: gang, player, isElsewhere: !here[seat] };
      if (side.isElsewhere) return { ...side, roster: brought[seat] && (brought[seat].roster ?? oneOffs[seat]) };
      return campaign
        ? { ...side, roster: gang && rosterOf(gang) }
        : { ...side, roster: oneOffs[seat], player: names.typed(seat) };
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
      const kept = ids[1 - seat] === gangId ? ids[seat] : ids[1 - seat];
      // The second gang follows the first into its campaign.
      const { campaignId } = gangs.find(({ id }) => id === gangId) ?? {};
      const mates = gangs.filter((gang) => campaignId && gang.campaignId === campaignId && gang.id !== gangId);
      const follows = seat === 0 && !entrants && !mates.some(({ id }) => id === kept);
      const other = (follows && mates[0]?.id) || kept;
      const picks = SEATS.map((each) => (each === seat ? gangId : other));
      form.set({ ...fields, seats: seats.map((each, place) => ({ ...each, gangId: picks[place] })) });
    },
    finish: () =>
      entrants ? form.discard() : form.set({ ...fields, seats: seated(ids), players: {}, stakeId: undefined }),
  };
}
