import * as v from 'valibot';
import { expect } from 'vitest';
import { rules } from '../../../machines/own';
import { Definition } from '../../../machines/own/definition';
import { enter, move, next, play, start, view } from '../../machines/own/support';
import { expectsOneOf, note } from '../shape';

const Figure = v.nullable(v.number());
const Player = v.object({
  moves: v.nullish(v.record(v.string(), v.nullable(v.array(v.number()))), {}),
  fields: v.nullish(v.record(v.string(), v.union([Figure, v.array(Figure)])), {}),
});

const Game = v.object({
  name: note,
  definition: Definition,
  players: v.array(Player),
  totals: v.optional(v.array(v.number())),
  ranks: v.optional(v.array(v.number())),
});
type Game = v.InferOutput<typeof Game>;

const placeOf = (list: readonly { id: string }[], wanted: string) => list.findIndex(({ id }) => id === wanted);

/** The keys of the players' `moves` and `fields` that the definition doesn't have. */
function strays({ definition, players }: Game) {
  const known = { moves: definition.tracks, fields: definition.fields };
  return players.flatMap((player, seat) =>
    (['moves', 'fields'] as const).flatMap((part) =>
      Object.keys(player[part])
        .filter((id) => placeOf(known[part], id) < 0)
        .map((id) => `unknown key "players.${seat}.${part}.${id}"`),
    ),
  );
}

export const Case = v.pipe(
  Game,
  expectsOneOf('totals', 'ranks'),
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.typed) for (const message of strays(dataset.value)) addIssue({ message });
  }),
);

/** The figures go in during the last round. The players move in turn, which settles who went out first. */
export function run({ definition, players, totals, ranks }: Game) {
  let state = play(rules.initial, start(definition, players.length));
  const entries = players.flatMap(({ fields }, seat) =>
    Object.entries(fields).flatMap(([id, given]) => {
      const field = placeOf(definition.fields, id);
      const eachRound = definition.fields[field]!.when === 'round';
      return [given].flat().map((value, place) => enter(seat, eachRound ? place + 1 : 0, value ?? 0, field));
    }),
  );
  const moves = players.flatMap((player, seat) =>
    Object.entries(player.moves).flatMap(([id, steps]) =>
      (steps ?? []).map((by, turn) => ({ turn, command: move(seat, by, placeOf(definition.tracks, id)) })),
    ),
  );
  const lastRound = Math.max(0, ...entries.map((entry) => ('round' in entry ? entry.round : 0)));
  while (view(state).round < lastRound) state = play(state, next);
  state = play(state, ...moves.toSorted((a, b) => a.turn - b.turn).map(({ command }) => command), ...entries);

  const { seats } = view(state);
  if (totals) expect(seats.map(({ total }) => total)).toEqual(totals.map((total) => expect.closeTo(total, 9)));
  if (ranks) expect(seats.map(({ rank }) => rank)).toEqual(ranks);
}
