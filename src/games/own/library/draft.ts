// A definition while it is being edited, and what its items are called meanwhile.
import * as v from 'valibot';
import { cleanName } from '../../../../machines/kit/names';
import { Definition } from '../../../../machines/own';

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
export const Earlier = v.object({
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
