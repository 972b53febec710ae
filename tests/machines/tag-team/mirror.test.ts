import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../../machines/tag-team';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import type { Command } from '../../../machines/tag-team/events';
import type { State } from '../../../machines/tag-team/machine';
import { driver } from '../../games/tag-team/driver';
import { play, start } from './support';

const across = (place: number) => (place + 2) % 4;
const swap = <T>(items: readonly T[]) => [...items.slice(items.length / 2), ...items.slice(0, items.length / 2)];

function mirror(command: Command): Command {
  if (command.type === 'pick') {
    return { ...command, seat: 1 - command.seat, play: { ...command.play, place: across(command.play.place) } };
  }
  if (command.type === 'trees' || command.type === 'track') return { ...command, place: across(command.place) };
  if (command.type === 'advance') {
    return { ...command, targets: swap(command.targets ?? []).map((place) => (place === null ? null : across(place))) };
  }
  return JSON.parse(JSON.stringify(command), (key, value) =>
    ['target', 'by', 'owner'].includes(key) ? across(value) : value,
  );
}

function mirroredFighters({ context }: State) {
  return swap(context.fighters).map((fighter) => ({
    ...fighter,
    tokens: fighter.tokens.map((each) => ({ ...each, held: swap(each.held) })),
  }));
}

test('swapping seats mirrors the Fight, and every marker stays on its track', () => {
  const lineUps = fc.shuffledSubarray(
    BOARDS.map(({ id }) => id),
    { minLength: 4, maxLength: 4 },
  );
  const property = fc.property(lineUps, fc.infiniteStream(fc.noBias(fc.nat())), (ids, numbers) => {
    let state = play([start(ids, {})]);
    let other = play([start(swap(ids), {})]);
    for (let step = 0; step < 300 && state.matches('round'); step++) {
      const command = driver.command(rules.view(state), (n) => numbers.next().value % n);
      const { ok } = rules.decide(state, command);
      expect(rules.decide(other, mirror(command)).ok).toBe(ok);
      if (!ok) continue;
      state = play([command], state);
      other = play([mirror(command)], other);
      expect(mirroredFighters(other)).toEqual(state.context.fighters);
      const strays = rules
        .view(state)
        .fighters.filter(({ hp, maxHp, track }) => hp.now > maxHp.now || hp.now < (track?.floor ?? 0));
      expect(strays).toEqual([]);
    }
    const ranks = (each: State) => rules.standing(each).seats.map(({ rank, score }) => [rank, score]);
    expect(swap(ranks(other))).toEqual(ranks(state));
  });
  fc.assert(property, { seed: 17, numRuns: 25 });
}, 30_000);
