// What the editor's controls do to a draft, where that is more than setting one value.
import { clamp, range } from '../../../../machines/kit/lists';
import {
  formulaOf,
  goalOf,
  pointsFor,
  recipeOf,
  sumCheckOf,
  sumFormula,
  tiebreakOf,
  type Recipe,
} from '../../../../machines/own';
import { applied, isKept, LISTS, nameOf, NEW, ownerOf, type Draft, type Item, type List } from './draft';
import { namesUsed, newFigureId } from './figure-ids';
import { isPlainCount } from './open-draft';

type Line = Item<'scores'>;
type Field = Item<'fields'>;

export function withItem<L extends List>(draft: Draft, list: L, key: number, part: Partial<Item<L>>): Draft {
  return { ...draft, [list]: draft[list].map((item) => (item.key === key ? { ...item, ...part } : item)) };
}

export function withNew<L extends List>(draft: Draft, list: L, part: Partial<Item<L>> = {}): Draft {
  const key = Math.max(-1, ...draft[list].map((item) => item.key)) + 1;
  const item = { ...NEW[list], ...('id' in NEW[list] && { id: newFigureId(draft) }), ...part, key };
  return { ...draft, [list]: [...draft[list], item] };
}

/** Sets the switch of one of an item's values. `suggested` is for a value that it has never had. */
export function switched<T extends { off: string[] }, K extends keyof T & string>(
  item: T,
  key: K,
  on: boolean,
  suggested: T[K],
): T {
  const off = item.off.filter((each) => each !== key);
  return on ? { ...item, off, [key]: item[key] ?? suggested } : { ...item, off: [...off, key] };
}

/** The track, field or named value with an id. */
export function figureOf(
  { tracks, fields, values }: Draft,
  id: string | null | undefined,
): Item<'tracks' | 'fields' | 'values'> | undefined {
  return [...fields, ...tracks, ...values].find((each) => each.id === id);
}

/** The choice that wrote a line. It has none if what it counts isn't a figure. */
export function recipeIn(draft: Draft, { points }: Line): Recipe | undefined {
  const recipe = recipeOf(points, draft.wins);
  return figureOf(draft, recipe?.id) && recipe;
}

export function isByRound(figure: Item<'tracks' | 'fields' | 'values'> | undefined): boolean {
  return !!figure && 'when' in figure && (figure.when === 'round' || figure.when === 'bid');
}

/** Changes the lines that a choice wrote for a figure. */
function withLinesOn(draft: Draft, id: string, change: (recipe: Recipe) => Partial<Line>): Draft {
  const scores = draft.scores.map((line) => {
    const recipe = recipeIn(draft, line);
    return recipe?.id === id ? { ...line, ...change(recipe) } : line;
  });
  return { ...draft, scores };
}

/** A penalty goes on hurting and a bonus on helping, whichever total wins. */
export function withWins(draft: Draft, wins: Draft['wins']): Draft {
  const scores = draft.scores.map((line) => ({ ...line, points: pointsFor(line.points, draft.wins, wins) }));
  return { ...draft, wins, scores };
}

/** A new line comes with a figure of its own to count. */
export function withNewLine(draft: Draft): Draft {
  const id = newFigureId(draft);
  return withNew(withNew(draft, 'fields', { id }), 'scores', { points: id, owns: id });
}

/** Parts a line from its figure. Each keeps the name that it shows. */
function disowned(draft: Draft, line: Line): Draft {
  const field = draft.fields.find(({ id }) => id === line.owns);
  const isNamed = line.name !== '' || field?.name !== '';
  const next = withItem(draft, 'scores', line.key, {
    owns: null,
    name: isNamed && line.owns ? nameOf(draft, 'scores', line) : line.name,
  });
  return field ? withItem(next, 'fields', field.key, { name: nameOf(draft, 'fields', field) }) : next;
}

/** Removes the figures that came with a line, if nothing but their own checks uses them now. */
function pruned(draft: Draft, line: Line): Draft {
  const used = namesUsed({ ...draft, checks: draft.checks.filter(({ holds }) => !sumCheckOf(holds)) });
  const ids = [line.owns, recipeOf(line.points, draft.wins)?.bid];
  return draft.fields
    .filter(({ id }) => ids.includes(id) && !used.includes(id) && draft.starter !== id && !ownerOf(draft, id))
    .reduce((now, { id }) => withoutFigure(now, id), draft);
}

/** Gives a line the formula of a choice. */
export function withRecipe(draft: Draft, line: Line, recipe: Recipe): Draft {
  const points = formulaOf(recipe, draft.wins);
  const figure = figureOf(draft, recipe.id);
  const isTrack = draft.tracks.some(({ id }) => id === line.owns);
  const stays = isTrack ? isPlainCount(points, line.owns ?? '', draft.wins) : line.owns === recipe.id;
  // A track that a team shares would otherwise be counted once for each of its players.
  const follows = recipeIn(draft, line)?.id !== recipe.id && {
    when: isByRound(figure) ? ('round' as const) : ('end' as const),
    shared: !!figure && 'shared' in figure && figure.shared,
  };
  return pruned(withItem(stays ? draft : disowned(draft, line), 'scores', line.key, { points, ...follows }), line);
}

export function withTypedPoints(draft: Draft, line: Line, points: string): Draft {
  const isTrack = draft.tracks.some(({ id }) => id === line.owns);
  return withItem(isTrack ? disowned(draft, line) : draft, 'scores', line.key, { points });
}

/** The ways to score that suit a figure. */
export function kindsFor(draft: Draft, id: string): Recipe['kind'][] {
  const field = draft.fields.find((each) => each.id === id);
  const bonus = draft.wins === 'lowest' ? (['bonus'] as const) : [];
  if (field?.kind === 'choice') return ['table'];
  if ((field && field.kind !== 'number') || draft.tracks.some((track) => track.id === id && track.held))
    return ['each', 'penalty', ...bonus];
  return [
    'each',
    'penalty',
    ...bonus,
    'every',
    'squared',
    'most',
    'most-penalty',
    'places',
    'table',
    ...(field ? (['exact'] as const) : []),
  ];
}

/** The numbers that a choice starts with, where 1 would make no sense of it. */
const SUGGESTED: Partial<Record<Recipe['kind'], number[]>> = {
  every: [2],
  most: [5],
  'most-penalty': [5],
  places: [5, 2],
  exact: [20, 10, 10],
  table: [0, 1, 3],
};

/** Scores a figure in another way. An exact bid brings the bid with it, and is scored each round. */
export function withKind(draft: Draft, line: Line, id: string, kind: Recipe['kind']): Draft {
  const field = draft.fields.find((each) => each.id === id);
  const numbers = field?.kind === 'choice' ? range(0, field.options.length - 1) : (SUGGESTED[kind] ?? [1]);
  if (kind !== 'exact' || !field)
    return withRecipe(draft, line, { kind, id, numbers, isAbsolute: field?.kind === 'number' });
  const known = draft.fields.find((each) => each.when === 'bid' && each !== field)?.id;
  const bid = known ?? newFigureId(draft);
  const next = known
    ? draft
    : withNew(draft, 'fields', { id: bid, name: 'Bid', when: 'bid', min: 0, shared: field.shared });
  const scored = withRecipe(withWhen(next, field, 'round'), line, { kind, id, bid, numbers });
  return withItem(scored, 'scores', line.key, { when: 'round' });
}

/** Has a line count another figure, in the same way if that suits the figure. */
export function withCounted(draft: Draft, line: Line, id: string): Draft {
  const [recipe, kinds] = [recipeIn(draft, line), kindsFor(draft, id)];
  const suits = recipe && recipe.kind !== 'exact' && kinds.includes(recipe.kind) && kinds.length > 1;
  return suits ? withRecipe(draft, line, { ...recipe, id }) : withKind(draft, line, id, kinds[0] ?? 'each');
}

/** Gives a line that has none a figure of its own to count. */
export function withOwnField(draft: Draft, line: Line): Draft {
  const id = newFigureId(draft);
  return withItem(withCounted(withNew(draft, 'fields', { id }), line, id), 'scores', line.key, { owns: id });
}

/** The switch that counts a track towards the total. It touches only the line that it made. */
export function withTrackCounted(draft: Draft, { id, shared }: Item<'tracks'>, on: boolean): Draft {
  const line = ownerOf(draft, id);
  if (line) return withItem(draft, 'scores', line.key, { isOff: !on });
  return on ? withNew(draft, 'scores', { points: id, owns: id, shared }) : draft;
}

/** A figure that a team shares is scored once for the team. */
export function withShared(
  draft: Draft,
  list: 'tracks' | 'fields',
  { key, id }: Item<typeof list>,
  shared: boolean,
): Draft {
  return withLinesOn(withItem(draft, list, key, { shared }), id, () => ({ shared }));
}

const checkedWhen = (when: Field['when']): Item<'checks'>['when'] =>
  when === 'bid' || when === 'round' ? when : 'end';

/** A figure's lines are paid, and its sum is checked, when it is written. */
export function withWhen(draft: Draft, field: Field, when: Field['when']): Draft {
  const checks = draft.checks.map((check) =>
    sumCheckOf(check.holds)?.id === field.id ? { ...check, when: checkedWhen(when) } : check,
  );
  const next = withItem({ ...draft, checks }, 'fields', field.key, { when });
  const byRound = isByRound({ ...field, when });
  return byRound === isByRound(field) ? next : withLinesOn(next, field.id, () => ({ when: byRound ? 'round' : 'end' }));
}

/** Makes a figure a number, a tick, a held one or a choice, and has its own line score it in a way that suits. */
export function withFieldKind(draft: Draft, field: Field, kind: Field['kind']): Draft {
  const options = kind === 'choice' && field.options.length < 2 ? ['', ''] : field.options;
  const next = withItem(draft, 'fields', field.key, { kind, options });
  const line = ownerOf(next, field.id);
  if (!line || recipeIn(next, line)?.id !== field.id) return next;
  return field.kind === 'choice' ? withKind(next, line, field.id, 'each') : withCounted(next, line, field.id);
}

/** What a table pays for each of a number of figures. Its last entry stands for all that are higher. */
export function tableFor(numbers: readonly number[], length: number, from = 0): number[] {
  return range(from, from + length - 1).map((place) => numbers[clamp(place, 0, numbers.length - 1)] ?? 0);
}

/** Adds an option to a choice, or removes the one at a place. The other options keep their points. */
export function withOptions(draft: Draft, field: Field, removed?: number): Draft {
  const changed = <T>(items: T[], blank: T): T[] =>
    removed === undefined ? [...items, blank] : items.toSpliced(removed, 1);
  return withLinesOn(
    withItem(draft, 'fields', field.key, { options: changed(field.options, '') }),
    field.id,
    (recipe) => {
      const numbers = changed(tableFor(recipe.numbers, field.options.length), 0);
      return recipe.kind === 'table' ? { points: formulaOf({ ...recipe, numbers }) } : {};
    },
  );
}

export function sumCheckOn({ checks }: Draft, id: string): Item<'checks'> | undefined {
  return checks.find(({ holds }) => sumCheckOf(holds)?.id === id);
}

/** The switch that checks what all the players' figures add up to. */
export function withSumChecked(draft: Draft, { id, when, kind }: Field, on: boolean): Draft {
  const check = sumCheckOn(draft, id);
  if (check) return withItem(draft, 'checks', check.key, { isOff: !on });
  const holds = sumFormula({ id, isAtMost: false, to: kind === 'number' ? 10 : 1 });
  return on ? withNew(draft, 'checks', { when: checkedWhen(when), holds }) : draft;
}

/** Removes a figure, with whatever a choice wrote for it. A typed formula stays, and shows its fault. */
function withoutFigure(draft: Draft, id: string): Draft {
  const owner = ownerOf(draft, id);
  const { tracks, fields, values, scores, tiebreaks, checks, victories } = owner ? disowned(draft, owner) : draft;
  const isOther = (figure: { id: string } | undefined): boolean => figure?.id !== id;
  const goes = (line: Line): boolean => [recipeIn(draft, line)?.id, recipeIn(draft, line)?.bid].includes(id);
  // A line that goes leaves its name to a figure that stays.
  const named = fields.map((field) =>
    scores.some((line) => line.owns === field.id && goes(line))
      ? { ...field, name: nameOf(draft, 'fields', field) }
      : field,
  );
  return {
    ...draft,
    starter: draft.starter === id ? null : draft.starter,
    tracks: tracks.filter(isOther).map((track) => ({
      ...track,
      upTo: track.upTo === id ? null : track.upTo,
      moves: track.moves?.track === id ? null : track.moves,
    })),
    fields: named.filter(isOther),
    values: values.filter(isOther),
    scores: scores.filter((line) => !goes(line)),
    tiebreaks: tiebreaks.filter(({ formula }) => isOther(tiebreakOf(formula))),
    checks: checks.filter(({ holds }) => isOther(sumCheckOf(holds))),
    victories: victories.filter(({ holds }) => isOther(goalOf(holds))),
  };
}

export function without(draft: Draft, list: List, item: Item<List>): Draft {
  if ('id' in item) return withoutFigure(draft, item.id);
  const parted = 'owns' in item ? disowned(draft, item) : draft;
  const next = { ...parted, [list]: parted[list].filter(({ key }) => key !== item.key) };
  return 'owns' in item ? pruned(next, item) : next;
}

export const NOUNS: Readonly<Record<List, string>> = {
  phases: 'phase',
  tracks: 'track',
  fields: 'figure',
  values: 'named value',
  scores: 'score line',
  tiebreaks: 'tiebreak',
  checks: 'check',
  victories: 'way to win',
};

/** Names all that an edit has removed, so that nothing goes unsaid. A switch removes nothing. */
export function removedBy(before: Draft, after: Draft): string[] {
  const items = LISTS.flatMap((list) =>
    (before[list] as Item<List>[]).filter(isKept).flatMap((item, place) => {
      if (after[list].some(({ key }) => key === item.key)) return [];
      if (list === 'tiebreaks' || list === 'checks' || !('name' in item)) return `${NOUNS[list]} ${place + 1}`;
      return `the ${NOUNS[list]} “${nameOf(before, list, item)}”`;
    }),
  );
  const links = before.tracks.flatMap((track) => {
    const [was, now] = [applied(track), after.tracks.find(({ key }) => key === track.key)];
    const name = nameOf(before, 'tracks', track);
    return [
      ...(was.upTo && now?.upTo === null ? [`the ceiling of “${name}”`] : []),
      ...(was.moves && now?.moves === null ? [`what “${name}” moves`] : []),
    ];
  });
  const lostStarter = before.starter && !after.fields.some(({ id }) => id === before.starter);
  return [...items, ...links, ...(lostStarter ? ['the rule for who starts a round'] : [])];
}
