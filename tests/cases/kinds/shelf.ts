import * as v from 'valibot';
import { expect } from 'vitest';
import { rules, RULES_VERSION } from '../../../machines/own';
import { SHELF } from '../../../machines/own/shelf';
import { enter, next, play, start, view } from '../../machines/own/support';
import { expectsOneOf, note } from '../shape';

const Player = v.object({
  team: v.optional(v.number()),
  fields: v.nullish(v.record(v.string(), v.union([v.number(), v.array(v.number())])), {}),
});

const Match = v.object({
  name: note,
  game: v.picklist([...SHELF.keys()]),
  players: v.array(Player),
  totals: v.optional(v.array(v.number())),
  ranks: v.optional(v.array(v.number())),
});
type Match = v.InferOutput<typeof Match>;

export const Case = v.pipe(
  Match,
  expectsOneOf('totals', 'ranks'),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const known = SHELF.get(dataset.value.game)!.fields.map(({ id }) => id);
    for (const [seat, { fields }] of dataset.value.players.entries())
      for (const id of Object.keys(fields).filter((each) => !known.includes(each)))
        addIssue({ message: `unknown key "players.${seat}.fields.${id}"` });
  }),
);

const WRITTEN_AT: Record<string, string[]> = {
  bidding: ['bid'],
  scoring: ['round'],
  filling: ['turn', 'any'],
  counting: ['end'],
};

/** Plays the match step by step, so it must also end in the round that the case does. A figure left out is 0. */
export function run({ game, players, totals, ranks }: Match) {
  const definition = SHELF.get(game)!;
  const teams = players.map(({ team }, seat) => team ?? seat);
  let state = play(rules.initial, { ...start(definition, players.length), rulesVersion: RULES_VERSION, teams } as any);
  const rounds = Math.max(
    1,
    ...players.flatMap(({ fields }) => Object.values(fields).map((each) => [each].flat().length)),
  );

  for (let now = view(state); !['finished', 'choosing'].includes(now.step); now = view(state)) {
    const round = ['bidding', 'scoring'].includes(now.step) ? now.round : 0;
    if (now.round > (definition.rounds ? now.rounds! : rounds) && round > 0)
      throw new Error(`It hasn't ended after round ${rounds}`);
    const entries = definition.fields.flatMap(({ id, when }, field) =>
      WRITTEN_AT[now.step]?.includes(when)
        ? players.map(({ fields }, seat) => enter(seat, round, [fields[id]].flat()[Math.max(0, round - 1)] ?? 0, field))
        : [],
    );
    state = play(state, ...entries, next);
  }

  const { seats, ended } = view(state);
  if (rounds > 1) expect(ended, 'rounds played').toBe(rounds);
  if (totals) expect(seats.map(({ total }) => total)).toEqual(totals);
  if (ranks) expect(seats.map(({ rank }) => rank)).toEqual(ranks);
}
