import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import type { Command } from '../../../machines/the-raid/events';
import type { State } from '../../../machines/the-raid/machine';
import { driver } from '../../games/the-raid/driver';
import { picker, SEEDED, seeds } from '../../support/play';
import { play, view } from './support';

/** All that reaches a screen, the log or the saved gangs. */
function shown(state: State, command: Command) {
  const decided = rules.decide(state, command);
  const after = decided.ok ? rules.apply(state, decided.value)! : state;
  const said = decided.ok ? rules.redact!(decided.value) : decided.error;
  const effect = decided.ok && rules.effectOf!(state, decided.value);
  return { after, seen: { said, view: view(after), standing: rules.standing(after), effect } };
}

/** Plays a random battle beside its twin, up to the first command that `tells`. Gives both states after that. */
function twins(seed: number, vary: (command: Command) => Command, tells: (command: Command, state: State) => boolean) {
  const pick = picker(seed);
  let one = play(rules.initial, ...driver.start());
  let other = one;
  for (let step = 0; step < 600; step++) {
    const command = driver.command(view(one), pick);
    const [first, second] = [shown(one, command), shown(other, vary(command))];
    if (tells(command, one) && rules.decide(one, command).ok) return [first.after, second.after].map(view);
    expect(JSON.stringify(second.seen)).toBe(JSON.stringify(first.seen));
    [one, other] = [first.after, second.after];
  }
  return [];
}

const rotated = <T>(items: readonly T[]) => [...items.slice(1), ...items.slice(0, 1)];

test('two battles that differ only in the manifest look the same until the reveal', () => {
  const vary = (command: Command) =>
    command.type === 'manifest' ? { ...command, contents: rotated(command.contents) } : command;
  fc.assert(
    fc.property(seeds, (seed) => {
      const [one, other] = twins(seed, vary, ({ type }) => type === 'reveal');
      expect(one?.step).toBe('rewards');
      expect(other?.boxes).not.toEqual(one?.boxes);
    }),
    SEEDED,
  );
}, 30_000);

test('two battles that differ only in the Reinforcements order look the same until a card is drawn', () => {
  const vary = (command: Command) =>
    command.type === 'shuffle' ? { ...command, order: rotated(command.order) } : command;
  fc.assert(
    fc.property(seeds, (seed) => {
      const [one, other] = twins(seed, vary, ({ type }) => type === 'draw' || type === 'reveal');
      fc.pre(one?.step === 'tactics' && one.deck.length > 0);
      expect(other?.drawn).not.toEqual(one?.drawn);
    }),
    SEEDED,
  );
}, 30_000);
