import type { Command } from '../../../machines/own/events';
import type { View } from '../../../machines/own/view';
import { sample } from '../../../src/games/own/sample';
import { oneOf, type Pick } from '../../support/play';
import { PLAYERS } from '../../support/rules';

export const driver = {
  start: (): Command[] => [{ ...(sample()[0] as any), players: PLAYERS }],

  command({ definition, round, step, seenIn }: View, pick: Pick): Command {
    const [seat, field] = [pick(2), pick(definition.fields.length)];
    // Some entries are for a round that hasn't begun, which the rules refuse.
    const when = definition.fields[field]!.when === 'end' ? 0 : 1 + pick(round + 1);
    // This one is typed as on one of several phones, and says what it replaces.
    const cell = { seat, field, round: Math.min(when, round) };
    if (step === 'finished') return { type: 'next' };
    return oneOf<Command>(
      [
        { type: 'next' },
        { type: 'next' },
        { type: 'move', seat, track: pick(definition.tracks.length), by: oneOf([-10, -1, 1, 1, 10], pick) },
        { type: 'enter', seat, field, round: when, value: pick(12) - 2 },
        { type: 'enter', ...cell, value: pick(12) - 2, ...seenIn(cell) },
        pick(2) === 0 ? { type: 'first', seat } : { type: 'hide-totals', hidden: pick(2) === 0 },
      ],
      pick,
    );
  },
};
