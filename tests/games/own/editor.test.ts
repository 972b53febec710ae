import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Definition, readDefinition, recipeOf, sumFormula, type Command } from '../../../machines/own';
import { SHELF } from '../../../machines/own/shelf';
import { savedDefinitions } from '../../../src/games/own/library/definitions';
import { BLANK, Draft } from '../../../src/games/own/library/draft';
import * as edit from '../../../src/games/own/library/edits';
import { finished } from '../../../src/games/own/library/finish-draft';
import { resumed } from '../../../src/games/own/library/open-draft';
import { lineWords } from '../../../src/games/own/wording/definition';
import { gameQuestionWords, onlyIn } from '../../../src/games/own/wording/differences';
import { formulaWords } from '../../../src/games/own/wording/formula';
import type { FieldQuestion } from '../../../src/records/fold';
import { questionWords } from '../../../src/ui/record-words';
import { enter, move, next, play, start, view } from '../../machines/own/support';
import { backupText, importFile, phones, type Phone } from '../../support/backup';
import { freshStorage } from '../../support/storage';
import { Editor } from './editor';

freshStorage();

const totals = (game: Definition, ...commands: Command[]) =>
  view(play(null, start(game), ...commands)).seats.map(({ total }) => total);

describe.each([...SHELF])('%s', (_, game) => {
  test('is saved as it was opened, also from a stored draft', () => {
    const stored = v.parse(Draft, JSON.parse(JSON.stringify(new Editor(game).draft)));
    expect(finished(resumed(stored, game))).toEqual(game);
  });

  test('keeps all else when a line is added and the game is renamed', () => {
    const editor = new Editor(game).addLine('House rule').change((draft) => ({ ...draft, name: 'Ours' }));
    expect(editor.game).toEqual({
      ...game,
      name: 'Ours',
      fields: [...game.fields, expect.objectContaining({ id: 'house_rule', name: 'House rule' })],
      scores: [...game.scores, { name: 'House rule', points: 'house_rule', when: 'end', shared: false }],
    });
  });

  test('is described without the signs of a formula', () => {
    expect(onlyIn(game, BLANK).join(' ')).not.toMatch(/[*<>=&|]| \? |\w\(/);
  });
});

test('a new game says version 2, and shares a tied win', () => {
  expect(new Editor().game).toMatchObject({ version: 2, ties: 'shared' });
});

test('a line of any name makes a sound game', () => {
  const names = ['Gold', 'Gold', '7 wonders', 'true', 'min', 'Round', 'Total', '!?', '', 'Öl', '羊', 'x'.repeat(60)];
  const { game } = names.reduce((editor, name) => editor.addLine(name), new Editor());
  expect(readDefinition(game).ok).toBe(true);
  expect(game.scores.map(({ points }) => points)).toEqual(game.fields.map(({ id }) => id));
  expect(game.fields.map(({ name }) => name)).toEqual(game.scores.map(({ name }) => name));
});

describe('a penalty hurts and a bonus helps', () => {
  const first = (game: Definition, value: number) =>
    view(play(null, start(game), enter(0, 0, value), enter(1, 0, 0), enter(2, 0, 0))).seats[0]!;

  test.each([
    ['penalty', 3],
    ['most-penalty', 3],
    ['bonus', 1],
    ['most', 1],
    ['places', 1],
  ] as const)('%s, whether it is chosen before or after who wins', (kind, rank) => {
    for (const [before, after] of [
      ['highest', 'highest'],
      ['lowest', 'lowest'],
      ['highest', 'lowest'],
      ['lowest', 'highest'],
    ] as const) {
      const { game } = new Editor().wins(before).addLine('Fouls').score(0, kind).wins(after);
      expect(first(game, 2)).toMatchObject({ rank });
      expect(first(game, 2).total).not.toBe(0);
    }
  });

  test('a penalty hurts when it is written as a minus number too', () => {
    expect(first(new Editor().wins('lowest').addLine('Fouls').score(0, 'penalty').game, -2).total).toBe(2);
  });

  test('minus points in a saved game that the lowest total wins stay as they are, and are called a bonus', () => {
    const game = v.parse(Definition, {
      ...HILL_FARM,
      wins: 'lowest',
      scores: [{ name: 'Wool', points: '-2 * sheep' }],
    });
    expect(new Editor(game).game.scores).toEqual(game.scores);
    expect(lineWords(game, game.scores[0]!)).toBe('a bonus of 2 points off each for Sheep');
  });
});

test('turning off a track’s own line leaves its bonus, even one of the same name', () => {
  const editor = new Editor().add('tracks', 'Coins').addLine('Coins').count(0, 'coins').score(0, 'most');
  const counted = (on: boolean) => editor.change((draft) => edit.withTrackCounted(draft, draft.tracks[0]!, on)).game;
  const both = counted(true);
  expect([both, counted(false), counted(true)].map((game) => totals(game, move(0, 3))[0])).toEqual([8, 5, 8]);
  const reopened = new Editor(both).change((draft) => edit.withTrackCounted(draft, draft.tracks[0]!, false));
  expect(reopened.game.scores).toEqual([both.scores[0]]);
});

describe('renaming', () => {
  const figures = ({ game }: Editor) => game.fields.map(({ name }) => name);

  test('a line leaves alone the figure that it borrows, though it passes through that name', () => {
    const editor = new Editor().addLine('Gold').addLine('').count(1, 'gold').rename('scores', 1, 'Gold bonus');
    expect(figures(editor)).toEqual(['Gold']);
    expect(figures(editor.rename('scores', 1, 'Gold').rename('scores', 0, 'Silver'))).toEqual(['Silver']);
  });

  test('a line never takes over a figure that was named apart from it', () => {
    const editor = new Editor().add('fields', 'Gold').addLine('').count(0, 'gold').rename('scores', 0, 'Gold bonus');
    expect(figures(editor)).toEqual(['Gold']);
  });

  test('a formula may be typed before its figures, whose names may begin alike', () => {
    const editor = new Editor().change((draft) => edit.withNew(draft, 'tiebreaks', { formula: 'hay - haystack' }));
    const { game } = editor.add('fields', 'Haystack').add('fields', 'Hay');
    expect([game.tiebreaks, readDefinition(game).ok]).toEqual([['hay - haystack'], true]);
  });
});

describe('without a formula', () => {
  const byRound = (editor: Editor) => editor.change((draft) => edit.withWhen(draft, draft.fields[0]!, 'round'));

  test('exact bids are scored each round, and tricks are checked', () => {
    const { game } = new Editor()
      .addLine('Tricks')
      .score(0, 'exact')
      .change((draft) => edit.withSumChecked(draft, draft.fields[0]!, true))
      .change((draft) =>
        edit.withItem(draft, 'checks', 0, { holds: sumFormula({ id: 'tricks', isAtMost: false, to: 'round' }) }),
      );
    const rounds = [enter(0, 1, 1, 1), next, enter(0, 1, 0), next, enter(0, 2, 0, 1), next, enter(0, 2, 1), next];
    expect(totals(game, ...rounds)).toEqual([-20, 40, 40]);
    expect(game.checks).toEqual([
      {
        when: 'round',
        holds: 'sum(tricks) == round',
        warning: 'Tricks should add up to the round’s number between all players.',
      },
    ]);
  });

  test('a bonus is paid each round or once, and the line says which', () => {
    const editor = byRound(new Editor().addLine('Rolls').score(0, 'most'));
    const each = editor.game;
    const once = editor.change((draft) => edit.withItem(draft, 'scores', 0, { when: 'end' })).game;
    const rounds = [enter(0, 1, 3), next, enter(1, 2, 1), next];
    expect([totals(each, ...rounds), totals(once, ...rounds)]).toEqual([
      [5, 5, 0],
      [5, 0, 0],
    ]);
    expect([each, once].map((game) => lineWords(game, game.scores[0]!))).toEqual([
      '5 points for the most Rolls, paid each round',
      '5 points for the most Rolls, paid once on the sum of all rounds',
    ]);
  });

  test('level players divide their prizes', () => {
    const { game } = new Editor().addLine('Sheep').score(0, 'places');
    expect(totals(game, enter(0, 0, 4), enter(1, 0, 4))).toEqual([3, 3, 0]);
  });

  test('the options of a choice keep their points when one is removed', () => {
    const editor = new Editor()
      .addLine('House')
      .change((draft) => edit.withFieldKind(draft, draft.fields[0]!, 'choice'))
      .change((draft) => edit.withOptions(draft, draft.fields[0]!))
      .change((draft) => edit.withRecipe(draft, draft.scores[0]!, { kind: 'table', id: 'house', numbers: [1, -2, 7] }))
      .change((draft) => edit.withOptions(draft, draft.fields[0]!, 0));
    expect(totals(editor.game, enter(0, 0, 0), enter(1, 0, 1)).slice(0, 2)).toEqual([-2, 7]);
  });

  test('a track that a team shares is counted once', () => {
    const { game } = new Editor()
      .add('tracks', 'Fame')
      .change((draft) => ({ ...edit.withItem(draft, 'tracks', 0, { start: 5 }), teams: 2 }))
      .change((draft) => edit.withTrackCounted(draft, draft.tracks[0]!, true))
      .change((draft) => edit.withShared(draft, 'tracks', draft.tracks[0]!, true));
    expect(totals(game, move(2, 1))).toEqual([6, 5, 6]);
  });

  test('the shelf’s usual lines open as choices', () => {
    const kinds = (id: string) => SHELF.get(id)!.scores.map(({ points }) => recipeOf(points)?.kind);
    expect([kinds('wizard'), kinds('patchwork')]).toEqual([['exact'], ['each', 'each', 'penalty']]);
  });
});

test('a removed line takes its figure with it, unless a tiebreak uses that', () => {
  const editor = new Editor().addLine('Gold');
  const without = ({ draft }: Editor) => edit.without(draft, 'scores', draft.scores[0]!);
  expect(edit.removedBy(editor.draft, without(editor))).toEqual(['the figure “Gold”', 'the score line “Gold”']);
  editor.change((draft) => edit.withNew(draft, 'tiebreaks', { formula: 'gold' }));
  expect(finished(without(editor)).fields).toEqual(editor.game.fields);
});

/** A game exactly as version 1 stored it. */
const HILL_FARM = {
  name: 'Hill Farm',
  players: [2, 5],
  wins: 'highest',
  rounds: 3,
  target: null,
  phases: [{ name: 'Weather' }, { name: 'Market', turns: ['Sell', 'Buy'] }],
  tracks: [{ id: 'silver', name: 'Silver', start: 5, min: 0, max: null, out: null }],
  fields: [
    { id: 'wool', name: 'Wool', when: 'round' },
    { id: 'sheep', name: 'Sheep', when: 'end' },
  ],
  scores: [
    { name: 'Wool', points: 'wool * wool' },
    { name: 'Savings', points: 'floor(silver / 4)' },
    { name: 'Largest flock', points: 'sheep > 0 && sheep == highest(sheep) ? 5 : 0' },
  ],
  tiebreaks: ['sheep', '-silver'],
};
const MEANING = { ...v.parse(Definition, HILL_FARM), version: 2 } as const;

test('a draft that the last release left opens, with its blank names and its faults', () => {
  const left = {
    ...HILL_FARM,
    name: '',
    fields: [...HILL_FARM.fields, { id: 'figure', name: '', when: 'end' }],
    scores: [...HILL_FARM.scores, { name: '', points: '2 * figure +' }],
  };
  expect(finished(resumed(v.parse(Draft, left), v.parse(Definition, HILL_FARM)))).toEqual({
    ...MEANING,
    name: 'My game',
    fields: [...MEANING.fields, { ...MEANING.fields[1], id: 'figure', name: 'Line 4' }],
    scores: [...MEANING.scores, { name: 'Line 4', points: '2 * figure +', when: 'end', shared: false }],
  });
  expect(finished(resumed(v.parse(Draft, HILL_FARM), BLANK))).toEqual({ ...MEANING, ties: 'shared' });
});

describe('a saved version 1 game', () => {
  const send = async (from: Phone, to: Phone) => {
    const text = await from(() => backupText());
    await to(() => importFile(text));
  };
  type Edit = (editor: Editor) => Editor;
  const save = (how: Edit) => async () =>
    savedDefinitions.put('g', how(new Editor(await savedDefinitions.get('g'))).game);

  /** Two phones edit it and swap. Returns the game, and each open question's place and options. */
  async function merged(ours: Edit | (() => void), theirs: Edit, isEarlier = false) {
    const [a, b] = phones();
    await a(() => savedDefinitions.put('g', HILL_FARM as any));
    await send(a, b);
    await a(isEarlier ? (ours as () => void) : save(ours as Edit));
    await b(save(theirs));
    await send(a, b);
    await send(b, a);
    const game = await a(() => savedDefinitions.get('g'));
    expect(await b(() => savedDefinitions.get('g'))).toEqual(game);
    const fold = await savedDefinitions.load();
    const asked = (fold.questions as FieldQuestion[]).map((question) => {
      const words = { name: '', ...questionWords(question, fold.root('g'), fold.values) };
      const { places, options } = gameQuestionWords((id) => fold.values.get(id))(question, words);
      return [places.join(' · '), ...options.toSorted()];
    });
    return { game, asked };
  }
  const untouched: Edit = (editor) => editor;

  test('keeps its meaning when it is saved again', async () => {
    expect(await merged(untouched, untouched)).toEqual({ game: MEANING, asked: [] });
  });

  test('takes one phone’s new keys and another’s new name for a figure', async () => {
    const ours: Edit = (editor) =>
      editor.change((draft) => ({ ...edit.withItem(draft, 'fields', 1, { max: 9 }), teams: 2 }));
    expect(await merged(ours, (editor) => editor.rename('fields', 1, 'Goats'))).toEqual({
      game: { ...MEANING, teams: 2, fields: [MEANING.fields[0], { ...MEANING.fields[1], name: 'Goats', max: 9 }] },
      asked: [],
    });
  });

  test('takes an edit in the first format from a phone that hasn’t been updated', async () => {
    const earlier = () => savedDefinitions.update('g', (game) => ({ ...game!, rounds: 5 }));
    const theirs: Edit = (editor) => editor.change((draft) => ({ ...draft, passes: 'dealer' }));
    expect(await merged(earlier, theirs, true)).toEqual({
      game: { ...MEANING, rounds: 5, passes: 'dealer' },
      asked: [],
    });
  });

  test('asks about two phones’ lines in the editor’s words', async () => {
    const { asked } = await merged(
      (editor) => editor.score(2, 'places'),
      (editor) => editor.score(2, 'every'),
    );
    expect(asked).toEqual([
      [
        'score lines',
        'Score line “Largest flock”: 1 point for every 2 Sheep.',
        'Score line “Largest flock”: prizes of 5 and 2 for the most Sheep.',
      ],
    ]);
  });

  test('asks about rounds, a range and tiebreaks in the editor’s words', async () => {
    const setting =
      (rounds: string, max: string, formula: string): Edit =>
      (editor) =>
        editor.change((draft) =>
          edit.withItem(edit.withItem({ ...draft, rounds }, 'fields', 0, { max }), 'tiebreaks', 1, { formula }),
        );
    const { asked } = await merged(
      setting('60 / players', 'round', 'silver'),
      setting('2 * players', '2 * silver', '-wool'),
    );
    expect(asked.toSorted((a, b) => a[0]!.localeCompare(b[0]!))).toEqual([
      [
        'rounds',
        'It ends after 2 rounds for each player.',
        'It ends after 60 rounds divided by the number of players.',
      ],
      [
        'tiebreaks',
        'Ties go to the most Sheep, then the fewest Wool.',
        'Ties go to the most Sheep, then the most Silver.',
      ],
      [
        'Wool',
        'Figure “Wool”: A number up to 2 × Silver, written after every round.',
        'Figure “Wool”: A number up to the round’s number, written after every round.',
      ],
    ]);
  });

  test('asks about edits that can’t both stand in the editor’s words', async () => {
    const { asked } = await merged(
      (editor) => editor.change((draft) => edit.without(draft, 'tracks', draft.tracks[0]!)),
      (editor) => editor.change((draft) => edit.withNew(draft, 'victories', { name: 'Rich', holds: 'silver >= 30' })),
    );
    expect(asked).toEqual([
      ['', expect.stringContaining('A player wins at once when Silver is at least 30.'), 'Ties go to the most Sheep.'],
    ]);
  });
});

test('a typed formula is put into words, with its brackets', () => {
  expect(formulaWords(MEANING, 'sheep >= 10 ? 2 * (wool - 1) : floor(silver / 4)')).toBe(
    'if Sheep is at least 10 then 2 × (Wool − 1), otherwise (Silver ÷ 4) rounded down',
  );
});
