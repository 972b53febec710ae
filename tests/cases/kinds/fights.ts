import * as v from 'valibot';
import { expect } from 'vitest';
import { rules } from '../../../machines/tag-team';
import { CARDS } from '../../../machines/tag-team/cards/catalogue';
import type { Command } from '../../../machines/tag-team/events';
import { trackOf } from '../../../machines/tag-team/fighters/fighter';
import { teamOf } from '../../../machines/tag-team/teams';
import { advance, play, start } from '../../machines/tag-team/support';

const Pair = v.strictTuple([v.string(), v.string()]);
const Turn = v.object({
  cards: Pair,
  hp: v.optional(v.array(v.nullable(v.number()))),
  power: v.optional(v.array(v.number())),
});
const Case = v.object({
  teams: v.strictTuple([Pair, Pair]),
  rounds: v.pipe(v.array(v.pipe(v.array(Turn), v.nonEmpty())), v.nonEmpty()),
  winner: v.optional(v.nullable(v.number())),
});

function find(ids: readonly string[], seat: number, name: string) {
  for (const place of teamOf(seat)) {
    const card = CARDS.find((each) => each.fighter === ids[place] && each.name === name);
    if (card) return { place, card };
  }
  throw new Error(`Team ${seat} has no card named ${name}`);
}

/** Picks both cards and ends the Turn, as the players would. A free target is the opposing Active Fighter. */
export function run(testCase: unknown) {
  const { teams, rounds, winner } = v.parse(Case, testCase);
  const ids = teams.flat();
  let state = play([start(ids)]);

  for (const [round, turns] of rounds.entries()) {
    if (round > 0) state = play([advance], state);
    for (const [turn, { cards, ...expected }] of turns.entries()) {
      const where = `Round ${round + 1}, Turn ${turn + 1}: ${cards.join(' against ')}`;
      expect(state.context.clock, where).toMatchObject({ round: round + 1, turn: turn + 1 });
      const plays = cards.map((name, seat) => find(ids, seat, name));
      const picks = plays.map((each, seat): Command => ({ type: 'pick', seat, play: each }));
      state = play(picks, state);
      const decided = rules.decide(state, advance);
      const asks = !decided.ok && decided.error.code === 'target-needed';
      state = play(
        [asks ? { type: 'advance', targets: plays.map(({ place }) => place).toReversed() } : advance],
        state,
      );

      const { boards, fighters } = state.context;
      const hp = fighters.map((fighter, place) => (trackOf(boards[place]!, fighter) ? fighter.hp : null));
      expect({ hp, power: fighters.map(({ power }) => power) }, where).toMatchObject(expected);
    }
  }

  if (winner === undefined) return;
  if (state.matches({ round: 'build' })) state = play([advance], state);
  const { status, seats } = rules.standing(state);
  expect(status).not.toBe('unfinished');
  expect(seats.map(({ rank }) => rank === 1)).toEqual([winner !== 1, winner !== 0]);
}
