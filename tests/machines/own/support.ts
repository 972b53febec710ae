import { rules, RULES_VERSION } from '../../../machines/own';
import type { Command } from '../../../machines/own/events';
import { SHELF } from '../../../machines/own/shelf';
import { harness } from '../../support/rules';

export const { play, refusal, view } = harness(rules);
export const next: Command = { type: 'next' };
export const move = (seat: number, by: number, track = 0): Command => ({ type: 'move', seat, track, by });
export const enter = (seat: number, round: number, value: number, field = 0): Command => ({
  type: 'enter',
  seat,
  field,
  round,
  value,
});

const NAMES = ['Amy', 'Bo', 'Carlos', 'Zara'];

export function start(definition: object, count = 3): Command {
  const players = Array.from({ length: count }, (_, seat) => ({
    id: `p${seat}`,
    name: NAMES[seat] ?? `Guest ${seat}`,
  }));
  const whole: any = { name: 'Test', players: [1, 12], wins: 'highest', ...definition };
  return { type: 'start', game: 'own', rulesVersion: 1, players, definitionId: 'test', definition: whole };
}

/** A new match of a shelf game, or of a definition in version 2. */
export function begun(game: string | object, count: number, more: object = {}) {
  const definition = typeof game === 'string' ? SHELF.get(game)! : { version: 2, ...game };
  return play(rules.initial, { ...start(definition, count), rulesVersion: RULES_VERSION, ...more } as any);
}
export const each = (round: number, field: number, ...values: number[]) =>
  values.map((value, seat) => enter(seat, round, value, field));
export const results = (state: any) => rules.standing(state).seats.map(({ rank, outcome }) => `${rank} ${outcome}`);
export const totals = (state: any) => view(state).seats.map(({ total }) => total);
export const tracks = (state: any, seat: number) => view(state).seats[seat]!.tracks;
