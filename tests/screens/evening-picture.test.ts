import { expect, test } from 'vitest';
import { drawFor } from '../../src/evening/draw';
import { progressOf } from '../../src/evening/progress';
import { withMatch, type Evening } from '../../src/evening/record';
import { playersFrom } from '../../src/players/people';
import { eveningPicture, seriesAfter } from '../../src/screens/share/picture/evening-picture';
import { pictureText } from '../../src/screens/share/picture/picture';
import { summary } from '../support/summaries';

/** An evening after some results, each of which is "Winner>Loser" or "One=Other". */
function after(plan: Pick<Evening, 'format'> & Partial<Evening>, names: string, results: string) {
  const { format, game = 'tag-team' } = plan;
  const summaries = results
    .split(' ')
    .filter(Boolean)
    .map((result, order) => {
      const [first, second] = result.split(/[>=]/);
      return summary(
        [
          [first!, 1],
          [second!, result.includes('=') ? 1 : 2],
        ],
        { id: `m${order}`, game, startedAt: order },
      );
    });
  const entrants = names.split(' ').map((name) => [{ id: name.toLowerCase(), name }]);
  const evening: Evening = {
    game,
    name: 'Game',
    bestOf: 1,
    startedAt: 0,
    entrants,
    rounds: drawFor(format, entrants.length),
    left: {},
    ...summaries.reduce(withMatch, { matches: {} }),
    ...plan,
  };
  return progressOf('e', evening, summaries, playersFrom(new Map(), new Map(), summaries));
}

const said = (...given: Parameters<typeof after>) => pictureText(eveningPicture(after(...given))).slice(0, -1);

test('a round robin’s picture has its table, and what broke a tie', () => {
  expect(said({ format: 'round-robin' }, 'Ann Bo Cy Di', 'Bo>Ann Ann>Cy Ann>Di Bo>Cy Di>Bo Cy=Di')).toEqual([
    'Game: Bo wins',
    'Round robin · 6 of 6 played',
    '1. Bo: 4 points. Won 2, Drawn 0, Lost 1',
    '2. Ann: 4 points. Won 2, Drawn 0, Lost 1',
    '3. Di: 3 points. Won 1, Drawn 1, Lost 1',
    '4. Cy: 1 point. Won 0, Drawn 1, Lost 2',
    'Level on points, so their points against each other decide: Bo 2, Ann 0.',
  ]);
});

test('nobody has a place or stands out before the first result', () => {
  for (const format of ['round-robin', 'knockout'] as const) {
    const { rows } = eveningPicture(after({ format }, 'Ann Bo Cy', ''));
    expect(rows.map(({ place, isFirst }) => place ?? isFirst)).toEqual([false, false, false]);
  }
});

test('a knockout’s picture has each round’s results, and no bye', () => {
  expect(said({ format: 'knockout', bestOf: 3, left: { 0: 0 } }, 'Ann Bo Cy', 'Bo>Cy Cy>Bo Cy>Bo')).toEqual([
    'Game: Cy wins',
    'Knockout, best of 3 · 2 of 2 played',
    '1. Cy (Winner)',
    '2. Ann (Out in the final)',
    '3. Bo (Out in the semi-finals)',
    'Final: Cy beat Ann by a walkover.',
    'Semi-finals: Cy beat Bo 2–1.',
  ]);
});

test('a series’ picture has each match, with its scores where they decided it', () => {
  expect(said({ format: 'series', bestOf: 3 }, 'Ann Bo', 'Bo>Ann Ann=Bo').slice(2)).toEqual([
    'Bo: 1 win. Match 1 Won, Match 2 Draw',
    'Ann: 0 wins. Match 1 Lost, Match 2 Draw',
  ]);
  expect(said({ format: 'series', bestOf: 3, game: 'tag-raid' }, 'Ann Bo', 'Bo>Ann Ann>Bo').slice(2)).toEqual([
    'Bo: 1 win. Match 1 7, Match 2 −2',
    'Ann: 1 win. Match 1 −2, Match 2 7',
  ]);
});

test('a match’s picture has the score of its series as that match left it', () => {
  const series = after({ format: 'series', bestOf: 3 }, 'Ann Bo', 'Ann>Bo Bo>Ann Bo>Ann Ann>Bo');
  expect(['m0', 'm1', 'm2', 'm3'].map((id) => seriesAfter(series, { id }))).toEqual([
    'Best of 3: Ann leads 1–0',
    'Best of 3: Level at 1–1',
    'Best of 3: Bo wins 2–1',
    undefined,
  ]);
  expect(seriesAfter(after({ format: 'round-robin' }, 'Ann Bo Cy', 'Ann>Bo'), { id: 'm0' })).toBeUndefined();
});
