import * as v from 'valibot';
import { at, clamp } from '../../../../machines/kit/lists';
import { GAME_ID, RULES_VERSION, Start, type Command, type Definition, type View } from '../../../../machines/own';
import type { Entrants } from '../../entrants';
import { definitionOf, type Chosen } from '../library/definitions';
import { Kind, quickDefinition, settingsIn } from '../library/quick';

export type Seating = Pick<Start, 'players' | 'teams' | 'roles'>;

export function startCommand({ id, definition }: Chosen, seating: Seating): Command {
  return { type: 'start', game: GAME_ID, rulesVersion: RULES_VERSION, definitionId: id, definition, ...seating };
}

/** A quick match without a name keeps the settings that it was `played` with. Any other game comes as it is now. */
async function presentDefinition(id: string, played: Definition | undefined): Promise<Definition | undefined> {
  return v.is(Kind, id) ? played && quickDefinition(settingsIn(id, played)) : definitionOf(id);
}

/** The game of an evening's next match. If it has been deleted, the evening goes on with it as it was last played. */
export async function definitionFor({ latest }: Entrants, id: string): Promise<Definition | undefined> {
  const played = v.parse(v.optional(Start), latest)?.definition;
  return (await presentDefinition(id, played)) ?? played;
}

/** Each entrant has the role of their last match. */
export function seatingOf({ players, teams, before }: Entrants): Seating {
  const roles = before.map((last) => (last && v.is(Start, last.start) && last.start.roles?.[last.seat]) || null);
  return { players: [...players], ...(teams && { teams: [...teams] }), ...(roles.some(Boolean) && { roles }) };
}

/** Entrants go through setup only for a quick match's first settings, or where others have roles and one has none. */
export async function startFor(entrants: Entrants, id = ''): Promise<Command[] | undefined> {
  const latest = v.parse(v.optional(Start), entrants.latest);
  const definition = await definitionFor(entrants, id);
  const lacksRole = latest?.roles && entrants.before.includes(undefined);
  return definition && !lacksRole ? [startCommand({ id, definition }, seatingOf(entrants))] : undefined;
}

/** The seats that play again. Those who left stay away, if enough sides remain. In a knock-out, leaving is conceding. */
function seatsAgain({ seats, sides, definition }: View, fewest: number): number[] {
  const all = [...seats.keys()];
  const stayed = all.filter((seat) => at(seats, seat).left === null);
  const sidesLeft = sides.filter((side) => side.some((seat) => stayed.includes(seat))).length;
  const isEnough = stayed.length >= fewest && sidesLeft >= Math.min(2, sides.length);
  return isEnough && definition.wins !== 'last-standing' ? stayed : all;
}

/**
 * The game comes as it is now, with the teams and roles as the match ended. If it has been deleted or no longer takes
 * these players, they go through setup.
 */
export async function rematch(start: unknown, view: View): Promise<Command[] | undefined> {
  const { players, definitionId: id, definition: played } = v.parse(Start, start);
  const definition = await presentDefinition(id, played);
  if (!definition) return undefined;
  const again = seatsAgain(view, definition.players[0]);
  if (clamp(again.length, ...definition.players) !== again.length) return undefined;
  const seats = again.map((seat) => at(view.seats, seat));
  // An edit that changes who plays with whom overrules the teams of the last match.
  const keepsTeams =
    view.sides.length < view.seats.length && played.wins !== 'together' && played.teams === definition.teams;
  const seating = {
    players: again.map((seat) => at(players, seat)),
    ...(keepsTeams && { teams: seats.map(({ team }) => team) }),
    ...(seats.some(({ role }) => role) && { roles: seats.map(({ role }) => role) }),
  };
  return [startCommand({ id, definition }, seating)];
}
