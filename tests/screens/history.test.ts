import { describe, expect, test } from 'vitest';
import { proposals } from '../../machines/tag-team/view';
import { findGame, games } from '../../src/games/registry';
import { stepsOf } from '../../src/match/timeline';
import { lengthWords } from '../../src/screens/summary-words';
import { plotOf } from '../../src/screens/history/playback';
import { logRows } from '../../src/screens/match/log';
import { begin, driverOf, picker, playOn } from '../support/play';

function plotted(...rows: number[][]) {
  const rules: any = { standing: (scores: number[]) => ({ seats: scores.map((score) => ({ score })) }) };
  const steps: any[] = rows.map((state) => ({ state }));
  return plotOf(rules, steps);
}

/** What stepping through the match shows. Times are left out, as two matches are not played in the same instant. */
async function shown(match: any) {
  const game = findGame(match.rules.id)!;
  const steps = stepsOf(match.timeline.peek());
  const rows = logRows({ match, game, table: await game.table() }, steps).map(({ time: _, ...row }) => row);
  return { rows, plot: plotOf(match.rules, steps) };
}

describe('the chart', () => {
  test('bends only where a score changes', () => {
    expect(plotted([9, 0], [9, 0], [4, 0], [4, 0], [6, 0]).series).toMatchObject([
      { path: 'M0 -9H2V-4H4V-6H4', low: 4, high: 9 },
      { path: 'M0 0H4', low: 0, high: 0 },
    ]);
  });

  test.each([
    { name: 'no score yet', scores: [0, 0], bottom: 0, top: 2 },
    { name: 'an odd highest score', scores: [7, 3], bottom: 0, top: 8 },
    { name: 'a negative score', scores: [-3, 5], bottom: -3, top: 5 },
  ])('has an axis for $name', ({ scores, bottom, top }) => {
    expect(plotted(scores)).toMatchObject({ bottom, top });
  });

  test.each(games)('of $title has every step worded, and ends on the final scores', async (game) => {
    const driver = await driverOf(game.id);
    const match = playOn(begin(await game.rules(), driver.start()), driver, 7, 200);
    const { rows, plot } = await shown(match);
    expect(rows.length).toBeGreaterThan(10);
    expect(rows.filter(({ phase, title }) => !phase || !title)).toEqual([]);
    expect(plot.series.map(({ scores }) => [scores.length, scores.at(-1)])).toEqual(
      match.rules.standing(match.state).seats.map(({ score }) => [rows.length, score]),
    );
  });
});

describe('secrets', () => {
  test('two unfinished Raids that differ only in the manifest have the same record', async () => {
    const rules = await findGame('the-raid')!.rules();
    const driver = await driverOf('the-raid');
    const [match, twin] = [begin(rules, driver.start()), begin(rules, driver.start())];
    const pick = picker(7);
    for (let step = 0; step < 40; step++) {
      const command = driver.command(rules.view(match.state), pick);
      match.submit(command);
      twin.submit(command.type === 'manifest' ? { ...command, contents: command.contents.toReversed() } : command);
    }
    expect(rules.standing(match.state).status).toBe('unfinished');
    expect(rules.secret!(twin.state)).not.toEqual(rules.secret!(match.state));
    expect(await shown(twin)).toEqual(await shown(match));
  });

  test('in Tag Team’s Build step, no earlier step names a card', async () => {
    const rules = await findGame('tag-team')!.rules();
    const match = begin(rules, (await driverOf('tag-team')).start());
    const view = () => rules.view(match.state) as any;
    match.submit({ type: 'entry', entry: 'cards' });
    const cards: string[] = [];
    for (let turn = 0; turn < 2; turn++) {
      for (const seat of [0, 1]) {
        const play = proposals(view(), [])[seat]!.unplayed[0]!;
        cards.push(play.card.name);
        match.submit({ type: 'pick', seat, play });
      }
      match.submit({ type: 'advance', targets: [] });
    }
    const named = async () => {
      const text = JSON.stringify((await shown(match)).rows);
      return cards.filter((card) => text.includes(card));
    };
    expect(view().step).toBe('build');
    expect(await named()).toEqual([]);
    match.submit({ type: 'advance' });
    expect(await named()).toEqual(cards);
  });
});

test.each([
  [-5, 'under a minute'],
  [0, 'under a minute'],
  [45, '45 min'],
  [60, '1 h 0 min'],
  [125, '2 h 5 min'],
])('a match of %d minutes lasted %s', (minutes, words) => {
  expect(lengthWords(minutes)).toBe(words);
});
