import * as v from 'valibot';
import type { Player } from '../../../../machines/kit/events';
import { range, at } from '../../../../machines/kit/lists';
import { shortened } from '../../../../machines/kit/names';
import {
  blankFighter,
  blankGang,
  GAME_ID,
  nextCommand,
  rosterOf,
  rules,
  RULES_VERSION,
  Rulings,
  sharedCampaign,
  Start,
  type Command,
  type Gang,
  type Roster,
  type Turf,
} from '../../../../machines/the-raid';
import { knownPlayers, type Person } from '../../../players/people';
import { isGuest } from '../../../players/profiles';
import { loadRulings } from '../../../records/rulings';
import { roll } from '../../../ui/chance';
import { savedCampaigns, stakesFor } from '../library/campaigns/saved-campaigns';
import { changeGang, savedGangs } from '../library/saved-gangs';

/** A gang with no roster. Its fighters are numbered after its first word, so that the log tells the two gangs apart. */
export function oneOffGang(seat: number, name: string, size: number, rival: string): Roster {
  const [word, rivalWord] = [name, rival].map((each) =>
    shortened(each.replace(/^the\s+/i, '').replace(/\s.*/s, ''), 12),
  );
  const stem = word === rivalWord ? `Fighter ${'AB'[seat]}` : `${word} `;
  const fighters = range(1, size).map((number) => blankFighter(String(number), stem + number));
  return { ...blankGang(`one-off-${seat}`, name), fighters };
}

export async function startCommand(
  players: Player[],
  gangs: [Roster, Roster],
  campaign: boolean,
  scenario?: string,
  stake?: Turf,
): Promise<Command> {
  const campaignId = sharedCampaign(gangs);
  // Gangs still name a campaign that has been deleted, but their battles are no longer its own.
  const named = campaignId ? await savedCampaigns.get(campaignId) : undefined;
  const chosen = named?.rulings ?? (await loadRulings(GAME_ID));
  const rulings = v.parse(v.fallback(Rulings, v.getDefaults(Rulings)), chosen);
  return {
    type: 'start',
    game: GAME_ID,
    rulesVersion: RULES_VERSION,
    players,
    campaign,
    ...(named && { campaignId, stakes: stakesFor(named, (await savedGangs.all()).values(), gangs) }),
    ...(stake && { stake }),
    gangs,
    rulings,
    ...(scenario && { scenario }),
  };
}

/** The start command, then every step up to round 1, rolled by the phone. It stops after any command that is refused. */
export function rolledSetup(start: Command): Command[] {
  const commands: Command[] = [];
  let state = rules.initial;
  for (let command = start; ; command = nextCommand(rules.view(state), roll)) {
    commands.push(command);
    const decided = rules.decide(state, command);
    const next = decided.ok && rules.apply(state, decided.value);
    if (!next || rules.view(next).stage !== 'before') return commands;
    state = next;
  }
}

/** Whoever last took a gang into a battle, under their present name. */
export function playerOf(gang: Gang | undefined, people: readonly Person[]): Player | undefined {
  const person = people.find(({ ids }) => gang?.playerId !== undefined && ids.includes(gang.playerId));
  return person && { id: person.id, name: person.name };
}

export function rememberPlayer(gang: Gang | undefined, player: Player | undefined): void {
  const playerId = player && !isGuest(player.id) ? player.id : undefined;
  if (gang && gang.playerId !== playerId) changeGang(gang, () => ({ playerId }));
}

/** Saved gangs come as they are now, with their players. If one has been deleted, the players go through setup. */
export async function rematch(start: unknown): Promise<Command[] | undefined> {
  const { players, campaign, gangs, scenario } = v.parse(Start, start);
  if (!campaign) return [await startCommand(players, gangs, false, scenario)];
  const [people, first, second] = await Promise.all([
    knownPlayers(),
    savedGangs.get(gangs[0].id),
    savedGangs.get(gangs[1].id),
  ]);
  if (!first || !second) return undefined;
  const owners = [first, second].map((gang, seat) => playerOf(gang, people) ?? at(players, seat));
  const seated = owners[0]?.id === owners[1]?.id ? players : owners;
  return [await startCommand(seated, [rosterOf(first), rosterOf(second)], true, scenario)];
}
