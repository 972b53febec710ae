import * as v from 'valibot';
import { expect } from 'vitest';
import { rules } from '../../../machines/tag-team';
import { CARDS } from '../../../machines/tag-team/cards/catalogue';
import type { Command } from '../../../machines/tag-team/events';
import { trackOf } from '../../../machines/tag-team/fighters/fighter';
import type { State } from '../../../machines/tag-team/machine';
import { PLACES, teamOf } from '../../../machines/tag-team/teams';
import { advance, play, start } from '../../machines/tag-team/support';
import { note, NOTHING } from '../shape';

const Pair = v.strictTuple([v.string(), v.string()]);
const four = <S extends v.GenericSchema>(item: S) => v.optional(v.pipe(v.array(item), v.length(4)));
const figures = { hp: four(v.nullable(v.number())), power: four(v.number()) };
const Figures = v.object(figures);
/** A field that only helps a reader to find a difference. */
const hint = v.optional(v.unknown());
const pieces = v.optional(
  v.object({
    serpent: v.optional(v.picklist(['black', 'white'])),
    ...v.entriesFromList(['aflame', 'bear', 'concentration', 'dial', 'feyTrack', 'planted'], hint),
    ...v.entriesFromList(['presence', 'rage', 'sheriff', 'ships', 'spirits'], hint),
  }),
);
const Turn = v.object({
  cards: Pair,
  schemes: v.optional(v.array(v.string()), []),
  unstarred: v.optional(v.array(v.boolean()), [false, false]),
  // oxlint-disable-next-line unicorn/no-thenable -- The case files name it so.
  then: v.optional(v.object({ fey: v.string(), ...figures, state: pieces })),
  ...figures,
  state: pieces,
  turned: hint,
  twice: hint,
  removed: hint,
});
const Setup = v.object({ fey: v.optional(v.string()), ...figures, state: pieces });
const Build = v.object({ instant: v.optional(v.array(v.string()), []), ...figures, state: pieces });

export const Case = v.pipe(
  v.object({
    name: note,
    teams: v.strictTuple([Pair, Pair]),
    setup: v.optional(Setup, {}),
    rounds: v.pipe(v.array(v.pipe(v.array(Turn), v.nonEmpty())), v.nonEmpty()),
    builds: v.optional(v.array(Build), []),
    winner: v.optional(v.nullable(v.picklist([0, 1]))),
    ending: note,
  }),
  v.check(({ rounds, builds }) => builds.length <= rounds.length, '"builds" is longer than "rounds"'),
  v.check(
    ({ setup, rounds, builds, winner }) =>
      winner !== undefined ||
      [setup, ...rounds.flat().flatMap((turn) => [turn, turn.then]), ...builds].some((at) => at?.hp ?? at?.power),
    `${NOTHING}: give one of hp, power, winner`,
  ),
);

function find(ids: readonly string[], places: readonly number[], name: string) {
  for (const place of places) {
    const card = CARDS.find((each) => each.fighter === ids[place] && each.name === name);
    if (card) return { place, card };
  }
  throw new Error(`None of ${places.map((place) => ids[place]).join(', ')} has a card named ${name}`);
}

function expectFigures({ context: { boards, fighters } }: State, given: object, where: string) {
  const hp = fighters.map((fighter, place) =>
    fighter.face === null || trackOf(boards[place]!, fighter) ? fighter.hp : null,
  );
  expect({ hp, power: fighters.map(({ power }) => power) }, where).toMatchObject(v.parse(Figures, given));
}

function chooseTrack(state: State, name: string) {
  const place = state.context.boards.findIndex(({ choosesFace }) => choosesFace);
  const face = state.context.boards[place]!.faces.findIndex((each) => each.name.toLowerCase() === name);
  return play([{ type: 'track', place, face }], state);
}

function setUp(ids: readonly string[], { fey, state: given }: v.InferOutput<typeof Setup>) {
  const state = play([{ ...start(ids), entry: 'cards' }]);
  const correction = {
    field: 'side',
    target: ids.indexOf('mephisto'),
    token: 0,
    turned: given?.serpent === 'white',
  } as const;
  const tossed = given?.serpent ? play([{ type: 'correct', correction }], state) : state;
  return fey ? chooseTrack(tossed, fey) : tossed;
}

/** Picks both cards and ends the Turn, as the players would. A free target is the opposing Active Fighter. */
function playTurn(state: State, ids: readonly string[], turn: v.InferOutput<typeof Turn>, where: string) {
  const plays = turn.cards.map((name, seat) => find(ids, teamOf(seat), name));
  const picks = plays.map((each, seat): Command => ({ type: 'pick', seat, play: each }));
  const targets = plays.map(({ place }) => place).toReversed();
  const picked = play(picks, state);
  const command: Command = {
    type: 'advance',
    targets,
    schemes: turn.schemes,
    starred: turn.unstarred.map((plain) => !plain),
  };
  expect(rules.decide(picked, command), where).toMatchObject({
    value: { cards: { answers: { schemes: turn.schemes } } },
  });
  const played = play([command], picked);
  // A case gives no spaces for the Trees, so they stay bare.
  const due = played.matches('round') ? played.context.treesDue : [];
  return play(
    due.map((place) => ({ type: 'trees', place, spaces: [] })),
    played,
  );
}

export function run({ teams, setup, rounds, builds, winner }: v.InferOutput<typeof Case>) {
  const ids = teams.flat();
  let state = setUp(ids, setup);
  expectFigures(state, setup, 'Setup');

  for (const [round, turns] of rounds.entries()) {
    if (round > 0) state = play([advance], state);
    for (const [index, turn] of turns.entries()) {
      const where = `Round ${round + 1}, Turn ${index + 1}: ${turn.cards.join(' against ')}`;
      expect(state.context.clock, where).toMatchObject({ round: round + 1, turn: index + 1 });
      state = playTurn(state, ids, turn, where);
      expectFigures(state, turn, where);
      if (!turn.then || !state.matches('round')) continue;
      state = chooseTrack(state, turn.then.fey);
      expectFigures(state, turn.then, `After ${where}`);
    }
    const build = builds[round];
    for (const name of build?.instant ?? []) state = play([{ type: 'instant', play: find(ids, PLACES, name) }], state);
    if (build) expectFigures(state, build, `The Build step of Round ${round + 1}`);
  }

  if (winner === undefined) return;
  if (state.matches({ round: 'build' })) state = play([advance], state);
  const { status, seats } = rules.standing(state);
  expect(status).not.toBe('unfinished');
  expect(seats.map(({ rank }) => rank === 1)).toEqual([winner !== 1, winner !== 0]);
}
