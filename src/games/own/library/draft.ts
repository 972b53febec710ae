import * as v from 'valibot';
import { NAME_LIMIT } from '../../../../machines/kit/events';
import { at, update } from '../../../../machines/kit/lists';
import { cleanName, shortened } from '../../../../machines/kit/names';
import { formulaOf, namesIn, recipeOf, renamed, Definition } from '../../../../machines/own';

export const BLANK: Definition = {
  ...v.parse(Definition, { version: 2, name: '-', players: [2, 6], wins: 'highest', ties: 'shared' }),
  name: '',
};
const named = { id: 'id', name: '-' };
const parts = v.parse(Definition, {
  ...BLANK,
  name: '-',
  tracks: [named],
  fields: [{ ...named, when: 'end' }],
  scores: [{ name: '-', points: '' }],
});
export const [TRACK, FIELD, LINE] = [at(parts.tracks, 0), at(parts.fields, 0), at(parts.scores, 0)];

/** A definition in the making, whose names may be blank and whose formulas may be wrong. */
export const Draft: v.GenericSchema<unknown, Definition> = v.pipe(
  v.custom<Definition>((draft) => v.is(v.object({ tiebreaks: v.array(v.string()) }), draft)),
  v.transform((draft) => ({
    ...BLANK,
    ...draft,
    tracks: draft.tracks.map((track) => ({ ...TRACK, ...track })),
    fields: draft.fields.map((field) => ({ ...FIELD, ...field })),
    scores: draft.scores.map((line) => ({ ...LINE, ...line })),
  })),
);

/** The draft as it is saved: every name tidied, and a stand-in for each that is blank. */
export function finished(draft: Definition): Definition {
  const tidied = <T extends { name: string }>(items: readonly T[], noun: string): T[] =>
    items.map((item, place) => ({ ...item, name: cleanName(item.name) || `${noun} ${place + 1}` }));
  return {
    ...draft,
    version: 2,
    name: cleanName(draft.name) || 'My game',
    phases: tidied(draft.phases, 'Phase').map(({ name, turns }) => ({
      name,
      ...(turns && { turns: turns.map(cleanName).filter(Boolean) }),
    })),
    tracks: tidied(draft.tracks, 'Track'),
    fields: tidied(draft.fields, 'Line'),
    scores: tidied(draft.scores, 'Line'),
  };
}

/** The id that formulas use for a figure of that name. `own` is its present id. */
export function idFor({ tracks, fields }: Definition, name: string, own?: string): string {
  const word =
    name
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('_') ?? 'figure';
  const stem = shortened(word.replace(/^(?=\d|(true|false|null|this)$)/, '_'), NAME_LIMIT - 4);
  const taken = [...tracks, ...fields].map(({ id }) => id).filter((id) => id !== own);
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}_${number}`;
  return id;
}

/** Renames a track or a counted figure, and follows it in every formula. A line named after its track follows too. */
export function withName(draft: Definition, from: string, name: string): Definition {
  const to = idFor(draft, name, from);
  const was = draft.tracks.find(({ id }) => id === from)?.name;
  const rename = <T extends { id: string }>(items: readonly T[]): T[] =>
    items.map((item) => (item.id === from ? { ...item, id: to, name } : item));
  return {
    ...draft,
    tracks: rename(draft.tracks),
    fields: rename(draft.fields),
    scores: draft.scores.map((line) => ({
      ...line,
      name: line.name === was && namesIn(line.points).includes(from) ? name : line.name,
      points: renamed(line.points, from, to),
    })),
    tiebreaks: draft.tiebreaks.map((formula) => renamed(formula, from, to)),
  };
}

/** A new line comes with a figure of its own to count. */
export function withNewLine(draft: Definition): Definition {
  const id = idFor(draft, '');
  return {
    ...draft,
    fields: [...draft.fields, { ...FIELD, id, name: '', when: 'end' }],
    scores: [...draft.scores, { ...LINE, name: '', points: id }],
  };
}

/** Adds a new figure for a score line to count, and keeps the line's way of scoring. */
export function withOwnField(draft: Definition, line: number): Definition {
  const { name, points } = at(draft.scores, line);
  const id = idFor(draft, name);
  return {
    ...draft,
    fields: [...draft.fields, { ...FIELD, id, name, when: 'end' }],
    scores: draft.scores.with(line, {
      ...LINE,
      name,
      points: formulaOf({ kind: 'each', n: 1, ...recipeOf(points), id }),
    }),
  };
}

/** Removes the ready-made score lines that use a figure. A typed formula stays, and shows its error. */
export function unscored(draft: Definition, id: string): Definition {
  return { ...draft, scores: draft.scores.filter(({ points }) => recipeOf(points)?.id !== id) };
}

/** Removes a track or a counted figure, with the lines and tiebreaks that count nothing else. */
export function withoutFigure(draft: Definition, id: string): Definition {
  return {
    ...unscored(draft, id),
    tracks: draft.tracks.filter((each) => each.id !== id),
    fields: draft.fields.filter((each) => each.id !== id),
    tiebreaks: draft.tiebreaks.filter((formula) => recipeOf(formula)?.id !== id),
  };
}

/** The figure that belongs to a score line: it has the line's name and is used in its formula. */
export function fieldOf({ fields, scores }: Definition, line: number): Definition['fields'][number] | undefined {
  const { name, points = '' } = scores[line] ?? {};
  return fields.find((field) => field.name === name && namesIn(points).includes(field.id));
}

export function withLineName(draft: Definition, line: number, name: string): Definition {
  const field = fieldOf(draft, line);
  const next = { ...draft, scores: update(draft.scores, line, (old) => ({ ...old, name })) };
  // While “Gold bonus” is being typed it is briefly “Gold”. That must not rename the figure of an existing Gold line.
  const isShared = draft.scores.some(
    (_, other) => other !== line && fieldOf(draft, other) === field && (field?.name !== '' || other < line),
  );
  return field && !isShared ? withName(next, field.id, name) : next;
}

/** Changes the lines. The figure that came with `line` goes, if nothing scores it any more. */
export function withLines(draft: Definition, line: number, scores: Definition['scores']): Definition {
  const used = [...scores.map(({ points }) => points), ...draft.tiebreaks].flatMap(namesIn);
  const field = fieldOf(draft, line);
  return { ...draft, scores, fields: draft.fields.filter((each) => each !== field || used.includes(each.id)) };
}
