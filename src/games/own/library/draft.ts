// A definition while it is being edited, and the ways between the two.
import * as v from 'valibot';
import { NAME_LIMIT } from '../../../../machines/kit/events';
import { cleanName, shortened } from '../../../../machines/kit/names';
import { Definition, namesIn, recipeOf, renamed, sumCheckOf } from '../../../../machines/own';
import { sumWarning } from '../wording/definition';

const Text = v.string();
const Figure = v.nullable(v.number());
const OrFormula = v.nullable(v.union([v.number(), Text]));
const When = v.picklist(['round', 'end']);
/** The keys whose switch is off. Their values stay in the draft, so that turning a switch on again restores them. */
const off = v.array(Text);
/** Tells an item from the others in its list, whatever it is called. */
const key = v.number();
const named = { key, id: Text, name: Text };

/** Names may be blank and formulas may be wrong. An optional text is empty where the definition has null. */
const Current = v.object({
  name: Text,
  about: Text,
  players: v.strictTuple([v.number(), v.number()]),
  teams: Figure,
  role: Text,
  wins: v.picklist(['highest', 'lowest', 'last-standing', 'together']),
  ties: v.picklist(['draw', 'shared']),
  rounds: OrFormula,
  roundName: Text,
  target: Figure,
  endsWhen: v.nullable(Text),
  passes: v.nullable(v.picklist(['dealer', 'first'])),
  starter: v.nullable(Text),
  reminders: v.array(Text),
  off,
  phases: v.array(v.object({ key, name: Text, turns: v.nullable(v.array(Text)), off })),
  tracks: v.array(
    v.object({
      ...named,
      start: v.number(),
      min: Figure,
      max: Figure,
      out: Figure,
      upTo: v.nullable(Text),
      held: v.boolean(),
      shared: v.boolean(),
      perOpponent: Figure,
      moves: v.nullable(v.object({ track: Text, by: v.number() })),
      off,
    }),
  ),
  fields: v.array(
    v.object({
      ...named,
      when: v.picklist(['bid', 'round', 'end', 'any', 'turn']),
      kind: v.picklist(['number', 'tick', 'held', 'choice']),
      options: v.array(Text),
      min: OrFormula,
      max: OrFormula,
      step: v.number(),
      shared: v.boolean(),
      hint: Text,
      off,
    }),
  ),
  values: v.array(v.object({ ...named, formula: Text, when: When, shown: v.boolean() })),
  scores: v.array(
    v.object({
      key,
      name: Text,
      points: Text,
      when: When,
      shared: v.boolean(),
      /** The field that came with the line, or the track whose switch made it. If either has no name, it takes the other's. */
      owns: v.nullable(Text),
      isOff: v.boolean(),
    }),
  ),
  tiebreaks: v.array(v.object({ key, formula: Text })),
  checks: v.array(
    v.object({ key, when: v.picklist(['bid', 'round', 'end']), holds: Text, warning: Text, isOff: v.boolean() }),
  ),
  victories: v.array(v.object({ key, name: Text, holds: Text, ask: Text })),
});
export type Draft = v.InferOutput<typeof Current>;

export const LISTS = ['phases', 'tracks', 'fields', 'values', 'scores', 'tiebreaks', 'checks', 'victories'] as const;
export type List = (typeof LISTS)[number];
export type Item<L extends List> = Draft[L][number];

/** A draft that was begun before version 2 of the format. */
const Earlier = v.object({
  ...v.pick(Current, ['name', 'players', 'wins', 'rounds', 'target']).entries,
  phases: v.array(v.object({ name: Text, turns: v.optional(v.array(Text)) })),
  tracks: v.array(v.object({ id: Text, name: Text, start: v.number(), min: Figure, max: Figure, out: Figure })),
  fields: v.array(v.object({ id: Text, name: Text, when: When })),
  scores: v.array(v.object({ name: Text, points: Text })),
  tiebreaks: v.array(Text),
});

/** What the editor's saved form holds. `resumed` makes a draft of it. */
export const Draft = v.union([Current, Earlier]);

export const BLANK: Definition = {
  ...v.parse(Definition, { version: 2, name: '-', players: [2, 6], wins: 'highest', ties: 'shared' }),
  name: '',
};

/** Each kind of item, as it is when it is added. */
export const NEW: { readonly [L in List]: Item<L> } = {
  phases: { key: 0, name: '', turns: null, off: [] },
  tracks: {
    key: 0,
    id: '',
    name: '',
    start: 0,
    min: null,
    max: null,
    out: null,
    upTo: null,
    held: false,
    shared: false,
    perOpponent: null,
    moves: null,
    off: [],
  },
  fields: {
    key: 0,
    id: '',
    name: '',
    when: 'end',
    kind: 'number',
    options: [],
    min: null,
    max: null,
    step: 1,
    shared: false,
    hint: '',
    off: [],
  },
  values: { key: 0, id: '', name: '', formula: '', when: 'end', shown: false },
  scores: { key: 0, name: '', points: '', when: 'end', shared: false, owns: null, isOff: false },
  tiebreaks: { key: 0, formula: '' },
  checks: { key: 0, when: 'end', holds: '', warning: '', isOff: false },
  victories: { key: 0, name: '', holds: '', ask: '' },
};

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

const NOUNS = { phases: 'Phase', tracks: 'Track', fields: 'Figure', values: 'Value', scores: 'Line', victories: 'Win' };
export type NamedList = keyof typeof NOUNS;

export function ownerOf({ scores }: Draft, id: string): Item<'scores'> | undefined {
  return scores.find(({ owns }) => owns === id);
}

/** What an item is called while its own name is blank. */
export function standIn(draft: Draft, list: NamedList, item: Item<NamedList>): string {
  const line = list === 'fields' && 'id' in item && ownerOf(draft, item.id);
  if (line) return nameOf(draft, 'scores', line);
  if ('owns' in item) {
    const track = draft.tracks.find(({ id }) => id === item.owns);
    const name = track ? nameOf(draft, 'tracks', track) : draft.fields.find(({ id }) => id === item.owns)?.name;
    if (name && cleanName(name)) return cleanName(name);
  }
  const items: readonly Item<NamedList>[] = list === 'scores' ? draft.scores.filter(isKept) : draft[list];
  return `${NOUNS[list]} ${items.findIndex((each) => each.key === item.key) + 1}`;
}

export function nameOf(draft: Draft, list: NamedList, item: Item<NamedList>): string {
  return cleanName(item.name) || standIn(draft, list, item);
}

export function isKept(item: Item<List>): boolean {
  return !('isOff' in item && item.isOff);
}

/** Something with switches, with null for each value whose switch is off. */
export function applied<T extends { off: string[] }>({ off: keys, ...item }: T): Omit<T, 'off'> {
  return { ...item, ...Object.fromEntries(keys.map((each) => [each, null])) };
}

const orNull = (text: string): string | null => cleanName(text) || null;

/** The draft as it is saved: every name tidied, a stand-in for each that is blank, and nothing that is switched off. */
export function finished(draft: Draft): Definition {
  const tidied = <L extends NamedList>(list: L): Omit<Item<L>, 'key'>[] =>
    (draft[list] as Item<L>[]).filter(isKept).map((item) => {
      const { key: _, ...rest } = item;
      return { ...rest, name: nameOf(draft, list, item) };
    });
  const game: Definition = {
    version: 2,
    ...applied(draft),
    name: cleanName(draft.name) || 'My game',
    about: orNull(draft.about),
    role: orNull(draft.role),
    roundName: orNull(draft.roundName),
    reminders: draft.reminders.map(cleanName).filter(Boolean),
    phases: tidied('phases')
      .map(applied)
      .map(({ name, turns }) => ({ name, ...(turns && { turns: turns.map(cleanName).filter(Boolean) }) })),
    tracks: tidied('tracks')
      .map(applied)
      .map((track) => ({
        ...track,
        perOpponent: track.perOpponent ?? 0,
        ...(track.held && { start: 0, perOpponent: 0 }),
      })),
    fields: tidied('fields')
      .map(applied)
      .map((field) => ({
        ...field,
        options: field.options
          .map((option, place) => cleanName(option) || (field.kind === 'choice' ? `Option ${place + 1}` : ''))
          .filter(Boolean),
        hint: orNull(field.hint),
      })),
    values: tidied('values'),
    scores: tidied('scores').map(({ name, points, when, shared }) => ({ name, points, when, shared })),
    tiebreaks: draft.tiebreaks.map(({ formula }) => formula),
    checks: [],
    victories: tidied('victories').map((victory) => ({ ...victory, ask: orNull(victory.ask) })),
  };
  const checks = draft.checks.filter(isKept).map(({ when, holds, warning }) => ({
    when,
    holds,
    warning: cleanName(warning) || (sumCheckOf(holds) ? sumWarning(game, holds) : 'These figures don’t look right.'),
  }));
  return { ...game, checks };
}

/** The draft with a change to each of its formulas. */
export function withFormulas(draft: Draft, change: (formula: string) => string): Draft {
  const changed = <T>(value: T): T | string => (typeof value === 'string' ? change(value) : value);
  return {
    ...draft,
    endsWhen: changed(draft.endsWhen),
    fields: draft.fields.map((field) => ({ ...field, min: changed(field.min), max: changed(field.max) })),
    values: draft.values.map((value) => ({ ...value, formula: change(value.formula) })),
    scores: draft.scores.map((line) => ({ ...line, points: change(line.points) })),
    tiebreaks: draft.tiebreaks.map((tiebreak) => ({ ...tiebreak, formula: change(tiebreak.formula) })),
    checks: draft.checks.map((check) => ({ ...check, holds: change(check.holds) })),
    victories: draft.victories.map((victory) => ({ ...victory, holds: change(victory.holds) })),
  };
}

/** Every name that the draft's formulas use. */
export function namesUsed(draft: Draft): string[] {
  const names: string[] = [];
  withFormulas(draft, (formula) => {
    names.push(...namesIn(formula));
    return formula;
  });
  return names;
}

export function idsOf({ tracks, fields, values }: Draft | Definition): string[] {
  return [...tracks, ...fields, ...values].map(({ id }) => id);
}

/** A figure with one of these ids would hide what a formula means by it. */
const BUILT_IN = ['round', 'players', 'total'];

function freeId(stem: string, taken: readonly string[]): string {
  let id = stem;
  for (let number = 2; taken.includes(id) || BUILT_IN.includes(id); number++) id = `${stem}_${number}`;
  return id;
}

/** An id for a figure that has no name yet. It is none that a formula still uses for a figure that has been removed. */
export function newFigureId(draft: Draft): string {
  return freeId('figure', [...idsOf(draft), ...namesUsed(draft)]);
}

function withId(draft: Draft, from: string, to: string): Draft {
  const next = withFormulas(draft, (formula) => renamed(formula, from, to));
  const moved = <T>(id: T): T | string => (id === from ? to : id);
  const figure = <T extends { id: string }>(item: T): T => ({ ...item, id: moved(item.id) });
  return {
    ...next,
    starter: moved(next.starter),
    tracks: next.tracks.map(figure).map((track) => ({
      ...track,
      upTo: moved(track.upTo),
      moves: track.moves && { ...track.moves, track: moved(track.moves.track) },
    })),
    fields: next.fields.map(figure),
    values: next.values.map(figure),
    scores: next.scores.map((line) => ({ ...line, owns: moved(line.owns) })),
  };
}

/**
 * Gives each new figure the id that its name suggests, in every formula too. A figure of the game that was opened keeps
 * its id, as that is how another phone's edits find it.
 */
export function withIds(draft: Draft, game: Definition): Draft {
  const kept = idsOf(game);
  return [...draft.tracks, ...draft.fields, ...draft.values].reduce((now, { id, name }) => {
    const words = (cleanName(name) || cleanName(ownerOf(draft, id)?.name ?? '')).toLowerCase().match(/[\p{L}\d]+/gu);
    if (!words || kept.includes(id)) return now;
    const stem = shortened(words.join('_').replace(/^(?=\d|(true|false|null|this)$)/, '_'), NAME_LIMIT - 4);
    const fits = id === stem || id.replace(/_\d+$/, '') === stem;
    return fits ? now : withId(now, id, freeId(stem, idsOf(now)));
  }, draft);
}
