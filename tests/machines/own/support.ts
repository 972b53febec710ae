import { rules } from '../../../machines/own';
import type { Command } from '../../../machines/own/events';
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
