// From a definition to the draft that the editor opens.
import type * as v from 'valibot';
import { namesIn, recipeOf, type Definition } from '../../../../machines/own';
import { sumWarning } from '../wording/definition';
import { NEW, type Draft, type Earlier, type Item, type List } from './draft';

/** Whether a line does nothing but count a track towards the total. A bonus or a typed formula does more. */
export function isPlainCount(points: string, id: string, wins: Draft['wins']): boolean {
  const recipe = recipeOf(points, wins);
  return recipe?.id === id && ['each', 'every', 'squared', 'penalty'].includes(recipe.kind);
}

/** Finds the line of each figure. It is settled here once, so that no name that is typed later can change it. */
function withOwners(draft: Draft): Draft {
  const scores = draft.scores.map((line) => ({ ...line }));
  const free = (test: (line: Item<'scores'>) => boolean): Item<'scores'> | undefined =>
    scores.find((line) => line.owns === null && test(line));
  for (const { id, name } of draft.tracks) {
    const line = free((each) => each.name === name && isPlainCount(each.points, id, draft.wins));
    if (line) Object.assign(line, { owns: id, name: '' });
  }
  const fields = draft.fields.map((field) => {
    const line = free(({ name, points }) => name === field.name && namesIn(points).includes(field.id));
    if (line) line.owns = field.id;
    return line ? { ...field, name: '' } : field;
  });
  for (const { id } of fields.filter((field) => !scores.some(({ owns }) => owns === field.id))) {
    const line = free(({ points }) => recipeOf(points, draft.wins)?.id === id);
    if (line) line.owns = id;
  }
  return { ...draft, fields, scores };
}

/** Puts each item's keys over those of a new one. A null leaves the new item's blank in place. */
function itemsOf<L extends List>(list: L, items: readonly object[]): Item<L>[] {
  return items.map((item, place) => ({
    ...NEW[list],
    ...Object.fromEntries(Object.entries(item).filter(([, value]) => (value ?? null) !== null)),
    key: place,
  }));
}

/** The draft of a game, as the editor opens it. An earlier draft of the game takes the place of the keys that it has. */
export function opened(definition: Definition, earlier?: v.InferOutput<typeof Earlier>): Draft {
  const { version: _, ...game } = { ...definition, ...earlier };
  return withOwners({
    ...game,
    about: game.about ?? '',
    role: game.role ?? '',
    roundName: game.roundName ?? '',
    off: [],
    phases: itemsOf('phases', game.phases),
    tracks: itemsOf('tracks', game.tracks).map((track) => ({ ...track, perOpponent: track.perOpponent || null })),
    fields: itemsOf('fields', game.fields),
    values: itemsOf('values', game.values),
    scores: itemsOf('scores', game.scores),
    tiebreaks: game.tiebreaks.map((formula, place) => ({ key: place, formula })),
    checks: itemsOf('checks', game.checks).map((check) =>
      check.warning === sumWarning(definition, check.holds) ? { ...check, warning: '' } : check,
    ),
    victories: itemsOf('victories', game.victories),
  });
}

/** The draft in a saved form, or if there is none that of the game as it stands. */
export function resumed(stored: v.InferOutput<typeof Draft> | undefined, definition: Definition): Draft {
  return stored && 'off' in stored ? stored : opened(definition, stored);
}
