import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../machines/kit/lists';
import { rules } from '../../../machines/tag-team';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import { CARDS } from '../../../machines/tag-team/cards/catalogue';
import { SCHEMES } from '../../../machines/tag-team/cards/printed/schemes';
import type { Command } from '../../../machines/tag-team/events';
import { mayHold } from '../../../machines/tag-team/fighters/pieces';
import type { State } from '../../../machines/tag-team/machine';
import { dealtFight } from '../../games/tag-team/dealt';
import { driver } from '../../games/tag-team/driver';
import { seeds } from '../../support/play';
import { play, start } from './support';

const across = (place: number) => (place + 2) % 4;
const swap = <T>(items: readonly T[]) => [...items.slice(items.length / 2), ...items.slice(0, items.length / 2)];

function mirror(command: Command): Command {
  if (command.type === 'pick') {
    return { ...command, seat: 1 - command.seat, play: { ...command.play, place: across(command.play.place) } };
  }
  if (command.type === 'instant') return { ...command, play: { ...command.play, place: across(command.play.place) } };
  if (command.type === 'trees' || command.type === 'track') return { ...command, place: across(command.place) };
  if (command.type === 'advance') {
    const targets = swap(command.targets ?? []).map((place) => (place === null ? null : across(place)));
    return { ...command, targets, starred: swap(command.starred ?? []) };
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

const lineUps = fc.shuffledSubarray(
  BOARDS.map(({ id }) => id),
  { minLength: 4, maxLength: 4 },
);

function expectOnTracks(state: State) {
  const { fighters } = rules.view(state);
  for (const { hp, maxHp, track, power, counters, board, place, schemes } of fighters) {
    const isWithin = (value: number, min: number, max: number) => value >= min && value <= max;
    const broken = [
      !isWithin(hp.now, track?.floor ?? 0, maxHp.now) && 'HP',
      power.now < 0 && 'Power',
      ...counters.map(({ name, now, min, max }) => !isWithin(now, min, max) && name),
      SCHEMES.some(({ id, copies }) => schemes.filter((each) => each === id).length > copies) && 'Schemes revealed',
      ...board.tokens.map((token, index) => {
        const { held } = state.context.fighters[place]!.tokens[index]!;
        const holders = held.flatMap((count, holder) => (count > 0 ? [holder] : []));
        const least = token.startsHeld || token.holders === 'self' ? token.count : 0;
        const isAstray =
          holders.some((holder) => !mayHold(token, place, holder)) || (token.exclusive && holders.length > 1);
        return (!isWithin(sum(held), least, token.count) || isAstray) && token.name;
      }),
    ].filter(Boolean);
    if (broken.length > 0) throw new Error(`${board.name}: ${broken.join(', ')}`);
  }
}

test('a dealt Fight of any four Fighters ends, keeps its figures and tokens, and is mirrored by swapping seats', () => {
  const seen = new Set<string>();
  const property = fc.property(lineUps, seeds, (ids, seed) => {
    const steps = dealtFight(ids, seed);
    let other = play([{ ...start(swap(ids)), entry: 'cards' }]);
    for (const { command, state } of steps) {
      expectOnTracks(state);
      other = play([mirror(command)], other);
      expect(mirroredFighters(other)).toEqual(state.context.fighters);
      if (command.type === 'pick') seen.add(command.play.card.id);
    }
    const { winners } = steps.at(-1)!.state.context;
    expect(winners).not.toEqual([]);
    expect(new Set(other.context.winners)).toEqual(new Set(winners.map((seat) => 1 - seat)));
  });
  fc.assert(property, { seed: 12, numRuns: Number(process.env.FUZZ_RUNS ?? 90) });
  expect(CARDS.filter(({ id }) => !seen.has(id))).toEqual([]);
});

test('with corrections and entries by hand too, swapping seats mirrors the Fight', () => {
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
