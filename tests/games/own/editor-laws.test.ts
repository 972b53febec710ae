// The editor's laws, over seeded runs of random edits to new games and to the shelf's.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { namesIn, readDefinition, type Definition } from '../../../machines/own';
import { SHELF } from '../../../machines/own/shelf';
import { BLANK, Draft, isKept, LISTS, ownerOf, type Item, type List } from '../../../src/games/own/library/draft';
import * as edit from '../../../src/games/own/library/edits';
import { idsOf } from '../../../src/games/own/library/figure-ids';
import { finished } from '../../../src/games/own/library/finish-draft';
import { opened } from '../../../src/games/own/library/open-draft';
import { onlyIn } from '../../../src/games/own/wording/differences';
import { oneOf, picker, type Pick } from '../../support/play';
import { Editor } from './editor';

const SEEDS = Number(process.env.LAW_SEEDS ?? 48);
/** They begin alike, and some mean something in a formula. */
const NAMES = ['Gold', 'Gold bonus', 'Gol', 'Round', 'Players', 'Total', 'Min', 'Bid', 'Figure', 'Coins', ''];

type Edit = (draft: Draft) => Draft;

/** Each switch on the screen, as whether it is on and what setting it does. */
function switchesOf(draft: Draft): [isOn: boolean, set: (on: boolean) => Edit][] {
  const now = <L extends List>(of: Draft, list: L, { key }: Item<L>) =>
    of[list].find((each) => each.key === key) as Item<L>;
  const isOn = (item: any, key: string) => item[key] !== null && !item.off.includes(key);
  const optional = (list: 'tracks' | 'fields' | 'phases', suggested: object) =>
    draft[list].flatMap((item) =>
      Object.entries(suggested).map(([key, value]): [boolean, (on: boolean) => Edit] => [
        isOn(item, key),
        (on) => (of) =>
          edit.withItem(of, list, item.key, edit.switched<any, string>(now(of, list, item), key, on, value)),
      ]),
    );
  return [
    ...Object.entries({ rounds: 3, target: 100, teams: 2, endsWhen: 'total >= 100' }).map(([key, value]): any => [
      isOn(draft, key),
      (on: boolean) => (of: Draft) => edit.switched<any, string>(of, key, on, value),
    ]),
    ...optional('tracks', { min: -1, max: 99, out: 50 }),
    ...optional('fields', { min: 0, max: 'round' }),
    ...optional('phases', { turns: ['Draw'] }),
    ...draft.tracks.flatMap((track): any => [
      [
        ownerOf(draft, track.id)?.isOff === false,
        (on: boolean) => (of: Draft) => edit.withTrackCounted(of, now(of, 'tracks', track), on),
      ],
      [track.shared, (on: boolean) => (of: Draft) => edit.withShared(of, 'tracks', now(of, 'tracks', track), on)],
    ]),
    ...draft.fields.flatMap((field): any => [
      [
        edit.sumCheckOn(draft, field.id)?.isOff === false,
        (on: boolean) => (of: Draft) => edit.withSumChecked(of, now(of, 'fields', field), on),
      ],
      [field.shared, (on: boolean) => (of: Draft) => edit.withShared(of, 'fields', now(of, 'fields', field), on)],
    ]),
  ];
}

/** A random tap on anything but a switch or a name. */
function randomEdit(draft: Draft, pick: Pick): Draft {
  const any = <T>(items: readonly T[]) => items[pick(items.length)];
  const [line, field, id] = [any(draft.scores.filter(isKept)), any(draft.fields), any(idsOf(draft))];
  const counted = line && edit.recipeIn(draft, line)?.id;
  const list = oneOf(LISTS, pick);
  const item = any((draft[list] as Item<List>[]).filter(isKept));
  const edits = [
    () => edit.withNewLine(draft),
    () => edit.withNewLine(draft),
    () => edit.withNew(draft, oneOf(['tracks', 'fields', 'phases'] as const, pick)),
    () => id && edit.withNew(draft, 'values', { formula: `${id} + round * players` }),
    () => id && edit.withNew(draft, 'tiebreaks', { formula: oneOf([id, `-${id}`, `total - ${id}`], pick) }),
    () => id && draft.victories.length < 5 && edit.withNew(draft, 'victories', { holds: `${id} >= 10` }),
    () => line && id && edit.withCounted(draft, line, id),
    () => line && id && edit.withTypedPoints(draft, line, `${id} * round + min(${any(idsOf(draft))}, players)`),
    () => line && !draft.fields.some((each) => each.id === line.owns) && edit.withOwnField(draft, line),
    () => line && counted && edit.withKind(draft, line, counted, oneOf(edit.kindsFor(draft, counted), pick)),
    () => line && counted && edit.withKind(draft, line, counted, edit.kindsFor(draft, counted).at(-1)!),
    () => field && edit.withWhen(draft, field, oneOf(['bid', 'round', 'end', 'any', 'turn'] as const, pick)),
    () => field && edit.withFieldKind(draft, field, oneOf(['number', 'tick', 'held', 'choice'] as const, pick)),
    () => edit.withWins(draft, oneOf(['highest', 'lowest', 'last-standing', 'together'] as const, pick)),
    () => item && edit.without(draft, list, item),
    () => item && edit.without(draft, list, item),
  ];
  return oneOf(edits, pick)() || draft;
}

function randomRename(editor: Editor, pick: Pick) {
  const list = oneOf(['scores', 'scores', 'fields', 'tracks', 'values'] as const, pick);
  const place = pick(editor.draft[list].length);
  const item = editor.draft[list][place];
  return item && isKept(item) ? { list, item, run: () => editor.rename(list, place, oneOf(NAMES, pick)) } : undefined;
}

/** Holds a law after every edit that leaves a sound game. The law returns whether it had anything to check. */
function forRandomDrafts(law: (editor: Editor, pick: Pick) => boolean) {
  let checked = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const pick = picker(seed);
    const editor = new Editor(seed % 2 ? BLANK : [...SHELF.values()][(seed / 2) % SHELF.size]);
    for (let step = 0; step < 20; step++) {
      const before = editor.draft;
      const [isOn, set] = oneOf(switchesOf(before), pick);
      if (pick(4) === 0) randomRename(editor, pick)?.run();
      else editor.change(pick(4) === 0 ? set(!isOn) : (draft) => randomEdit(draft, pick));
      if (!readDefinition(editor.game).ok) editor.change(() => before);
      try {
        checked += Number(law(editor, pick));
      } catch (error) {
        throw new Error(`Seed ${seed}, step ${step}`, { cause: error });
      }
    }
  }
  expect(checked).toBeGreaterThan(SEEDS * 5);
}

/** All that decides a score: the game without its words, and with each id replaced by its figure's place. */
function meaningOf(game: Definition) {
  const ids = idsOf(game);
  const placed = (text: string) =>
    text.replace(/[\p{L}_][\p{L}\d_]*(?![\p{L}\d_(])/gu, (name) =>
      ids.includes(name) ? `#${ids.indexOf(name)}` : name,
    );
  const isWords = (key: string) => ['name', 'warning', 'hint', 'about', 'ask', 'options', 'when', 'kind'].includes(key);
  return JSON.stringify(game, (key, value) => {
    if (key === 'name' || key === 'warning') return undefined;
    return typeof value === 'string' && !isWords(key) ? placed(value) : value;
  });
}

test('a rename changes no score, no line’s figure, and no name but its own and that of its own figure or line', () => {
  forRandomDrafts((editor, pick) => {
    const rename = randomRename(editor, pick);
    if (!rename) return false;
    const { draft, game } = editor;
    const { list, item } = rename;
    const after = rename.run().game;
    expect(meaningOf(after)).toBe(meaningOf(game));
    for (const other of ['tracks', 'fields', 'values', 'scores'] as const) {
      for (const [place, each] of (draft[other] as Item<typeof other>[]).filter(isKept).entries()) {
        const isPair =
          'owns' in item
            ? other === 'fields' && 'id' in each && each.id === item.owns
            : 'owns' in each && each.owns === item.id;
        const mayChange = (other === list && each.key === item.key) || (isPair && each.name === '');
        if (!mayChange) expect(after[other][place]!.name).toBe(game[other][place]!.name);
      }
    }
    return true;
  });
});

test('turning a switch off and on again, or on and off, restores the game', () => {
  forRandomDrafts((editor, pick) => {
    const { draft, game } = editor;
    const all = switchesOf(draft);
    const on = all.filter(([isOn]) => isOn);
    const [isOn, set] = oneOf(on.length > 0 && pick(3) ? on : all, pick);
    const turned = set(!isOn)(draft);
    expect(finished(turned)).not.toEqual(game);
    expect(finished(set(isOn)(turned))).toEqual(game);
    // A switch takes away one line or check at most, which is its own.
    const lost = (list: 'scores' | 'checks') => game[list].length - finished(turned)[list].length;
    expect(lost('scores') + lost('checks')).toBeLessThanOrEqual(1);
    return true;
  });
});

test('choosing another winner and then the first again restores the game', () => {
  forRandomDrafts(({ draft, game }) => {
    const other = edit.withWins(draft, draft.wins === 'lowest' ? 'highest' : 'lowest');
    expect(finished(edit.withWins(other, draft.wins))).toEqual(game);
    return game.scores.length > 0;
  });
});

test('whatever an edit removes is named, and only what depended on the removed item goes with it', () => {
  forRandomDrafts(({ draft, game }, pick) => {
    const list = oneOf(LISTS.filter((each) => game[each].length > 0).concat('scores'), pick);
    const place = pick(game[list].length);
    const item = (draft[list] as Item<List>[]).filter(isKept)[place];
    const isRemoval = !!item && pick(3) > 0;
    const next = isRemoval ? edit.without(draft, list, item) : randomEdit(draft, pick);
    const [after, said] = [finished(next), edit.removedBy(draft, next)];
    for (const each of LISTS) {
      const gone = said.filter((words) => words.replace(/^the /, '').startsWith(edit.NOUNS[each]));
      expect(gone.length).toBeGreaterThanOrEqual(game[each].length - after[each].length);
    }
    for (const { id, name } of [...game.tracks, ...game.fields, ...game.values])
      if (!idsOf(after).includes(id)) expect(said.join()).toContain(`“${name}”`);
    if (!isRemoval) return said.length > 0;
    // Each other line stays just as it was, unless it counted the figure that was removed.
    const stays = game.scores.filter(
      (line, at) => !(list === 'scores' && at === place) && !('id' in item && namesIn(line.points).includes(item.id)),
    );
    expect(after.scores.map(({ points }) => points)).toEqual(expect.arrayContaining(stays.map(({ points }) => points)));
    // Removing anything but a figure leaves no formula without one.
    if (!('id' in item)) expect(readDefinition(after).ok).toBe(true);
    return true;
  });
});

test('a draft can be stored, and the game that it saves opens and is saved again unchanged', () => {
  forRandomDrafts(({ draft, game }) => {
    expect(v.parse(Draft, JSON.parse(JSON.stringify(draft)))).toEqual(draft);
    expect(finished(opened(game))).toEqual(game);
    return true;
  });
});

/** A game without the keys that its other keys make idle, such as the range of a tick. */
function inForce(game: Definition) {
  const fields = game.fields.map((field) => ({ ...field, ...(field.kind !== 'number' && { min: null, max: null }) }));
  const isUnranked = game.scores.length === 0 && game.wins === 'lowest';
  return JSON.stringify({
    ...game,
    fields,
    ...(game.wins === 'together' && { teams: null }),
    ...(isUnranked && { wins: 'highest' }),
  });
}

test('any edit that changes a game shows in the words for what differs', () => {
  forRandomDrafts(({ draft, game }, pick) => {
    const [isOn, set] = oneOf(switchesOf(draft), pick);
    const next = pick(2) ? randomEdit(draft, pick) : set(!isOn)(draft);
    const after = finished(next);
    if (inForce(after) === inForce(game)) return false;
    expect([...onlyIn(game, after), ...onlyIn(after, game)]).not.toEqual([]);
    return true;
  });
});
